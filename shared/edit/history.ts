import { newId } from '../model/ids'
import type { Level } from '../model/level'
import type { MessageKey } from '../text/message'
import { catchUp, type Edited } from './draft'
import { applyPatch, type Change, type Patch } from './patch'

export const MOST_STEPS = 500
export const MOST_BYTES = 128 * 1024 * 1024
const BYTES_PER_ITEM = 500

interface Step {
  label: MessageKey
  /** Leads to `state`, from the state on the other side of this step. */
  patch: Patch
  state: string
  bytes: number
  mergeKey?: string
}

function bytesOf(change: Change): number {
  if (change.type === 'cells') return change.runs.byteLength + change.values.byteLength + BYTES_PER_ITEM
  if (change.type === 'grids') return [...change.grids.values()].reduce((sum, grid) => sum + (grid?.length ?? 0), 0)
  return BYTES_PER_ITEM * (change.type === 'items' ? change.items.size : 1)
}

const patchBytes = (patch: Patch): number => patch.reduce((sum, change) => sum + bytesOf(change), 0)

/** Undo and redo. The oldest steps are forgotten once there are too many or they hold too much. */
export class History {
  private readonly undoable: Step[] = []
  private readonly redoable: Step[] = []

  /** `state` names the level as it stands, and comes back when undo or redo returns there. */
  constructor(public state: string) {}

  get undoLabel(): MessageKey | undefined {
    return this.undoable.at(-1)?.label
  }

  get redoLabel(): MessageKey | undefined {
    return this.redoable.at(-1)?.label
  }

  /** Edits in a row with the same `mergeKey`, as from one drag of a slider, make one step. */
  record(label: MessageKey, inverse: Patch, mergeKey?: string): void {
    const last = this.undoable.at(-1)
    if (last && mergeKey !== undefined && last.mergeKey === mergeKey) {
      last.patch = [...inverse, ...last.patch]
      last.bytes += patchBytes(inverse)
    } else {
      this.undoable.push({ label, patch: inverse, state: this.state, bytes: patchBytes(inverse), mergeKey })
    }
    this.redoable.length = 0
    this.state = newId()
    let bytes = this.undoable.reduce((sum, step) => sum + step.bytes, 0)
    while (this.undoable.length > MOST_STEPS || (bytes > MOST_BYTES && this.undoable.length > 1)) {
      bytes -= this.undoable.shift()?.bytes ?? 0
    }
  }

  undo(level: Level): Edited | undefined {
    return this.cross(level, this.undoable, this.redoable)
  }

  redo(level: Level): Edited | undefined {
    return this.cross(level, this.redoable, this.undoable)
  }

  /** Forgets each step that could no longer be taken, and all that lie beyond it. */
  forget(isImpossible: (change: Change) => boolean): void {
    for (const steps of [this.undoable, this.redoable]) {
      steps.splice(0, steps.findLastIndex(({ patch }) => patch.some(isImpossible)) + 1)
    }
  }

  private cross(level: Level, from: Step[], to: Step[]): Edited | undefined {
    const step = from.pop()
    if (!step) return undefined
    const applied = applyPatch(level, step.patch)
    to.push({ label: step.label, patch: applied.inverse, state: this.state, bytes: patchBytes(applied.inverse) })
    this.state = step.state
    // The step knows nothing of what other windows have done to the project since.
    const caught = catchUp(applied.level)
    return {
      level: caught.level,
      patch: [...step.patch, ...caught.patch],
      inverse: [...caught.inverse, ...applied.inverse],
    }
  }
}
