import type { ClaimSpec, PersistentVolume, StorageClass } from '../../kube/types.ts'
import { nanoOf } from '../quantities.ts'
import { childType, kindType } from '../schema.ts'
import { type Field, sortedKeys } from './field.ts'
import { qualifiedName, subdomain } from './formats.ts'
import { validateLabelSelector, validateNodeSelector } from './selectors.ts'

const ACCESS_MODES = ['ReadOnlyMany', 'ReadWriteMany', 'ReadWriteOnce', 'ReadWriteOncePod']
const VOLUME_MODES = ['Block', 'Filesystem']

function validateModes(modes: readonly string[] | undefined, field: Field): void {
  modes?.forEach((mode, index) => field.at(index, '').oneOf(mode, ACCESS_MODES))
  if (modes?.includes('ReadWriteOncePod') && new Set(modes).size > 1)
    field.forbidden('may not use ReadWriteOncePod with other access modes')
}

function validateSize(size: string, field: Field): void {
  if (nanoOf(size) <= 0n) field.invalid(size, 'must be greater than zero')
}

export function validateClaimSpec(spec: ClaimSpec, field: Field): void {
  if (!spec.accessModes) field.at('accessModes').required('at least 1 access mode is required')
  validateLabelSelector(spec.selector, field.at('selector'))
  validateModes(spec.accessModes, field.at('accessModes'))
  const [size, sizeField] = [
    spec.resources?.requests?.storage,
    field.at('resources').at('requests', '').entry('storage'),
  ]
  if (size) validateSize(size, sizeField)
  else sizeField.required()
  field.at('storageClassName').matches(spec.storageClassName || undefined, subdomain)
  field.at('volumeMode').oneOf(spec.volumeMode, VOLUME_MODES)
}

function isVolumeSource(key: string): boolean {
  const type = childType(kindType('PersistentVolumeSpec'), key)
  return type?.shape === 'object' && type.name.endsWith('Source')
}

export function validateVolume({ spec }: PersistentVolume, root: Field): void {
  const field = root.at('spec')
  if (!spec.accessModes) field.at('accessModes').required()
  validateModes(spec.accessModes, field.at('accessModes'))
  if (!spec.capacity) field.at('capacity').required()
  if (spec.capacity?.storage) validateSize(spec.capacity.storage, field.at('capacity').entry('storage'))
  else field.at('capacity').unsupported(sortedKeys(spec.capacity), ['storage'])
  field.at('persistentVolumeReclaimPolicy').oneOf(spec.persistentVolumeReclaimPolicy, ['Delete', 'Recycle', 'Retain'])
  const required = field.at('nodeAffinity').at('required')
  if (spec.nodeAffinity?.required) validateNodeSelector(spec.nodeAffinity.required, required)
  else if (spec.nodeAffinity) required.required('must specify required node constraints')
  else if ('local' in spec) field.at('nodeAffinity').required('Local volume requires node affinity')
  if (!Object.keys(spec).some(isVolumeSource)) field.required('must specify a volume type')
  field.at('storageClassName').matches(spec.storageClassName || undefined, subdomain)
  field.at('volumeMode').oneOf(spec.volumeMode, VOLUME_MODES)
}

export function validateStorageClass(storageClass: StorageClass, field: Field): void {
  if (!storageClass.provisioner) field.at('provisioner').required()
  field.at('reclaimPolicy').oneOf(storageClass.reclaimPolicy, ['Delete', 'Retain'])
  field.at('volumeBindingMode').oneOf(storageClass.volumeBindingMode, ['Immediate', 'WaitForFirstConsumer'])
  field.at('allowedTopologies').each(storageClass.allowedTopologies, (term, item) => {
    item.at('matchLabelExpressions').each(term.matchLabelExpressions, ({ key, values }, expression) => {
      if (!values.length) expression.at('values').required()
      expression.at('key').matches(key, qualifiedName)
    })
  })
}
