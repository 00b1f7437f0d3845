# Each case is merged over the least valid object of its kind, which is Pod unless it says otherwise.
# `pod` is merged over its pod spec, and `container` over its one container. `given` objects exist first.
# With `update`, the object is created, and then replaced by itself with that merged over it.
a plain pod: {}
tags choose the pull policy: {pod: {containers: [{name: a, image: nginx}, {name: b, image: "nginx:latest"}, {name: c, image: "host:5000/nginx"}]}}
limits stand in for requests: {container: {resources: {limits: {cpu: 1, memory: 0.5Gi}, requests: {cpu: 0.0001}}}}
probes and ports get defaults: {container: {ports: [{containerPort: 80}], readinessProbe: {httpGet: {port: 80}}, env: [{name: A, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]}}
volumes get defaults: {pod: {volumes: [{name: a}, {name: b, configMap: {name: c}}, {name: c, secret: {secretName: s}}, {name: d, hostPath: {path: /x}}]}}
host network opens host ports: {pod: {hostNetwork: true}, container: {ports: [{containerPort: 80}]}}
host network with another host port: {pod: {hostNetwork: true}, container: {ports: [{containerPort: 80, hostPort: 81}]}}
empty values are no values: {pod: {nodeName: "", schedulerName: "", nodeSelector: {}, tolerations: [], hostNetwork: false, priorityClassName: ""}}
null in a map: {metadata: {labels: {a: ~}}, pod: {nodeSelector: {a: ~}}, container: {resources: {requests: {cpu: ~}}}}
null in a list: {pod: {tolerations: [~]}}
service account by its old name: {pod: {serviceAccount: old}}
negative grace: {pod: {terminationGracePeriodSeconds: -5}}
no name: {metadata: {name: ""}}
a name with capitals: {metadata: {name: My_Pod}}
a generated name: {metadata: {name: "", generateName: web-}}
a missing namespace: {metadata: {namespace: absent}}
bad labels: {metadata: {labels: {"a b": "c d"}}}
bad label prefix: {metadata: {labels: {"A_/b": c}}}
label with two slashes: {metadata: {labels: {a/b/c: c}}}
label with empty parts: {metadata: {labels: {"/": c}}}
long label: {metadata: {labels: {aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa: bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb}}}
bad annotation key: {metadata: {annotations: {"a b": c}}}
owner without uid: {metadata: {ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web}]}}
label that is a number: {metadata: {labels: {version: 1}}}
selector that is a bool: {pod: {nodeSelector: {gpu: true}}}
selector that is a list: {pod: {nodeSelector: [{gpu: "true"}]}}
selector that is a string: {pod: {nodeSelector: gpu}}
bad selector value: {pod: {nodeSelector: {gpu: "a b"}}}
tolerations that are a map: {pod: {tolerations: {key: a}}}
toleration that is a string: {pod: {tolerations: ["a=b:NoSchedule"]}}
seconds that are a string: {pod: {tolerations: [{key: a, effect: NoExecute, tolerationSeconds: "60"}]}}
seconds with a fraction: {pod: {tolerations: [{key: a, effect: NoExecute, tolerationSeconds: 1.5}]}}
port beyond int32: {container: {ports: [{containerPort: 99999999999}]}}
bool that is a string: {pod: {hostNetwork: "true"}}
affinity that is a list: {pod: {affinity: []}}
values that are numbers: {pod: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Gt, values: [3]}]}]}}}}}
env value that is a number: {container: {env: [{name: A, value: 1}]}}
quantity that is a bool: {container: {resources: {requests: {cpu: true}}}}
quantity with a bad suffix: {container: {resources: {requests: {memory: 1K}}}}
quantity in lower case: {container: {resources: {requests: {memory: 1gi}}}}
two unknown fields: {pod: {toleration: [], nodeselector: {}}}
unknown field and wrong type: {pod: {toleration: [], nodeName: 1}}
tolerations at the top: {tolerations: []}
no containers: {pod: {containers: []}}
container without name or image: {pod: {containers: [{}]}}
bad container name: {container: {name: My.App}}
container name with a dot: {container: {name: my.app}}
containers of one name: {pod: {containers: [{name: a, image: i}, {name: a, image: i}], initContainers: [{name: a, image: i}]}}
bad pull policy: {container: {imagePullPolicy: always}}
bad restart policy: {pod: {restartPolicy: never}}
bad dns policy: {pod: {dnsPolicy: cluster}}
bad sidecar policy: {pod: {initContainers: [{name: a, image: i, restartPolicy: always}]}}
bad ports: {container: {ports: [{containerPort: 0}, {containerPort: 70000, hostPort: 70000, protocol: tcp}]}}
host port twice: {container: {ports: [{containerPort: 80, hostPort: 80}, {containerPort: 81, hostPort: 80}]}}
mount without volume: {container: {volumeMounts: [{name: data, mountPath: /data}]}}
mount without path: {pod: {volumes: [{name: data}]}, container: {volumeMounts: [{name: data}]}}
volumes of one name: {pod: {volumes: [{name: a}, {name: a}, {name: B}, {}]}}
claim without name: {pod: {volumes: [{name: a, persistentVolumeClaim: {}}]}}
ephemeral volume without template: {pod: {volumes: [{name: a, ephemeral: {}}]}}
ephemeral volume without size: {pod: {volumes: [{name: a, ephemeral: {volumeClaimTemplate: {spec: {}}}}]}}
sleep longer than grace: {container: {lifecycle: {preStop: {sleep: {seconds: 60}}}}}
bad node name: {pod: {nodeName: Node_1}}
zero deadline: {pod: {activeDeadlineSeconds: 0}}
unknown os: {pod: {os: {name: plan9}}}
gates and a node: {pod: {nodeName: a, schedulingGates: [{name: a}]}}
bad gates: {pod: {schedulingGates: [{name: a}, {name: a}, {name: "b c"}]}}
toleration with a bad value: {pod: {tolerations: [{key: a, value: "b:NoSchedule"}]}}
toleration with Gt: {pod: {tolerations: [{key: a, operator: Gt, value: "1"}]}}
toleration with many faults: {pod: {tolerations: [{operator: In, effect: Never, tolerationSeconds: 1}, {key: "*", operator: Exists}]}}
toleration of everything: {pod: {tolerations: [{operator: Exists}]}}
toleration of one default key: {pod: {tolerations: [{key: node.kubernetes.io/not-ready, value: other}, {operator: Exists, effect: NoSchedule}]}}
negative request: {container: {resources: {requests: {cpu: -1}}}}
negative limit: {container: {resources: {limits: {memory: -1Gi}}}}
unknown resource: {container: {resources: {requests: {gpu: 1}}}}
resource in capitals: {container: {resources: {requests: {CPU: 1}}}}
storage in a container: {container: {resources: {requests: {storage: 1Gi}}}}
half a gpu: {container: {resources: {limits: {nvidia.com/gpu: 0.5}}}}
gpu request under its limit: {container: {resources: {requests: {nvidia.com/gpu: 1}, limits: {nvidia.com/gpu: 2}}}}
huge pages alone: {container: {resources: {limits: {hugepages-2Mi: 4Mi}}}}
huge pages without limit: {container: {resources: {requests: {hugepages-2Mi: 4Mi, cpu: 1}}}}
init request over limit: {pod: {initContainers: [{name: a, image: i, resources: {requests: {memory: 2Gi}, limits: {memory: 1Gi}}}]}}
pod-level limits alone: {pod: {resources: {limits: {cpu: 2, memory: 1Gi}}}}
pod-level limits over container requests: {pod: {resources: {limits: {cpu: 2}}}, container: {resources: {requests: {cpu: 1, memory: 1Gi}}}}
pod-level requests alone: {pod: {resources: {requests: {cpu: 2}}}, container: {resources: {requests: {memory: 1Gi}}}}
pod-level request under its containers: {pod: {resources: {requests: {cpu: 1}}}, container: {resources: {requests: {cpu: 2}}}}
pod-level limit under a container's: {pod: {resources: {limits: {cpu: 1}}}, container: {resources: {requests: {cpu: 500m}, limits: {cpu: 2}}}}
pod-level request over limit: {pod: {resources: {requests: {cpu: 2}, limits: {cpu: 1}}}}
pod-level gpu: {pod: {resources: {limits: {nvidia.com/gpu: 1}}}}
a sidecar: {pod: {initContainers: [{name: a, image: i, restartPolicy: Always}]}}
a restart policy on a container: {container: {restartPolicy: Always}}
an init container that never restarts: {pod: {initContainers: [{name: a, image: i, restartPolicy: Never}]}}
an image by digest: {pod: {containers: [{name: a, image: "nginx@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}]}}
an image with spaces: {container: {image: " nginx:1"}}
a bad host name: {pod: {hostname: A, subdomain: a.b, serviceAccountName: A}}
a bad generated name: {metadata: {name: "", generateName: a, labels: {}}, pod: {schedulerName: "any thing"}}
a long name: {kind: Namespace, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
a long label prefix: {pod: {nodeSelector: {"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa/a": b}}}
part of a huge page: {container: {resources: {limits: {hugepages-2Mi: 3Mi, cpu: 1}}}}
pod-level huge pages: {pod: {resources: {limits: {cpu: 1}}}, container: {resources: {limits: {hugepages-2Mi: 4Mi, memory: 1Gi}}}}
pod-level limit under its containers' requests: {pod: {resources: {limits: {cpu: 1}}}, container: {resources: {requests: {cpu: 2}}}}
a request named for a quota: {container: {resources: {limits: {requests.example.com/a: 1}}}}
an unknown native resource: {container: {resources: {requests: {kubernetes.io/batteries: 0.5}}}}
quantities in other notations: {container: {resources: {requests: {cpu: 1e3, memory: "1e9", ephemeral-storage: 1.5G}}}}
resources that are a list: {container: {resources: {requests: [1]}}}
a host port in two containers: {pod: {containers: [{name: a, image: i, ports: [{containerPort: 1, hostPort: 1}]}, {name: b, image: i, ports: [{containerPort: 1, hostPort: 1, protocol: UDP}, {containerPort: 1, hostPort: 1}]}]}}
a volume of two types: {pod: {volumes: [{name: a, emptyDir: {}, hostPath: {path: /x}}]}}
a variable without a name: {container: {env: [{value: a}]}}
an ephemeral container from the start: {pod: {ephemeralContainers: [{name: a, image: i}]}}
two controllers: {metadata: {ownerReferences: [{apiVersion: v1, kind: A, name: a, uid: a, controller: true}, {apiVersion: v1, kind: B, name: b, uid: b, controller: true}]}}
a claim on nothing: {container: {resources: {claims: [{name: gpu}]}}}
a device claim: {pod: {resourceClaims: [{name: gpu, resourceClaimName: gpu}]}, container: {resources: {claims: [{name: gpu}]}}}
a status of its own: {status: {phase: Succeeded}}
