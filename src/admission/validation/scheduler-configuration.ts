// The real scheduler refuses to start on these faults. Here the file is refused, and the default profile stays.
import type { KubeSchedulerConfiguration, PluginArgs, WeightedResource } from '../../kube/types.ts'
import { validateNodeAffinity, validateSpread } from './affinity.ts'
import type { Field } from './field.ts'

function validateRange(value: number | undefined, field: Field, most = 100): void {
  if (value !== undefined && (value < 0 || value > most)) field.invalid(value, `not in valid range [0, ${most}]`)
}

const validateWeights = (resources: readonly WeightedResource[] | undefined, field: Field): void =>
  field.each(resources, ({ weight }, item) => validateRange(weight, item.at('weight')))

function validateArgs(args: PluginArgs, field: Field): void {
  const [{ type, resources, requestedToCapacityRatio } = {}, strategy] = [
    args.scoringStrategy,
    field.at('scoringStrategy'),
  ]
  if (args.scoringStrategy)
    strategy.at('type').oneOf(type ?? '', ['LeastAllocated', 'MostAllocated', 'RequestedToCapacityRatio'])
  validateWeights(resources, strategy.at('resources'))
  const [points, shape] = [requestedToCapacityRatio?.shape, strategy.at('requestedToCapacityRatio').at('shape')]
  if (type === 'RequestedToCapacityRatio' && !points) shape.required('at least one point must be specified')
  points?.forEach(({ utilization = 0, score }, index) => {
    const point = shape.at(index)
    validateRange(utilization, point.at('utilization'))
    validateRange(score, point.at('score'), 10)
    if (utilization <= (points[index - 1]?.utilization ?? -Infinity)) {
      point.at('utilization').invalid(utilization, 'utilization values must be sorted in increasing order')
    }
  })
  validateWeights(args.resources, field.at('resources'))
  validateRange(args.hardPodAffinityWeight, field.at('hardPodAffinityWeight'))
  validateRange(args.minCandidateNodesPercentage, field.at('minCandidateNodesPercentage'))
  field.at('minCandidateNodesAbsolute').notNegative(args.minCandidateNodesAbsolute)
  validateNodeAffinity(args.addedAffinity, field.at('addedAffinity'))
  field.at('defaultingType').oneOf(args.defaultingType, ['System', 'List'])
  if (args.defaultConstraints && (args.defaultingType ?? 'System') === 'System') {
    field.at('defaultingType').invalid('System', 'when .defaultConstraints are not empty', 'invalid', ['List'])
  }
  validateSpread(args.defaultConstraints, field.at('defaultConstraints'))
}

export function validateSchedulerConfiguration(
  { profiles, percentageOfNodesToScore }: KubeSchedulerConfiguration,
  root: Field,
): void {
  const names = new Set<string>()
  root.at('profiles').each(profiles, (profile, field) => {
    if (profile.schedulerName) field.at('schedulerName').unique(profile.schedulerName, names)
    else if (profiles?.length !== 1) field.at('schedulerName').required()
    validateRange(profile.percentageOfNodesToScore, field.at('percentageOfNodesToScore'))
    for (const [stage, { enabled }] of Object.entries(profile.plugins ?? {})) {
      field
        .at('plugins')
        .at(stage)
        .at('enabled')
        .each(enabled, ({ weight }, plugin) => plugin.at('weight').notNegative(weight))
    }
    const configured = new Set<string>()
    field.at('pluginConfig').each(profile.pluginConfig, ({ name, args = {} }, item) => {
      item.unique(name, configured)
      validateArgs(args, item.at('args'))
    })
  })
  validateRange(percentageOfNodesToScore, root.at('percentageOfNodesToScore'))
}
