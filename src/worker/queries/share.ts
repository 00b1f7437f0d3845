export { sharedCopy, sharedLink } from './share/copy.ts'
export { slide, slideSpans } from './share/slides.ts'
