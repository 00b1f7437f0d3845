import type { Plugin } from '../plugin.ts'
import { demandOf } from '../snapshot/demand.ts'
import type { PlacedPod } from '../snapshot/node-info.ts'
import type { Failure, HostPort } from '../verdicts.ts'

const EVERY_ADDRESS = '0.0.0.0'

const clash = (a: HostPort, b: HostPort): boolean =>
  a.port === b.port && a.protocol === b.protocol && (a.ip === b.ip || a.ip === EVERY_ADDRESS || b.ip === EVERY_ADDRESS)

const holds = ({ demand }: PlacedPod, port: HostPort): boolean => demand.ports.some((held) => clash(held, port))

/** Two pods cannot listen on one port of a node. */
export const nodePorts: Plugin = {
  name: 'NodePorts',
  reach: 'load',
  prepare({ spec }, snapshot) {
    const { ports } = demandOf(spec)
    if (!ports.length) return undefined
    const isInTheWay = (placed: PlacedPod): boolean =>
      placed.demand.ports.length > 0 && ports.some((port) => holds(placed, port))
    return {
      filter: () => ({
        passes: ({ pods }) => !pods.some(isInTheWay),
        failures: ({ pods }) =>
          ports.flatMap((port): Failure[] => {
            const heldBy = snapshot.oldest(pods.filter((placed) => holds(placed, port)))
            return heldBy ? [{ plugin: 'NodePorts', kind: 'host-port', port, heldBy }] : []
          }),
      }),
    }
  },
}
