// PLACEHOLDER
export const ImportOffers = (): null => null
