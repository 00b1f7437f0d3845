import { valueAt } from '../../kube/field-path.ts'
import { isSimulated, kindInfo } from '../../kube/kinds.ts'
import type { KubeObject } from '../../kube/types.ts'
import { remove, set, type ValueEdit } from '../fixes/object-edits.ts'
import type { Survey } from './survey.ts'
import type { Finding } from './warning.ts'

const REMOVED = /^(apps|extensions|batch|policy|(scheduling|node|storage)\.k8s\.io)\/v\d(alpha|beta)\d$/

/** `apps/v1` no longer takes the selector from the template's labels, and has dropped two fields. */
function upgradeOfWorkload(object: KubeObject): ValueEdit[] {
  const matchLabels = valueAt(object, ['spec', 'template', 'metadata', 'labels'])
  const selector =
    matchLabels && !valueAt(object, ['spec', 'selector']) ? [set(['spec', 'selector'], { matchLabels })] : []
  return [...selector, remove(['spec', 'rollbackTo']), remove(['spec', 'templateGeneration'])]
}

export function* removedApi({ manifests }: Survey): Generator<Finding> {
  for (const manifest of manifests) {
    const { object } = manifest
    const served = REMOVED.test(object.apiVersion) ? kindInfo(object.kind)?.apiVersion : undefined
    // Other kinds changed their shape too, which is more than a repair can know.
    if (!served || !isSimulated({ ...object, apiVersion: served })) continue
    yield {
      manifest,
      path: ['apiVersion'],
      message: `Write it as ${served}.`,
      repair: {
        title: `Upgrade to ${served}`,
        edits: [set(['apiVersion'], served), ...(served === 'apps/v1' ? upgradeOfWorkload(object) : [])],
      },
      restates: ['removed-api', 'unknown-api'],
    }
  }
}
