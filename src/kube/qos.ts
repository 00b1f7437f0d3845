import { amountOf } from './quantity.ts'
import type { Container, PodSpec } from './types.ts'

export function qosClassOf(spec: PodSpec): 'BestEffort' | 'Burstable' | 'Guaranteed' {
  const containers: readonly Pick<Container, 'resources'>[] = [...(spec.initContainers ?? []), ...spec.containers]
  const pairs = (spec.resources?.requests || spec.resources?.limits ? [spec] : containers).flatMap(({ resources }) =>
    ['cpu', 'memory'].map((name) => ({
      request: amountOf(name, resources?.requests?.[name]),
      limit: amountOf(name, resources?.limits?.[name]),
    })),
  )
  if (pairs.every(({ request, limit }) => !request && !limit)) return 'BestEffort'
  return pairs.every(({ request, limit }) => limit > 0 && request === limit) ? 'Guaranteed' : 'Burstable'
}
