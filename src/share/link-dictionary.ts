// FROZEN: every v1 link points into these bytes, so changing one breaks links that people have published.
// A better dictionary needs a new prefix. What is most common comes last, where it is cheapest to point at.

const PASTED = `annotations: creationTimestamp: "2026-01-01T00:00:00Z" generateName: resourceVersion: uid: ownerReferences:
blockOwnerDeletion: true controller: true kind: ReplicaSet pod-template-hash: namespace: kube-system namespace: default
conditions: lastTransitionTime: reason: message: status: "True" type: Ready phase: Running allocatable: items: kind: List
imagePullPolicy: IfNotPresent restartPolicy: Always serviceAccountName: schedulerName: terminationGracePeriodSeconds:
ports: - containerPort: 80 command: ["sleep", "3600"] args: env: value: redacted-1 volumeMounts: mountPath: volumes:
emptyDir: {} persistentVolumeClaim: claimName: volumeClaimTemplates: storageClassName: accessModes: ReadWriteOnce busybox
app.kubernetes.io/name: node.kubernetes.io/instance-type: kubernetes.io/os: linux kubernetes.io/arch: amd64 arm64
apiVersion: batch/v1
kind: Job
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass priorityClassName: high
apiVersion: policy/v1
kind: PodDisruptionBudget
  minAvailable: 1 maxUnavailable: 1 strategy: rollingUpdate: serviceName: unschedulable: true
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100 podAffinityTerm: preference:
              topologyKey: kubernetes.io/hostname
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: capacity
                    operator: In
                    values:
                      - spot
`

const WORDS = ` about above after again against all allows alone already also always another any anything appears are asks
 away back because become been before below between both but called cannot change cluster comes condition container
 control plane cordon could counts created default deleted different disk does not down drain during each effect either
 else empty enough even every everything example exists fails field finished first five minutes follows for four free
 from full gets give goes going good grows happens has no have here however image instead into is not its itself just
 keeps kind know kubelet Kubernetes label lands last later least leaves left less lets like limit longer look lose makes
 manifest many marks matches matching may means memory might missing more most moves much must names needs neither never
 next nobody none nothing notices now off often old once one of only open operator order other out over own passes Pending
 placed pressure priority puts ready really refuses remove replacement replicas reports requests resources returns right
 room running same says scheduled second selector several short should shows since small some something spare spread
 stands starts state stays still stops such takes Terminating than that their them then there these they this those though
 three through time timer today together too turns two under unreachable until used using value wait wants watch ways well
 were what when where whether which while whole why will without work would write years yet you your zone DaemonSet
 Deployment StatefulSet disruption budget affinity eviction The node The pod The taint This pod It is Now the But the So the
 With no After 300 seconds. A toleration for the taint, so it waits. A new pod goes to the other nodes, and the scheduler
 does not tolerate it. Both pods are evicted, which is evicted, because the node has a NoExecute taint and tolerates the
 tainted node, with a toleration that runs on `

const COMMANDS = `kubectl describe node | grep Taints
kubectl get pods -o wide
kubectl get pod web -o json | jq .spec.tolerations
kubectl get nodes
kubectl rollout status deployment/web
kubectl set image deployment/web
kubectl create deployment web --image=nginx
kubectl delete pod
kubectl label nodes node-1
kubectl uncordon node-1
kubectl drain node-1 --ignore-daemonsets --delete-emptydir-data --force --timeout=
kubectl patch deployment web --type=json -p '[{"op": "add", "path": "/spec/tolerations/-", "value":
 -p '{"spec": {"template": {"spec": {"tolerations": [{"key": "dedicated", "operator": "Exists", "effect": "NoSchedule"}]}}}}'
kubectl apply -f - <<EOF
sim use ephemeral-storage= sim finish sim start node-1
sim condition node-1 DiskPressure=True MemoryPressure=False Ready=False
sim stop node-1
sleep 30

# @show pod/api
kubectl run api --image=example.com/api:1.0

# The
kubectl scale deployment web --replicas=3

# A \`web\` pod on \`node-2\`.
# @show node/node-1
kubectl taint nodes node-1 maintenance=true:NoExecute
`

const NODES = `apiVersion: v1
kind: Node
metadata:
  name: worker-1
  labels:
    node-role.kubernetes.io/control-plane: ""
    topology.kubernetes.io/zone: zone-a
    nvidia.com/gpu: "1"
    - key: node.kubernetes.io/unreachable not-ready disk-pressure
      effect: PreferNoSchedule
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-1
spec:
  taints:
    - key: dedicated
      value: gpu
      effect: NoSchedule
status:
  capacity:
    cpu: "8"
    memory: 32Gi
---
apiVersion: v1
kind: Node
metadata:
  name: node-1
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
`

const WORKLOADS = `apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  nodeName: node-1
  tolerations:
    - key: maintenance
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  containers:
    - name: main
      image: example.com/app:1.0
      resources:
        requests:
          cpu: 500m
          memory: 512Mi
        limits:
---
apiVersion: apps/v1
kind: DaemonSet StatefulSet
    spec:
      nodeSelector:
      tolerations:
        - key: dedicated
          operator: Equal
          value: "true"
          effect: NoSchedule
      containers:
        - name: agent
          image: example.com/agent:1.0
          resources:
            requests:
              cpu: "1"
              memory: 2Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 2
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: web
          image: nginx:1.29
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
`

const HEADER =
  '{"title":"Untitled scenario","lesson":"","options":{"seed":1,"extendedResourceToleration":true},' +
  '"playhead":{"step":0,"time":null},"selection":{"kind":"node","id":"node-1"},"selection":{"kind":"pod","id":"default/'

export const DICTIONARY_V1: readonly string[] = [
  PASTED,
  'pods.yaml',
  'nodes.yaml',
  NODES,
  'workloads.yaml',
  WORKLOADS,
  WORDS.replaceAll('\n', ''),
  COMMANDS,
  HEADER,
]
