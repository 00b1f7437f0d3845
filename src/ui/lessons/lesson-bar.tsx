// PLACEHOLDER
export const LessonBar = (): null => null
