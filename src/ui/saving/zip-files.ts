import { readZip, writeZip } from '../../share/zip.ts'
import { usePlayground } from '../store/state.ts'
import { useSaving } from './current.ts'
import { downloadAs } from './download.ts'
import { openAsNew } from './open.ts'

export function downloadZip(document = usePlayground.getState().document): void {
  downloadAs('zip', new Blob([writeZip(document)], { type: 'application/zip' }))
}

export async function openZip(file: File): Promise<void> {
  const read = readZip(new Uint8Array(await file.arrayBuffer()), file.name)
  if (read.ok) await openAsNew(read.value)
  else useSaving.setState({ problem: { title: 'The zip cannot be opened', message: read.problem.message } })
}

export function pickZip(): void {
  const input = document.createElement('input')
  input.type = 'file'
  input.accept = '.zip,application/zip'
  input.addEventListener('change', () => input.files?.[0] && void openZip(input.files[0]))
  input.click()
}
