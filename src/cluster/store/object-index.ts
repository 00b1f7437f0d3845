import type { KubeObject } from '../../kube/types.ts'

/** The place of one object, through all its versions. */
export interface Member<T = KubeObject> {
  /** Its rank in the order of creation. */
  readonly sequence: number
  readonly object: T | undefined
}

const NONE: readonly never[] = []

/** Objects in the order of creation, however they came to be added. */
export class Bucket<T> {
  private members = new Set<Member<T>>()
  private lastSequence = -1
  private inOrder = true
  private listed: T[] | undefined

  get size(): number {
    return this.members.size
  }

  add(member: Member<T>): void {
    this.members.add(member)
    if (member.sequence < this.lastSequence) this.inOrder = false
    else this.lastSequence = member.sequence
    this.listed = undefined
  }

  remove(member: Member<T>): void {
    this.members.delete(member)
    this.listed = undefined
  }

  touch(): void {
    this.listed = undefined
  }

  /** A snapshot: later changes leave it as it is. */
  list(): readonly T[] {
    if (this.listed) return this.listed
    if (!this.inOrder) this.members = new Set([...this.members].toSorted((a, b) => a.sequence - b.sequence))
    this.inOrder = true
    this.listed = []
    for (const { object } of this.members) if (object) this.listed.push(object)
    return this.listed
  }
}

/** Objects by a key that is computed from them. It follows the store, so it needs no journal. */
export class ObjectIndex<T, Key = string> {
  private readonly buckets = new Map<Key, Bucket<T>>()
  private readonly keyOf: (object: T) => Key | undefined

  constructor(keyOf: (object: T) => Key | undefined) {
    this.keyOf = keyOf
  }

  get(key: Key | undefined): readonly T[] {
    return (key === undefined ? undefined : this.buckets.get(key)?.list()) ?? NONE
  }

  count(key: Key): number {
    return this.buckets.get(key)?.size ?? 0
  }

  /** In no order that a rewind would restore. */
  keys(): Iterable<Key> {
    return this.buckets.keys()
  }

  get isEmpty(): boolean {
    return this.buckets.size === 0
  }

  follow(member: Member<T>, before: T | undefined): void {
    const oldKey = before && this.keyOf(before)
    const newKey = member.object && this.keyOf(member.object)
    if (oldKey !== undefined) {
      const bucket = this.buckets.get(oldKey)
      if (oldKey === newKey) return bucket?.touch()
      bucket?.remove(member)
      if (!bucket?.size) this.buckets.delete(oldKey)
    }
    if (newKey === undefined) return
    let bucket = this.buckets.get(newKey)
    if (!bucket) this.buckets.set(newKey, (bucket = new Bucket()))
    bucket.add(member)
  }
}
