// PLACEHOLDER
export const LessonsDialog = (): null => null
