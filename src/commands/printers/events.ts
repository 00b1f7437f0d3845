import type { ClusterState } from '../../cluster/state.ts'
import type { KubeObject } from '../../kube/types.ts'

export const eventObjects = (_: ClusterState): KubeObject[] => []
