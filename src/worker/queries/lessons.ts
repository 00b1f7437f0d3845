export { goals } from './lessons/goals.ts'
export { picture } from './lessons/picture.ts'
