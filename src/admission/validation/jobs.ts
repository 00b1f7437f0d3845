import { matchesSelector } from '../../kube/selectors.ts'
import type { CronJob, Job, JobSpec } from '../../kube/types.ts'
import { type Field, sortedKeys } from './field.ts'
import { labelValue } from './formats.ts'
import { validateLabelsAndAnnotations } from './metadata.ts'
import { validatePodSpec } from './pod.ts'
import { validateLabelSelector } from './selectors.ts'

const COUNTS = [
  'parallelism',
  'completions',
  'activeDeadlineSeconds',
  'backoffLimit',
  'ttlSecondsAfterFinished',
] as const

function validateJobSpec(spec: JobSpec, field: Field): void {
  for (const count of COUNTS) field.at(count).notNegative(spec[count])
  field.at('completionMode').oneOf(spec.completionMode, ['NonIndexed', 'Indexed'])
  if (spec.completionMode === 'Indexed' && spec.completions === undefined)
    field.at('completions').required('when completion mode is Indexed')
  field.at('podReplacementPolicy').oneOf(spec.podReplacementPolicy, ['Failed', 'TerminatingOrFailed'])
  const template = field.at('template')
  validateLabelsAndAnnotations(spec.template.metadata, template.at('metadata', ''))
  validatePodSpec(spec.template.spec, template.at('spec'))
  if (spec.template.spec.restartPolicy === 'Always') {
    template
      .at('spec')
      .at('restartPolicy')
      .report('required', 'Required value', 'valid values: "OnFailure", "Never"', ['OnFailure', 'Never'])
  }
}

export function validateJob({ metadata, spec }: Job, root: Field): void {
  const field = root.at('spec')
  // The name becomes a label of its pods.
  if (!spec.manualSelector && metadata.name.length > 63)
    root.at('metadata', '.spec.template').at('name', '.labels').matches(metadata.name, labelValue)
  validateJobSpec(spec, field)
  validateLabelSelector(spec.selector, field.at('selector'))
  if (spec.manualSelector && !spec.selector) field.at('selector').required()
  const labels = spec.template.metadata?.labels
  if ((spec.selector ?? spec.manualSelector) && !matchesSelector(spec.selector, labels)) {
    field
      .at('template')
      .at('metadata')
      .at('labels')
      .invalid(sortedKeys(labels), '`selector` does not match template `labels`', 'selector-mismatch')
  }
}

export function validateCronJob({ metadata, spec }: CronJob, root: Field): void {
  const schedule = root.at('spec').at('schedule')
  const parts = spec.schedule.trim().split(/\s+/)
  if (!spec.schedule) schedule.required()
  else if (parts.length !== 5 && !spec.schedule.startsWith('@')) {
    schedule.invalid(spec.schedule, `expected exactly 5 fields, found ${parts.length}: [${parts.join(' ')}]`)
  }
  validateJobSpec(spec.jobTemplate.spec, root.at('spec').at('jobTemplate').at('spec'))
  if (metadata.name.length > 52)
    root.at('metadata').at('name').invalid(metadata.name, 'must be no more than 52 characters')
}
