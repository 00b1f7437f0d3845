import type { LabelSelector, NodeRequirement, NodeSelector, NodeSelectorTerm } from '../../kube/types.ts'
import type { Field } from './field.ts'
import { labelValue, qualifiedName, subdomain } from './formats.ts'
import { validateLabels } from './metadata.ts'

const SET_OPERATORS = ['In', 'NotIn']
const LABEL_OPERATORS = [...SET_OPERATORS, 'Exists', 'DoesNotExist']
const NODE_OPERATORS = [...LABEL_OPERATORS, 'Gt', 'Lt']

function isKnownOperator(operator: string, field: Field, operators: readonly string[]): boolean {
  if (!operators.includes(operator))
    field.at('operator').invalid(operator, 'not a valid selector operator', 'unsupported-value', operators)
  return operators.includes(operator)
}

function validateRequirement(
  { key, operator, values = [] }: NodeRequirement,
  field: Field,
  operators: readonly string[],
): void {
  const list = field.at('values')
  if (isKnownOperator(operator, field, operators)) {
    if (SET_OPERATORS.includes(operator)) {
      if (!values.length) list.required("must be specified when `operator` is 'In' or 'NotIn'")
    } else if (LABEL_OPERATORS.includes(operator)) {
      if (values.length) list.forbidden("may not be specified when `operator` is 'Exists' or 'DoesNotExist'")
    } else if (values.length !== 1) list.required("must be specified single value when `operator` is 'Lt' or 'Gt'")
  }
  field.at('key').matches(key, qualifiedName)
}

const validateValues = ({ values }: NodeRequirement, field: Field): void =>
  field.at('values').each(values, (value, item) => item.matches(value, labelValue))

export function validateLabelSelector(selector: LabelSelector | undefined, field: Field): void {
  validateLabels(selector?.matchLabels, field.at('matchLabels'))
  field.at('matchExpressions').each(selector?.matchExpressions, (requirement, item) => {
    validateRequirement(requirement, item, LABEL_OPERATORS)
    validateValues(requirement, item)
  })
}

/** The API server does not look at the values of a preference. */
export function validateNodeTerm(term: NodeSelectorTerm, field: Field, need: 'required' | 'preferred'): void {
  field.at('matchExpressions').each(term.matchExpressions, (requirement, item) => {
    validateRequirement(requirement, item, NODE_OPERATORS)
    if (need === 'required') validateValues(requirement, item)
  })
  field.at('matchFields').each(term.matchFields, ({ key, operator, values }, item) => {
    if (isKnownOperator(operator, item, SET_OPERATORS) && values?.length !== 1) {
      item.at('values').required("must be only one value when `operator` is 'In' or 'NotIn' for node field selector")
    }
    if (key === 'metadata.name') item.at('values').each(values, (value, name) => name.matches(value, subdomain))
    else item.at('key').invalid(key, 'not a valid field selector key')
  })
}

export function validateNodeSelector({ nodeSelectorTerms }: NodeSelector, field: Field): void {
  const terms = field.at('nodeSelectorTerms')
  if (!nodeSelectorTerms.length) terms.required('must have at least one node selector term')
  terms.each(nodeSelectorTerms, (term, item) => validateNodeTerm(term, item, 'required'))
}
