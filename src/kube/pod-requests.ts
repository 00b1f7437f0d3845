import { amountOf } from './quantity.ts'
import type { Container, PodSpec, ResourceList } from './types.ts'

/** By resource name, in the units of `amountOf`. */
export type Amounts = Map<string, number>

export const amountsOf = (list: ResourceList | undefined): Amounts =>
  new Map(Object.entries(list ?? {}).map(([resource, quantity]) => [resource, amountOf(resource, quantity)]))

export function addAmounts(total: Amounts, more: ReadonlyMap<string, number>): Amounts {
  for (const [resource, amount] of more) total.set(resource, (total.get(resource) ?? 0) + amount)
  return total
}

function raiseTo(total: Amounts, floor: Amounts): void {
  for (const [resource, amount] of floor) total.set(resource, Math.max(total.get(resource) ?? 0, amount))
}

export const isSidecar = (initContainer: Container): boolean => initContainer.restartPolicy === 'Always'

/** A name with a domain outside kubernetes.io, such as `nvidia.com/gpu`. */
export const isExtendedResource = (resource: string): boolean =>
  resource.includes('/') && !resource.includes('kubernetes.io/') && !resource.startsWith('requests.')

/** The most that the containers hold at once: init containers run one by one, beside the sidecars before them. */
export function containerPeak(spec: PodSpec, side: 'requests' | 'limits', missing?: ResourceList): Amounts {
  const amountsFor = ({ resources }: Container): Amounts => amountsOf({ ...missing, ...resources?.[side] })
  const sidecars: Amounts = new Map()
  const peak: Amounts = new Map()
  for (const container of spec.initContainers ?? []) {
    if (isSidecar(container)) addAmounts(sidecars, amountsFor(container))
    else raiseTo(peak, addAmounts(amountsFor(container), sidecars))
  }
  raiseTo(
    peak,
    spec.containers.reduce((total, container) => addAmounts(total, amountsFor(container)), sidecars),
  )
  return peak
}

/** What a node must set aside for the pod. `missing` stands in for requests that a container leaves out. */
export function podRequests(spec: PodSpec, missing?: ResourceList): Amounts {
  const total = new Map([...containerPeak(spec, 'requests', missing), ...amountsOf(spec.resources?.requests)])
  return addAmounts(total, amountsOf(spec.overhead))
}

/** Overhead counts only toward limits that are set. */
export function podLimits(spec: PodSpec): Amounts {
  const total = new Map([...containerPeak(spec, 'limits'), ...amountsOf(spec.resources?.limits)])
  return addAmounts(total, new Map([...amountsOf(spec.overhead)].filter(([resource]) => total.get(resource))))
}
