// PLACEHOLDER
export const Present = (): null => null
