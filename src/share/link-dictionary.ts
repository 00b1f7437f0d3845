// FROZEN: every v1 link points into these bytes, so changing one breaks links that people have published.
// A better dictionary needs a new prefix. What is most common comes last, where it is cheapest to point at.
export const DICTIONARY_V1: readonly string[] = [
  `apiVersion: v1
kind: Node
metadata:
  name: node-1
`,
]
