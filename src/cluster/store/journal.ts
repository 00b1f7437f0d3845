/** A piece of state. `swap` stores a value and returns the one that it replaced, so that it is its own inverse. */
export interface Swappable<V> {
  swap(value: V): V
}

/** Writes that were undone and set aside, to be put back by `Journal.restore`. */
export interface Future {
  position: number
  targets: Swappable<unknown>[]
  values: unknown[]
}

/** Every write to the cluster, in order. Moving along it undoes and redoes them. */
export class Journal {
  private targets: Swappable<unknown>[] = []
  /** Before `position`, what each write replaced; from there on, what it wrote. */
  private values: unknown[] = []
  position = 0

  /** A write after a rewind starts a new future. */
  write<V>(target: Swappable<V>, value: V): void {
    if (this.position < this.targets.length) this.targets.length = this.values.length = this.position
    this.targets.push(target)
    this.values.push(target.swap(value))
    this.position++
  }

  seek(position: number): void {
    while (this.position > position) this.flip(--this.position)
    while (this.position < position) this.flip(this.position++)
  }

  setFutureAside(): Future {
    const { position } = this
    return { position, targets: this.targets.splice(position), values: this.values.splice(position) }
  }

  /** Undoes and forgets all that was written since the future was set aside. */
  restore({ position, targets, values }: Future): void {
    this.seek(position)
    this.targets.length = this.values.length = position
    for (const target of targets) this.targets.push(target)
    for (const value of values) this.values.push(value)
  }

  private flip(index: number): void {
    this.values[index] = this.targets[index]?.swap(this.values[index])
  }
}

export class Cell<V> implements Swappable<V> {
  private readonly journal: Journal
  value: V

  constructor(journal: Journal, value: V) {
    this.journal = journal
    this.value = value
  }

  set(value: V): void {
    if (value !== this.value) this.journal.write(this, value)
  }

  swap(value: V): V {
    const replaced = this.value
    this.value = value
    return replaced
  }
}

/** Only the journal holds one, so a swap reuses it. */
interface Entry<V> {
  readonly key: string
  value: V | undefined
}

/** A journaled map of immutable values. A rewind does not restore its order, so whoever lists it must sort. */
export class Table<V> implements Swappable<Entry<V>> {
  private readonly journal: Journal
  private readonly map = new Map<string, V>()
  private readonly onStore: ((value: V) => void) | undefined

  constructor(journal: Journal, onStore?: (value: V) => void) {
    this.journal = journal
    this.onStore = onStore
  }

  get size(): number {
    return this.map.size
  }

  get(key: string): V | undefined {
    return this.map.get(key)
  }

  /** `undefined` deletes. */
  set(key: string, value: V | undefined): void {
    if (value !== this.map.get(key)) this.journal.write<Entry<V>>(this, { key, value })
  }

  unordered(): [key: string, value: V][] {
    return [...this.map]
  }

  swap(entry: Entry<V>): Entry<V> {
    const { key, value } = entry
    entry.value = this.map.get(key)
    if (value === undefined) this.map.delete(key)
    else {
      this.map.set(key, value)
      this.onStore?.(value)
    }
    return entry
  }
}

/** A journaled list that only grows. */
export class Log<V> implements Swappable<V | undefined> {
  private readonly journal: Journal
  readonly items: V[] = []

  constructor(journal: Journal) {
    this.journal = journal
  }

  push(item: V): void {
    this.journal.write<V | undefined>(this, item)
  }

  swap(item: V | undefined): V | undefined {
    if (item === undefined) return this.items.pop()
    this.items.push(item)
    return undefined
  }
}
