no node terms: {pod: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {}}}}}
an empty node term: {pod: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{}]}}}}}
bad node requirements:
  pod: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [
    {key: a, operator: Exists, values: [b]}, {key: a, operator: Gt}, {key: a, operator: in, values: [b]}, {key: "a b", operator: In, values: ["c d"]}, {}]}]}}}}
Gt with a word: {pod: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Gt, values: [b]}]}]}}}}}
bad field requirements:
  pod: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [
    {key: metadata.name, operator: In, values: [a, b]}, {key: metadata.uid, operator: Exists}, {key: metadata.name, operator: In, values: [A]}]}]}}}}
bad node preference: {pod: {affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 101, preference: {matchExpressions: [{key: a, operator: In}, {key: a, operator: In, values: ["b c"]}]}}, {}]}}}}
no topology key: {pod: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {}}]}}}}
bad pod terms:
  pod: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: "a b", namespaces: [A], namespaceSelector: {matchLabels: {a: "b c"}},
    labelSelector: {matchExpressions: [{key: a, operator: In}, {key: a, operator: Exists, values: [b]}, {key: a, operator: Gt, values: ["1"]}, {key: "a b", operator: In, values: ["c d"]}]}}]}}}
bad pod preference: {pod: {affinity: {podAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 0, podAffinityTerm: {topologyKey: a}}, {weight: 1}]}}}}
label keys join the selector:
  metadata: {labels: {version: v1, tenant: a}}
  pod: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, labelSelector: {}, matchLabelKeys: [version, absent], mismatchLabelKeys: [tenant]}]},
    podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: {topologyKey: a, labelSelector: {matchLabels: {a: b}}, matchLabelKeys: [version]}}]}}}
label keys without a selector: {pod: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, matchLabelKeys: [a], mismatchLabelKeys: [b]}]}}}}
label key in both lists: {pod: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, labelSelector: {}, matchLabelKeys: [a, "b c"], mismatchLabelKeys: [a]}]}}}}
label key in the selector too: {metadata: {labels: {a: b}}, pod: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, labelSelector: {matchLabels: {a: b}}, matchLabelKeys: [a]}]}}}}
label key in a template's selector too: {kind: Deployment, pod: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: a, labelSelector: {matchLabels: {app: b}}, matchLabelKeys: [app]}]}}}}
empty spread constraint: {pod: {topologySpreadConstraints: [{}]}}
bad spread constraint: {pod: {topologySpreadConstraints: [{maxSkew: -1, topologyKey: "a b", whenUnsatisfiable: ScheduleAnyway, minDomains: 0, nodeTaintsPolicy: honor, nodeAffinityPolicy: "no", labelSelector: {matchLabels: {a: "b c"}}}]}}
spread constraint twice: {pod: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule}, {maxSkew: 2, topologyKey: a, whenUnsatisfiable: DoNotSchedule}]}}
spread label keys join the selector: {metadata: {labels: {version: v1}}, pod: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule, labelSelector: {}, matchLabelKeys: [version, absent]}]}}
spread label keys without a selector: {pod: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule, matchLabelKeys: [a]}]}}
spread label key in the selector too: {metadata: {labels: {a: b}}, pod: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {a: b}}, matchLabelKeys: [a]}]}}
