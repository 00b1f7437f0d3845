import type { Labels, ObjectMeta } from '../../kube/types.ts'
import type { Field, Format } from './field.ts'
import { labelValue, qualifiedName } from './formats.ts'

export function validateLabels(labels: Labels | undefined, field: Field): void {
  for (const key in labels) {
    const entry = field.at(key, '')
    entry.matches(key, qualifiedName)
    entry.matches(labels[key], labelValue)
  }
}

export function validateLabelsAndAnnotations(metadata: Partial<ObjectMeta> | undefined, field: Field): void {
  validateLabels(metadata?.labels, field.at('labels'))
  for (const key in metadata?.annotations) {
    for (const fault of qualifiedName(key.toLowerCase())) field.at('annotations').at(key, '').invalid(key, fault)
  }
}

export function validateMetadata(metadata: ObjectMeta, field: Field, nameFormat: Format): void {
  const { name, generateName, ownerReferences } = metadata
  for (const fault of generateName ? nameFormat(generateName.replace(/-$/, 'a')) : []) {
    field.at('generateName').invalid(generateName, fault)
  }
  if (name) field.at('name').matches(name, nameFormat)
  else if (!generateName) field.at('name').required('name or generateName is required')
  validateLabelsAndAnnotations(metadata, field)
  const controllers =
    ownerReferences?.filter(({ controller }) => controller).map((owner) => `${owner.kind}/${owner.name}`) ?? []
  if (controllers.length > 1) {
    const detail = `Only one reference can have Controller set to true. Found "true" in references for ${controllers[0]} and ${controllers[1]}`
    field.at('ownerReferences').invalid(ownerReferences, detail)
  }
  ownerReferences?.forEach((owner, index) => {
    for (const key of ['apiVersion', 'kind', 'name', 'uid'] as const) {
      if (!owner[key]) field.at('ownerReferences').at(index, '').at(key).invalid('', 'must not be empty')
    }
  })
}
