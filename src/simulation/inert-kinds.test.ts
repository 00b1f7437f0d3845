import { expect, test } from 'vitest'
import { node, play, pod } from './testing/build.ts'

const named = (kind, name, apiVersion = 'v1') => ({ apiVersion, kind, metadata: { name } })
const notesOf = (objects) => play(objects).history.diagnostics.map(({ severity, message }) => `${severity}: ${message}`)

test('kinds with no say in placement are listed once', () => {
  const others = [
    named('ConfigMap', 'a'),
    named('ConfigMap', 'b'),
    named('Prometheus', 'c', 'monitoring.coreos.com/v1'),
  ]
  expect(notesOf([node('n1'), ...others, named('NodePool', 'd', 'karpenter.sh/v1')])).toEqual([
    'info: Accepted, but not simulated: ConfigMap (2), Prometheus.',
  ])
})

test('a field that is not simulated gets a warning', () => {
  const claiming = pod('web', { resourceClaims: [{ name: 'gpu', resourceClaimName: 'gpu' }] })
  expect(notesOf([node('n1'), claiming])).toEqual([
    expect.stringMatching(/^warning: spec.resourceClaims is not simulated/),
  ])
})
