export type Labels = Readonly<Record<string, string>>

/** An amount such as `500m` or `16Gi`. Admission turns bare numbers into strings. */
export type Quantity = string
export type ResourceList = Readonly<Record<string, Quantity>>
export type IntOrPercent = number | string
export type ConditionStatus = 'True' | 'False' | 'Unknown'

export interface Condition {
  type: string
  status: ConditionStatus
  reason?: string
  message?: string
  lastTransitionTime?: string
  lastHeartbeatTime?: string
  lastUpdateTime?: string
}

export interface OwnerReference {
  apiVersion: string
  kind: string
  name: string
  uid: string
  controller?: boolean
  blockOwnerDeletion?: boolean
}

export interface ObjectMeta {
  name: string
  generateName?: string
  namespace?: string
  uid?: string
  generation?: number
  resourceVersion?: string
  creationTimestamp?: string
  deletionTimestamp?: string
  deletionGracePeriodSeconds?: number
  labels?: Labels
  annotations?: Labels
  ownerReferences?: readonly OwnerReference[]
  finalizers?: readonly string[]
}

/** Any object. The typed ones list only the fields that are simulated; the rest ride along. */
export interface KubeObject {
  apiVersion: string
  kind: string
  metadata: ObjectMeta
}

export interface LabelRequirement {
  key: string
  operator: 'In' | 'NotIn' | 'Exists' | 'DoesNotExist'
  values?: readonly string[]
}

export interface LabelSelector {
  matchLabels?: Labels
  matchExpressions?: readonly LabelRequirement[]
}
