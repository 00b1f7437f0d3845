// PLACEHOLDER
export const OverviewDialog = (): null => null
