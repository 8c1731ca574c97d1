/** How long work may go on before newer messages are read. */
const SLICE_MS = 4

export type Task = Generator<unknown, void>

/** Takes turns among named tasks, a little at a time, so that a newer edit is never kept waiting. */
export class Scheduler {
  /** In the order of their turns. A task that is replaced keeps its place, so none can be starved. */
  private readonly tasks = new Map<string, Task>()
  /** The tasks whose next turn is followed by another. */
  private readonly headStarts = new Set<string>()
  private isAwake = false

  /** Starts a task, in place of any of that name. One that is urgent has two turns running, unless it replaces one. */
  start(name: string, task: Task, isUrgent = false): void {
    if (isUrgent && !this.tasks.has(name)) this.headStarts.add(name)
    this.tasks.set(name, task)
    this.wake()
  }

  stop(name: string): void {
    this.tasks.delete(name)
  }

  private wake(): void {
    if (this.isAwake || this.tasks.size === 0) return
    this.isAwake = true
    setImmediate(() => {
      this.isAwake = false
      this.takeTurn()
      this.wake()
    })
  }

  private takeTurn(): void {
    const [first] = this.tasks
    if (!first) return
    const [name, task] = first
    const deadline = performance.now() + SLICE_MS
    const keepsPlace = this.headStarts.delete(name)
    if (!keepsPlace) this.tasks.delete(name)
    while (!task.next().done) {
      if (performance.now() < deadline) continue
      if (!this.tasks.has(name)) this.tasks.set(name, task)
      return
    }
    if (this.tasks.get(name) === task) this.tasks.delete(name)
  }
}
