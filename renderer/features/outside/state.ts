import { outsideOf } from '@shared/analysis/outside'
import type { DocumentStore } from '../../session/stores/document'
import { Store } from '../../session/stores/store'

/** A larger map is looked over only once editing pauses, so that the brush is not held up. */
const MOST_CELLS_AT_ONCE = 128 * 128
const PAUSE_MS = 300

/** The cells that nobody can reach. */
export class OutsideStore extends Store<{ cells: Uint8Array | null }> {
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly document: DocumentStore) {
    super({ cells: null })
  }

  /** With `isOtherMap`, what is shown no longer fits. */
  follow(isOtherMap: boolean): void {
    const { width, height } = this.document.level
    clearTimeout(this.timer)
    if (width * height <= MOST_CELLS_AT_ONCE) return this.update()
    if (isOtherMap) this.setState({ cells: null })
    this.timer = setTimeout(() => this.update(), PAUSE_MS)
  }

  private update(): void {
    const [before, cells] = [this.state.cells, outsideOf(this.document.level)]
    const isSame = before?.length === cells?.length && (cells?.every((value, cell) => value === before?.[cell]) ?? true)
    if (!isSame) this.setState({ cells })
  }
}
