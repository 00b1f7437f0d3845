export interface Row {
  measure: string
  /** The target, in words. */
  reach: string
  figure: string
  /** Null if it could not be measured here. */
  met: boolean | null
}
