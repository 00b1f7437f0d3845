// PLACEHOLDER
export const Gestures = (_: { root: unknown; inFlow?: boolean }): null => null
