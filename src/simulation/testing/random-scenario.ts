// Small clusters and scripts whose names collide often, so that most steps find their target.
import fc from 'fast-check'
import { HOSTNAME_LABEL, ZONE_LABEL } from '../../kube/selectors.ts'
import { TAINT_EFFECTS, TAINT_KEYS } from '../../kube/taints.ts'
import { budget, node, pod, priorityClass, workload } from './build.ts'

const { constantFrom: oneOf, integer, record, tuple } = fc
const NODES = ['n1', 'n2', 'n3', 'n4', 'n5']
const WORKLOADS = { web: 'Deployment', api: 'Deployment', db: 'StatefulSet', agent: 'DaemonSet', batch: 'Job' }
const nodeName = oneOf(...NODES)
const app = oneOf(...Object.keys(WORKLOADS))
const selector = app.map((name) => ({ matchLabels: { app: name } }))
const topologyKey = oneOf(HOSTNAME_LABEL, ZONE_LABEL)
const required = record({ labelSelector: selector, topologyKey }).map((term) => ({
  requiredDuringSchedulingIgnoredDuringExecution: [term],
}))

const rule: fc.Arbitrary<object> = fc.oneof(
  oneOf({ priorityClassName: 'high' }, { tolerations: [{ operator: 'Exists' }] }, { nodeSelector: { disk: 'ssd' } }),
  fc.constant({ container: { lifecycle: { preStop: { sleep: { seconds: 12 } } } } }),
  fc.constant({
    volumes: [
      {
        name: 'data',
        ephemeral: {
          volumeClaimTemplate: {
            spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
          },
        },
      },
    ],
  }),
  record({ nodeName }),
  oneOf(0, 20, 100).map((tolerationSeconds) => ({
    tolerations: [{ key: 'a', operator: 'Exists', effect: 'NoExecute', tolerationSeconds }],
  })),
  record({ affinity: fc.oneof(record({ podAffinity: required }), record({ podAntiAffinity: required })) }),
  record({ labelSelector: selector, topologyKey }).map((term) => ({
    topologySpreadConstraints: [{ maxSkew: 1, whenUnsatisfiable: 'DoNotSchedule', ...term }],
  })),
)
const spec = tuple(oneOf('250m', '1', '1500m'), fc.array(rule, { maxLength: 2 })).map(([cpu, rules]) =>
  rules.reduce<Record<string, unknown>>((all, one) => ({ ...all, ...one }), { requests: { cpu } }),
)

const count = integer({ min: 0, max: 5 })
const SETTINGS: Record<string, fc.Arbitrary<Record<string, unknown>>> = {
  Deployment: record({
    replicas: count,
    minReadySeconds: oneOf(0, 0, 7),
    strategy: record({ type: oneOf('RollingUpdate', 'Recreate') }),
  }),
  StatefulSet: record({ replicas: count, podManagementPolicy: oneOf('OrderedReady', 'Parallel') }),
  DaemonSet: oneOf({}, { updateStrategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } }),
  Job: record({
    parallelism: oneOf(1, 2),
    completions: oneOf(2, 3),
    backoffLimit: oneOf(0, 6),
    completionMode: oneOf('Indexed', 'NonIndexed'),
  }),
}

const objects = tuple(
  tuple(
    ...NODES.map((name) =>
      tuple(oneOf('2', '4'), oneOf('a', 'b')).map(([cpu, zone]) => node(name, { cpu }, { [ZONE_LABEL]: zone })),
    ),
  ),
  tuple(
    ...Object.entries(WORKLOADS).map(([name, kind]) =>
      tuple(SETTINGS[kind] ?? fc.constant({}), spec).map((parts) => workload(kind, name, ...parts)),
    ),
  ),
  spec.map((one) => pod('solo', one)),
  oneOf({ minAvailable: 2 }, { maxUnavailable: 1 }, { minAvailable: '100%' }).map((one) => budget('web', one)),
).map(([nodes, workloads, ...rest]): object[] => [priorityClass('high', 1000), ...nodes, ...workloads, ...rest])

const words = (...parts: (string | fc.Arbitrary<string | number>)[]): fc.Arbitrary<string> =>
  tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''))

const key = oneOf('a', 'b', TAINT_KEYS.outOfService, TAINT_KEYS.notReady)
const rolled = oneOf('deployment/web', 'deployment/api', 'statefulset/db', 'daemonset/agent')
const podName = oneOf('solo', 'db-0', 'db-1')
const step = fc.oneof(
  { weight: 4, arbitrary: words('sleep ', oneOf(3, 15, 60, 400)) },
  { weight: 2, arbitrary: words('sim ', oneOf('stop', 'stop', 'start'), ' ', nodeName) },
  {
    weight: 2,
    arbitrary: words('kubectl taint nodes ', nodeName, ' ', key, ':', oneOf(...TAINT_EFFECTS, 'NoExecute')),
  },
  words('kubectl taint nodes ', nodeName, ' ', key, '-'),
  words('kubectl label nodes ', nodeName, ' --overwrite ', oneOf('disk=ssd', 'disk-', `${ZONE_LABEL}=c`)),
  words('kubectl ', oneOf('cordon', 'uncordon', 'delete node'), ' ', nodeName),
  words('kubectl drain ', nodeName, ' --force --ignore-daemonsets', oneOf('', ' --timeout=20s')),
  words('sim condition ', nodeName, ' ', oneOf('Ready', 'Ready', 'DiskPressure'), '=', oneOf('True', 'False')),
  words('sim use ', podName, ' ', oneOf('memory=17Gi', 'memory=1Gi', 'ephemeral-storage=19Gi')),
  words('sim finish ', podName),
  words('kubectl scale ', oneOf('deployment/web', 'statefulset/db'), ' --replicas=', count),
  words('kubectl rollout restart ', rolled),
  words('kubectl delete ', rolled, oneOf('', ' --cascade=orphan', ' --cascade=foreground'), ' --wait=false'),
  words('kubectl delete pods -l app=', app, oneOf(' --wait=false', ' --force')),
  words('kubectl label pods -l app=', app, ' --overwrite app=', app),
  nodeName.map((name) => `kubectl apply -f - <<EOF\n${JSON.stringify(node(name))}\nEOF`),
)

export const randomSteps = fc.array(step, { minLength: 4, maxLength: 16, size: 'max' })
export const randomScenario = record({ objects, steps: randomSteps })
