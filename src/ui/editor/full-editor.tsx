import type { ReactNode } from 'react'
import { ImportOffers } from '../import/import-offers.tsx'
import { Boundary } from '../parts/boundary.tsx'
import { EditOffer } from '../timeline/edit-offer.tsx'
import { EditorPane } from './editor-pane.tsx'

/** The playground's editor: an embed's has no offers. */
export function FullEditor(): ReactNode {
  return (
    <EditorPane mode="full">
      <Boundary name="offers">
        <ImportOffers />
        <EditOffer />
      </Boundary>
    </EditorPane>
  )
}
