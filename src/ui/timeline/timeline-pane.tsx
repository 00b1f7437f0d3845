// PLACEHOLDER
export const TimelinePane = (): null => null
