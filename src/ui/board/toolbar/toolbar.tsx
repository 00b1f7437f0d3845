// PLACEHOLDER
export const Toolbar = (): null => null
