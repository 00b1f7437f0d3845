import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Pod } from '../../kube/types.ts'
import { Journal } from './journal.ts'
import { ObjectStore } from './object-store.ts'

const pod = (id: number, nodeName: string): Pod => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: `p${id}`, namespace: 'default', uid: `${id}` },
  spec: { containers: [], nodeName },
})

test('lists and indexes keep the order of creation through any writes and rewinds', () => {
  const action = fc.record({
    verb: fc.constantFrom('a', 'a', 'b', 'b', 'remove', 'rewind', 'look'),
    number: fc.nat(40),
  })
  const property = fc.property(fc.array(action, { maxLength: 300, size: 'max' }), (actions) => {
    const journal = new Journal()
    const store = new ObjectStore(journal, () => {})
    const byNode = store.index('Pod', ({ spec }) => spec.nodeName)
    // What the store must hold at each position of the journal.
    const models: Pod[][] = [[]]
    for (const { verb, number } of [...actions, { verb: 'look', number: 0 }]) {
      const model = models[journal.position]
      const next = pod(number, verb)
      const old = model.find(({ metadata }) => metadata.uid === next.metadata.uid)
      if (verb === 'rewind') journal.seek(Math.max(0, models.length - 1 - number))
      else if (verb === 'a' || verb === 'b' || (verb === 'remove' && old)) {
        const changed = model.flatMap((one) => (one !== old ? one : verb === 'remove' ? [] : next))
        models.splice(journal.position + 1, Infinity, old ? changed : [...model, next])
        if (verb === 'remove') store.remove(next)
        else store.put(next)
      }
      if (verb !== 'look') continue
      const onA = model.filter(({ spec }) => spec.nodeName === 'a')
      expect([store.list('Pod'), byNode.get('a'), byNode.count('a')]).toEqual([model, onA, onA.length])
    }
  })
  fc.assert(property, { seed: 1, numRuns: 30 })
})
