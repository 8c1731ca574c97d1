import type { PointerStore } from './stores/pointer'

/** Work that waits until editing pauses: for a quiet spell, and then for any drag to end. */
export class EditingPause {
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly pointer: PointerStore,
    private readonly quietMs: number,
    private readonly run: () => void,
  ) {}

  /** Starts the wait, or starts it again. */
  wait(): void {
    this.cancel()
    this.timer = setTimeout(() => (this.pointer.state.isDragging ? this.wait() : this.run()), this.quietMs)
  }

  cancel(): void {
    clearTimeout(this.timer)
  }
}
