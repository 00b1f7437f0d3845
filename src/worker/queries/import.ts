// PLACEHOLDER
export {}
