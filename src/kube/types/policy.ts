import type { IntOrPercent, KubeObject, Labels, LabelSelector, ResourceList } from './meta.ts'
import type { Toleration } from './node.ts'
import type { NodeAffinity, PreemptionPolicy, TopologySpreadConstraint } from './pod.ts'

export interface Namespace extends KubeObject {
  kind: 'Namespace'
  status?: { phase?: 'Active' | 'Terminating' }
}

export interface Service extends KubeObject {
  kind: 'Service'
  spec?: {
    selector?: Labels
    type?: string
    clusterIP?: string
    ports?: readonly { port: number; protocol?: string; nodePort?: number }[]
  }
}

export interface PriorityClass extends KubeObject {
  kind: 'PriorityClass'
  value: number
  globalDefault?: boolean
  preemptionPolicy?: PreemptionPolicy
  description?: string
}

export interface PodDisruptionBudget extends KubeObject {
  kind: 'PodDisruptionBudget'
  spec?: {
    selector?: LabelSelector
    minAvailable?: IntOrPercent
    maxUnavailable?: IntOrPercent
    unhealthyPodEvictionPolicy?: 'IfHealthyBudget' | 'AlwaysAllow'
  }
  status?: { disruptionsAllowed?: number; currentHealthy?: number; desiredHealthy?: number; expectedPods?: number }
}

export interface LimitRangeItem {
  type: string
  min?: ResourceList
  max?: ResourceList
  default?: ResourceList
  defaultRequest?: ResourceList
  maxLimitRequestRatio?: ResourceList
}

export interface LimitRange extends KubeObject {
  kind: 'LimitRange'
  spec?: { limits?: readonly LimitRangeItem[] }
}

export interface ResourceQuota extends KubeObject {
  kind: 'ResourceQuota'
  spec?: {
    hard?: ResourceList
    scopes?: readonly string[]
    scopeSelector?: {
      matchExpressions?: readonly { scopeName: string; operator: string; values?: readonly string[] }[]
    }
  }
  status?: { hard?: ResourceList; used?: ResourceList }
}

export interface RuntimeClass extends KubeObject {
  kind: 'RuntimeClass'
  handler: string
  overhead?: { podFixed?: ResourceList }
  scheduling?: { nodeSelector?: Labels; tolerations?: readonly Toleration[] }
}

export interface PluginSet {
  enabled?: readonly { name: string; weight?: number }[]
  disabled?: readonly { name: string }[]
}

export interface WeightedResource {
  name: string
  weight?: number
}

export interface ScoringStrategy {
  type?: 'LeastAllocated' | 'MostAllocated' | 'RequestedToCapacityRatio'
  resources?: readonly WeightedResource[]
  requestedToCapacityRatio?: { shape?: readonly { utilization?: number; score?: number }[] }
}

/** The arguments of all plugins together. Each reads its own. */
export interface PluginArgs {
  scoringStrategy?: ScoringStrategy
  ignoredResources?: readonly string[]
  ignoredResourceGroups?: readonly string[]
  resources?: readonly WeightedResource[]
  addedAffinity?: NodeAffinity
  defaultingType?: 'System' | 'List'
  defaultConstraints?: readonly TopologySpreadConstraint[]
  hardPodAffinityWeight?: number
  ignorePreferredTermsOfExistingPods?: boolean
  minCandidateNodesPercentage?: number
  minCandidateNodesAbsolute?: number
}

export interface SchedulerProfile {
  schedulerName?: string
  percentageOfNodesToScore?: number
  /** By extension point: `multiPoint`, `filter`, `score`, `postFilter` and so on. */
  plugins?: Readonly<Record<string, PluginSet>>
  pluginConfig?: readonly { name: string; args?: PluginArgs }[]
}

/** A file of the scheduler's, not an API object: it is given a name so that it can be stored like one. */
export interface KubeSchedulerConfiguration extends KubeObject {
  kind: 'KubeSchedulerConfiguration'
  percentageOfNodesToScore?: number
  profiles?: readonly SchedulerProfile[]
}
