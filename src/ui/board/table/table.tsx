// PLACEHOLDER
export const Table = (_: { view: unknown }): null => null
