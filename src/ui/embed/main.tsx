import '../parts/base.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { readEmbedOptions } from '../../share/embed-url.ts'
import { Embed } from './embed.tsx'
import { startEmbed } from './host.ts'

const options = readEmbedOptions(location.search)
if (options.theme !== 'auto') document.documentElement.dataset.theme = options.theme
void startEmbed(options)

const root = document.querySelector('#root')
if (!root) throw new Error('The page has no #root element.')
createRoot(root).render(
  <StrictMode>
    <Embed options={options} />
  </StrictMode>,
)
