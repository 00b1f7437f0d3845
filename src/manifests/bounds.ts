/** What keeps the reader's time and memory in proportion to the text, beside the limits of a scenario. */
export const BOUNDS = {
  /** One object. The API server takes no request above 3 MB. */
  objectLength: 4 * 1024 * 1024,
  /** A table of nodes, with all their labels. */
  tableLength: 24 * 1024 * 1024,
  /** The values that all the aliases of a file stand for. */
  aliasedValues: 1_000_000,
  /** The largest scenario has about 3 million. */
  linesInFile: 4_000_000,
  /** Of the documents with errors in a file, since a faulty one is parsed several times. */
  brokenLength: 1024 * 1024,
  /** The lines, brackets and commas of one object in YAML, each of which costs the parser a kilobyte. */
  marksInObject: 250_000,
  /** Documents and items that hold only `null`, or an empty List. */
  nullsInFile: 10_000,
  objectsInFile: 500_000,
  /** The manifests, outputs, commands and lines of prose of a paste. */
  piecesInFile: 200_000,
  errorsInFile: 200,
  notesInFile: 200,
} as const
