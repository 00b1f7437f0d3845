import type { Selection } from '../../share/document.ts'
import type { Moment } from '../../simulation/scenario.ts'
import { showPane } from './layout.ts'
import { type LineRange, type PlaygroundState, type Preview, usePlayground } from './state.ts'

/** The worker clamps it to the last second of the last step. */
const THE_END: Moment = { step: Number.MAX_SAFE_INTEGER, time: Number.MAX_SAFE_INTEGER }

/** The playhead as queries take it. */
export const momentOf = ({ playhead }: Pick<PlaygroundState, 'playhead'>): Moment => playhead ?? THE_END

export const seek = (playhead: Moment | null): void => usePlayground.setState({ playhead })

export const select = (selection: Selection | null): void => usePlayground.setState({ selection })

export const setPreview = (preview: Preview | null): void => usePlayground.setState({ preview })

export const showFile = (activeFile: string): void => usePlayground.setState({ activeFile })

/** For a link to a line: opens the editor and puts the cursor there. */
export function goToSource(range: LineRange): void {
  showPane('editor')
  usePlayground.setState({ activeFile: range.file, reveal: { range, manner: 'focus' } })
}
