// PLACEHOLDER
export const ImportDialog = (): null => null
