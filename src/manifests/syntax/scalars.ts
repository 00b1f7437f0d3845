import { boolYaml11Tag, defineScalarTag, FAILSAFE_SCHEMA, mergeTag, NOT_RESOLVED, nullCoreTag } from 'js-yaml'

const INTEGER = /^[-+]?(?:0x[\da-f]+|0b[01]+|0o?[0-7]+|0|[1-9]\d*)$/i
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i

function integerOf(digits: string): number {
  const size = Number(digits.replace(/^[-+]/, '').replace(/^0(?=\d)/, '0o'))
  return digits.startsWith('-') ? 0 - size : size
}

const numberTag = (name: string, pattern: RegExp, read: (digits: string) => number) =>
  defineScalarTag(`tag:yaml.org,2002:${name}`, {
    implicit: true,
    implicitFirstChars: '+-.0123456789'.split(''),
    identify: () => false,
    resolve(source) {
      const digits = source.replaceAll('_', '')
      const value = pattern.test(digits) ? read(digits) : NaN
      return Number.isFinite(value) ? value : NOT_RESOLVED
    },
  })

/** Bytes stay as the base64 text that the API takes. */
const binaryTag = defineScalarTag('tag:yaml.org,2002:binary', { identify: () => false, resolve: (source) => source })

/** As kubectl reads them: `yes` and `n` are booleans, `0644` is octal, and dates and `1:30` are text. */
export const KUBECTL_SCHEMA = FAILSAFE_SCHEMA.withTags(
  nullCoreTag,
  boolYaml11Tag,
  mergeTag,
  binaryTag,
  numberTag('int', INTEGER, integerOf),
  numberTag('float', FLOAT, Number),
)

export const readPlainScalar = (source: string): unknown => KUBECTL_SCHEMA.resolveImplicitScalarTag(source).value
