import { taintsOf, untoleratedTaints } from '../../kube/taints.ts'
import { filterBy, MAX_SCORE, scaleToHighest, type Plugin } from '../plugin.ts'

/** NoSchedule and NoExecute taints that are not tolerated block a node. Each such PreferNoSchedule lowers its score. */
export const taintToleration: Plugin = {
  name: 'TaintToleration',
  weight: 3,
  prepare: ({ spec: { tolerations } }) => ({
    staticKey: JSON.stringify(tolerations ?? []),
    filter: () =>
      filterBy(({ node }) =>
        untoleratedTaints(taintsOf(node), tolerations).map((taint) => ({
          plugin: 'TaintToleration',
          kind: 'taint',
          taint,
        })),
      ),
    score: () => (info) => untoleratedTaints(taintsOf(info.node), tolerations, ['PreferNoSchedule']).length,
    normalize(scores) {
      scaleToHighest(scores)
      for (let at = 0; at < scores.length; at++) scores[at] = MAX_SCORE - (scores[at] ?? 0)
    },
  }),
}
