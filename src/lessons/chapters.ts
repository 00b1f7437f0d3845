/** Each id is a folder beside this file, and the lesson's link, `#lesson=ID`. An id is never changed or removed. */
export const CHAPTERS: readonly { title: string; ids: readonly string[] }[] = [
  { title: 'The basics', ids: ['taints-repel'] },
]
