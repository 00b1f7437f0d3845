/** What has changed and must be looked at. It is empty whenever the cluster has settled, so it needs no journal. */
export class WorkQueue {
  private readonly waiting = new Set<string>()
  private order: string[] = []
  private head = 0
  private readonly sync: (key: string) => void

  private readonly onWake: () => void

  /** `onWake` is called when it gets work after having had none. */
  constructor(sync: (key: string) => void, onWake: () => void) {
    this.sync = sync
    this.onWake = onWake
  }

  add(key: string | undefined): void {
    if (key === undefined || this.waiting.has(key)) return
    if (!this.waiting.size) this.onWake()
    this.waiting.add(key)
    this.order.push(key)
  }

  /** Tells whether there was anything to do. */
  runNext(): boolean {
    if (!this.waiting.size) return false
    const key = this.order[this.head++] ?? ''
    if (this.waiting.size === 1) {
      this.order = []
      this.head = 0
    }
    this.waiting.delete(key)
    this.sync(key)
    return true
  }

  /** Tells whether there was anything to do. */
  drain(): boolean {
    const hadWork = this.waiting.size > 0
    while (this.runNext());
    return hadWork
  }

  clear(): void {
    if (!this.waiting.size) return
    this.waiting.clear()
    this.order = []
    this.head = 0
  }
}
