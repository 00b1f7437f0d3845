import type { ObjectReader, PodSpec, PriorityClass } from '../../kube/types.ts'
import type { FieldNote } from '../rejection.ts'
import type { AdmissionPlugin } from './plugin.ts'

const globalDefault = (objects: ObjectReader): PriorityClass | undefined =>
  objects.list('PriorityClass').find((candidate) => candidate.globalDefault)

function mustNotProvide(field: string, what: string, given: string | number, computed: string | number): FieldNote[] {
  const message = `the ${what} (${given}) must not be provided in pod spec; priority admission controller computed ${computed} from the given PriorityClass name`
  return [{ path: ['spec', field], code: 'forbidden', message }]
}

function resolve(spec: PodSpec, objects: ObjectReader): FieldNote[] | undefined {
  const name = spec.priorityClassName
  const found = name ? objects.get('PriorityClass', undefined, name) : globalDefault(objects)
  if (name && !found) {
    const supported = objects.list('PriorityClass').map(({ metadata }) => metadata.name)
    const message = `no PriorityClass with name ${name} was found`
    return [{ path: ['spec', 'priorityClassName'], code: 'missing-class', message, supported }]
  }
  const { value = 0, preemptionPolicy = 'PreemptLowerPriority' } = found ?? {}
  if (found) spec.priorityClassName = found.metadata.name
  spec.priority ??= value
  spec.preemptionPolicy ??= preemptionPolicy
  if (spec.priority !== value) return mustNotProvide('priority', 'integer value of priority', spec.priority, value)
  if (spec.preemptionPolicy === preemptionPolicy) return undefined
  return mustNotProvide('preemptionPolicy', 'string value of PreemptionPolicy', spec.preemptionPolicy, preemptionPolicy)
}

/** Turns a pod's class into its priority, once, and allows one global default. */
export const priority: AdmissionPlugin = {
  mutate(pod, { objects }, current) {
    if (pod.kind !== 'Pod') return undefined
    if (current?.kind !== 'Pod') return resolve(pod.spec, objects)
    pod.spec.priority ??= current.spec.priority
    pod.spec.preemptionPolicy ??= current.spec.preemptionPolicy
    return undefined
  },
  validate(object, { objects }) {
    const other = object.kind === 'PriorityClass' && object.globalDefault && globalDefault(objects)?.metadata.name
    if (!other || other === object.metadata.name) return undefined
    const message = `PriorityClass ${other} is already marked as default. Only one default can exist`
    return [{ path: ['globalDefault'], code: 'forbidden', message }]
  },
}
