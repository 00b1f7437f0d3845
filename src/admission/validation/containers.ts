import type { Container, PodSpec } from '../../kube/types.ts'
import type { Field } from './field.ts'
import { dnsLabel } from './formats.ts'
import { validateResources } from './resources.ts'

export type HasVolume = (name: string) => boolean

export function validatePort(port: number, field: Field): void {
  field.between(port, 1, 65535)
}

export const validateProtocol = (protocol: string | undefined, field: Field): void =>
  field.oneOf(protocol, ['SCTP', 'TCP', 'UDP'])

function validateContainer(container: Container, field: Field, spec: PodSpec, hasVolume: HasVolume): void {
  if (container.name) field.at('name').matches(container.name, dnsLabel)
  else field.at('name').required()
  if (!container.image) field.at('image').required()
  field.at('ports').each(container.ports, ({ containerPort, hostPort, protocol }, port) => {
    if (containerPort) validatePort(containerPort, port.at('containerPort'))
    else port.at('containerPort').required()
    if (hostPort) validatePort(hostPort, port.at('hostPort'))
    validateProtocol(protocol, port.at('protocol'))
  })
  field.at('env').each(container.env, ({ name }, variable) => {
    if (!name) variable.at('name').required()
  })
  field.at('volumeMounts').each(container.volumeMounts, ({ name, mountPath }, mount) => {
    if (!name) mount.at('name').required()
    if (!hasVolume(name)) mount.at('name').report('not-found', 'Not found', JSON.stringify(name))
    if (!mountPath) mount.at('mountPath').required()
  })
  field.at('imagePullPolicy').oneOf(container.imagePullPolicy, ['Always', 'IfNotPresent', 'Never'])
  validateResources(container.resources ?? {}, field.at('resources'))
  field
    .at('resources')
    .at('claims')
    .each(container.resources?.claims, ({ name }, claim) => {
      const names = spec.resourceClaims?.map((declared) => declared.name) ?? []
      const choice = names.length ? `: ${names.toSorted().join(', ')}` : ' which is empty'
      if (!names.includes(name))
        claim.report(
          'not-found',
          `Not found: ${JSON.stringify(name)}`,
          `must be one of the names in pod.spec.resourceClaims${choice}`,
        )
    })
  const [sleep = 0, grace = 0] = [container.lifecycle?.preStop?.sleep?.seconds, spec.terminationGracePeriodSeconds]
  if (sleep && (sleep < 0 || sleep > grace)) {
    field
      .at('lifecycle')
      .at('preStop')
      .at('sleep')
      .invalid(sleep, `must be non-negative and less than terminationGracePeriodSeconds (${grace})`)
  }
}

function validateHostPorts({ ports }: Container, field: Field, taken: Set<string>): void {
  field.at('ports').each(ports, ({ protocol, hostIP = '', hostPort }, port) => {
    if (hostPort) port.at('hostPort').unique(`${protocol}/${hostIP}/${hostPort}`, taken)
  })
}

export function validateContainers(spec: PodSpec, field: Field, hasVolume: HasVolume): void {
  if (!spec.containers.length) field.at('containers').required()
  const [names, hostPorts] = [new Set<string>(), new Set<string>()]
  field.at('containers').each(spec.containers, (container, item) => {
    validateContainer(container, item, spec, hasVolume)
    item.at('name').unique(container.name, names)
    validateHostPorts(container, item, hostPorts)
    item.at('ports').each(spec.hostNetwork ? container.ports : [], ({ hostPort, containerPort }, port) => {
      if (hostPort && hostPort !== containerPort)
        port.at('hostPort').invalid(hostPort, 'must match `containerPort` when `hostNetwork` is true')
    })
  })
  field.at('initContainers').each(spec.initContainers, (container, item) => {
    validateContainer(container, item, spec, hasVolume)
    item.at('name').unique(container.name, names)
    // They run one at a time, so they may share a port.
    validateHostPorts(container, item, new Set())
  })
}
