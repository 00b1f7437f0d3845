// PLACEHOLDER
export function tidyPaste(_pasted: { file: string; start: number; end: number }): void {}
export function receiveText(_text: string): void {}
export function receiveFiles(_files: File[]): void {}
