// Keeps each ResourceQuota's count of what is used. Admission trusts that count, so it follows each write at once.
import { quotaUsed, usedAfter } from '../../admission/quota.ts'
import { isKind } from '../../kube/kinds.ts'
import type { Controller } from '../control-plane.ts'
import { writeStatus } from '../status.ts'
import { uidOf } from '../store/object-store.ts'

export const quotaController: Controller = (plane) => {
  const quotas = plane.store.all('ResourceQuota')
  plane.store.watchAll((before, after) => {
    const namespace = (after ?? before)?.metadata.namespace
    if (!namespace || !quotas.size) return
    // A live quota has counted the live objects already, also those that were not pasted.
    const isPasted = after !== undefined && !before && plane.loaded.get(uidOf(after)) === after
    for (const { metadata } of plane.list('ResourceQuota', namespace)) {
      const quota = plane.get('ResourceQuota', namespace, metadata.name)
      const used = quota?.status?.used
      if (!quota || (used && isPasted && plane.isLive(quota))) continue
      const isRewritten = quota === after && !(before && isKind(before, 'ResourceQuota') && before.spec === quota.spec)
      const next = !used || isRewritten ? quotaUsed(quota, plane) : usedAfter(quota, used, before, after)
      if (next !== used) writeStatus(plane, quota, { hard: quota.spec?.hard, used: next })
    }
  })
}
