import type { Options } from '../kube/options.ts'
import type { ObjectReader } from '../kube/types.ts'

export interface AdmissionContext {
  objects: ObjectReader
  options: Options
}
