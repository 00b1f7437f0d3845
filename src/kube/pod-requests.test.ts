import { expect, test } from 'vitest'
import { podRequests } from './pod-requests.ts'

const container = (cpu, more) => ({ name: 'c', resources: { requests: { cpu } }, ...more })
const sidecar = (cpu) => container(cpu, { restartPolicy: 'Always' })

test.each([
  ['containers add up', { containers: [container('1'), container('2')] }, 3000],
  ['the largest init container sets a floor', { initContainers: [container('4'), container('2')] }, 4000],
  ['a sidecar runs beside later init containers', { initContainers: [sidecar('1'), container('4')] }, 5000],
  ['a sidecar does not run beside earlier ones', { initContainers: [container('4'), sidecar('1')] }, 4000],
  ["the pod's own request replaces the sum", { resources: { requests: { cpu: '3' } } }, 3000],
  ['overhead comes on top', { overhead: { cpu: '250m' } }, 1250],
])('%s', (_rule, spec, cpu) => expect(podRequests({ containers: [container('1')], ...spec }).get('cpu')).toBe(cpu))
