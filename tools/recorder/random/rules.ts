// Random pieces of a pod's spec, drawn from a vocabulary that is small enough for them to meet.
import { HOSTNAME_LABEL, ZONE_LABEL } from '../../../src/kube/selectors.ts'
import { TAINT_EFFECTS } from '../../../src/kube/taints.ts'
import type * as Kube from '../../../src/kube/types.ts'
import type { Dice } from './dice.ts'

export const app = (dice: Dice): string => dice.oneOf('shop', 'queue', 'search')

export const taints = (dice: Dice): Kube.Taint[] =>
  dice
    .some(['team', 'spot', 'example.com/arch'], 0.35)
    .map((key) => ({ key, value: dice.oneOf('a', 'b', undefined), effect: dice.oneOf(...TAINT_EFFECTS) }))

/** Mostly for taints that exist, and sometimes off by one field. */
export const tolerations = (dice: Dice, existing: readonly Kube.Taint[]): Kube.Toleration[] =>
  dice
    .some(existing, 0.55)
    .map(({ key, value, effect }) =>
      dice.oneOf<Kube.Toleration>(
        { key, value, effect },
        { key, operator: 'Equal', value },
        { key, operator: 'Exists' },
        { operator: 'Exists', effect },
        { key, value: 'a', effect },
        { key, value, effect: 'NoSchedule' },
      ),
    )

const nodeTerm = (dice: Dice): Kube.NodeSelectorTerm => ({
  matchExpressions: dice.several(1, 2, () =>
    dice.oneOf<Kube.NodeRequirement>(
      { key: ZONE_LABEL, operator: dice.oneOf('In', 'NotIn'), values: dice.oneOf(['east'], ['west', 'north']) },
      { key: 'cores', operator: dice.oneOf('Gt', 'Lt'), values: [dice.oneOf('3', '8', '12')] },
      { key: 'fast-disk', operator: dice.oneOf('Exists', 'DoesNotExist') },
    ),
  ),
})

export const nodeAffinity = (dice: Dice): Kube.NodeAffinity => ({
  requiredDuringSchedulingIgnoredDuringExecution: dice.perhaps(0.5, () => ({
    nodeSelectorTerms: dice.several(1, 2, () => nodeTerm(dice)),
  })),
  preferredDuringSchedulingIgnoredDuringExecution: dice.several(0, 3, () => ({
    weight: dice.between(1, 100),
    preference: nodeTerm(dice),
  })),
})

function podTerm(dice: Dice, labelKeys: boolean): Kube.PodAffinityTerm {
  const keys = labelKeys
    ? dice.oneOf({ matchLabelKeys: ['release'] }, { mismatchLabelKeys: ['release'] }, { matchLabelKeys: ['absent'] })
    : {}
  return {
    topologyKey: dice.oneOf(ZONE_LABEL, HOSTNAME_LABEL),
    labelSelector: dice.oneOf<Kube.LabelSelector>(
      { matchLabels: { app: app(dice) } },
      { matchExpressions: [{ key: 'app', operator: 'NotIn', values: [app(dice)] }] },
    ),
    ...dice.perhaps(0.25, () => dice.oneOf({ namespaces: ['backstage'] }, { namespaceSelector: {} })),
    ...keys,
  }
}

export const podAffinity = (dice: Dice, labelKeys: boolean): Kube.PodAffinity => ({
  requiredDuringSchedulingIgnoredDuringExecution: dice.perhaps(0.4, () => [podTerm(dice, labelKeys)]),
  preferredDuringSchedulingIgnoredDuringExecution: dice.several(0, 2, () => ({
    weight: dice.between(1, 100),
    podAffinityTerm: podTerm(dice, labelKeys),
  })),
})

export const spread = (dice: Dice, labelKeys: boolean): Kube.TopologySpreadConstraint[] =>
  dice.some([ZONE_LABEL, HOSTNAME_LABEL], 0.7).map((topologyKey) => {
    const isHard = dice.chance(0.5)
    return {
      topologyKey,
      maxSkew: dice.oneOf(1, 1, 2),
      whenUnsatisfiable: isHard ? 'DoNotSchedule' : 'ScheduleAnyway',
      labelSelector: { matchLabels: { app: app(dice) } },
      minDomains: dice.perhaps(isHard ? 0.25 : 0, () => dice.between(2, 5)),
      nodeAffinityPolicy: dice.oneOf('Ignore', undefined),
      nodeTaintsPolicy: dice.oneOf('Honor', undefined),
      matchLabelKeys: labelKeys ? ['release'] : undefined,
    }
  })

export const requests = (dice: Dice, mostMilli: number): Kube.ResourceList => ({
  ...dice.perhaps(0.85, () => ({ cpu: `${dice.between(1, mostMilli / 50) * 50}m` })),
  ...dice.perhaps(0.75, () => ({ memory: `${dice.between(1, mostMilli / 50) * 96}Mi` })),
})

export function profile(dice: Dice): Kube.SchedulerProfile {
  const [weighted, disabled] = dice.oneOf(
    ['TaintToleration', 'ImageLocality'],
    ['NodeResourcesFit', 'NodeResourcesBalancedAllocation'],
    ['NodeAffinity', 'TaintToleration'],
  )
  const resources = [
    { name: 'cpu', weight: dice.between(1, 5) },
    { name: 'memory', weight: dice.between(1, 5) },
  ]
  const stage = dice.oneOf('score', 'multiPoint')
  return {
    schedulerName: dice.oneOf('default-scheduler', 'packer'),
    plugins: {
      [stage]: {
        enabled: [{ name: weighted, weight: dice.between(1, 9) }],
        disabled: dice.perhaps(0.6, () => [{ name: disabled }]),
      },
    },
    pluginConfig: [
      {
        name: 'NodeResourcesFit',
        args: { scoringStrategy: { type: dice.oneOf('MostAllocated', 'MostAllocated', 'LeastAllocated'), resources } },
      },
    ],
  }
}
