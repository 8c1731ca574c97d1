/** Runs each piece of work after all that was added before it, whether that succeeded or not. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve()

  add<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.last.then(work)
    this.last = result.catch(() => undefined)
    return result
  }
}
