import * as compat from 'preact/compat'
import * as client from 'preact/compat/client'
import * as jsx from 'preact/compat/jsx-runtime'

Object.assign(globalThis, {
  taintlabRenderer: { react: compat, 'react-dom': compat, 'react-dom/client': client, 'react/jsx-runtime': jsx },
})
