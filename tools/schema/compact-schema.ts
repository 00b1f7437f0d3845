import { type Components, type OpenApiSchema, reachable, referenceOf } from './open-api.ts'

const SCALARS = new Set(['Quantity', 'IntOrString', 'Time'])

/** Writes a field's type in the notation that `src/admission/schema.ts` reads. */
function typeText(schema: OpenApiSchema, components: Components): string {
  const reference = referenceOf(schema)
  if (reference) return SCALARS.has(reference) || components.get(reference)?.properties ? reference : 'any'
  if (schema.items) {
    const merges = schema['x-kubernetes-patch-strategy']?.includes('merge')
    const key = merges ? (schema['x-kubernetes-patch-merge-key'] ?? '*') : ''
    return `[${key}]${typeText(schema.items, components)}`
  }
  if (schema.additionalProperties) return `{}${typeText(schema.additionalProperties, components)}`
  if (schema.type === 'integer') return schema.format ?? 'int64'
  if (schema.type === 'boolean') return 'bool'
  return schema.type === 'string' ? '' : 'any'
}

/** Each type as one line of `field:type` words. Most fields are strings, so that type is left out. */
export function compactSchema(components: Components, kinds: readonly string[]): Record<string, string> {
  const line = ({ properties = {} }: OpenApiSchema) =>
    Object.entries(properties)
      .map(([field, schema]) => `${field}:${typeText(schema, components)}`.replace(/:$/, ''))
      .join(' ')
  return Object.fromEntries([...reachable(components, kinds)].map(([name, schema]) => [name, line(schema)]))
}
