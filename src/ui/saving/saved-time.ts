/** To the second for today, since two versions of one scenario may differ in nothing else that a list shows. */
export function formatSavedTime(savedAt: number): string {
  const date = new Date(savedAt)
  const isToday = date.toDateString() === new Date().toDateString()
  return date.toLocaleString('en-GB', isToday ? { timeStyle: 'medium' } : { dateStyle: 'medium', timeStyle: 'short' })
}
