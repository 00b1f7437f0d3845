// Keeps each ResourceQuota's status, for `get` and `describe`. Admission counts for itself.
import { quotaUsed } from '../../admission/quota.ts'
import type { Controller } from '../control-plane.ts'
import { writeStatus } from '../status.ts'

export const quotaController: Controller = (plane) => {
  const queue = plane.queue('status', (namespace) => {
    for (const quota of plane.list('ResourceQuota', namespace)) {
      writeStatus(plane, quota, { hard: quota.spec?.hard, used: quotaUsed(quota, plane) })
    }
  })
  plane.store.watchAll((before, after) => {
    if (plane.store.count('ResourceQuota')) queue.add((after ?? before)?.metadata.namespace)
  })
}
