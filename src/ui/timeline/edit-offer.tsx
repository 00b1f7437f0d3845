// PLACEHOLDER
export const EditOffer = (): null => null
