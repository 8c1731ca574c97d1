/** A binary heap of cells. Unlike the bucket queue, it takes priorities that are fractional or that fall. */
export class Heap {
  private readonly cells: number[] = []
  private readonly priorities: number[] = []

  clear(): void {
    this.cells.length = this.priorities.length = 0
  }

  push(cell: number, priority: number): void {
    const { cells, priorities } = this
    let slot = cells.length
    for (let parent = (slot - 1) >> 1; slot > 0 && priorities[parent] >= priority; parent = (slot - 1) >> 1) {
      cells[slot] = cells[parent]
      priorities[slot] = priorities[parent]
      slot = parent
    }
    cells[slot] = cell
    priorities[slot] = priority
  }

  /** The cell with the lowest priority, or -1 when none is left. */
  pop(): number {
    const { cells, priorities } = this
    const last = cells.length - 1
    if (last < 0) return -1
    const top = cells[0]
    let slot = 0
    for (let child = 1; child < last; child = 2 * slot + 1) {
      if (child + 1 < last && priorities[child + 1] < priorities[child]) child++
      if (priorities[child] >= priorities[last]) break
      cells[slot] = cells[child]
      priorities[slot] = priorities[child]
      slot = child
    }
    cells[slot] = cells[last]
    priorities[slot] = priorities[last]
    cells.pop()
    priorities.pop()
    return top
  }
}
