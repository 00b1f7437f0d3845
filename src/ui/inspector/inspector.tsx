// PLACEHOLDER
export const Inspector = (): null => null
