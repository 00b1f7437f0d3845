// PLACEHOLDER
export const paletteActions = (): never[] => []
