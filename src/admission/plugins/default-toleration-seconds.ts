import { matchesEffect, matchesKey, TAINT_KEYS } from '../../kube/taints.ts'
import type { AdmissionPlugin } from './plugin.ts'

const DEFAULTS = [TAINT_KEYS.notReady, TAINT_KEYS.unreachable].map(
  (key) => ({ key, operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 300 }) as const,
)

/** A pod that says nothing about a failed node stays on it for five minutes. Its tolerations' values are not looked at. */
export const defaultTolerationSeconds: AdmissionPlugin = {
  mutate(pod) {
    if (pod.kind !== 'Pod') return
    const written = pod.spec.tolerations ?? []
    const missing = DEFAULTS.filter(
      (taint) => !written.some((own) => matchesKey(own, taint) && matchesEffect(own, taint)),
    )
    pod.spec.tolerations = [...written, ...missing]
  },
}
