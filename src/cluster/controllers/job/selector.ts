import type { Job } from '../../../kube/types.ts'
import { withTemplateLabels } from '../../pods/revisions.ts'
import { uidOf } from '../../store/object-store.ts'

const UID_LABEL = 'batch.kubernetes.io/controller-uid'

/** The server selects a Job's pods by its uid, unless the Job brings a selector of its own. */
export function withJobSelector(job: Job): Job {
  if (job.spec.selector) return job
  const [uid, { name }] = [uidOf(job), job.metadata]
  const labels = { [UID_LABEL]: uid, 'batch.kubernetes.io/job-name': name, 'controller-uid': uid, 'job-name': name }
  const template = withTemplateLabels(job.spec.template, labels)
  return {
    ...job,
    metadata: { ...job.metadata, labels: job.metadata.labels ?? template.metadata?.labels },
    spec: { ...job.spec, selector: { matchLabels: { [UID_LABEL]: uid } }, template },
  }
}
