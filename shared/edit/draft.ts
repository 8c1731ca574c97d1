import { checkLimits } from '../model/check-limits'
import { gridOf, tableOf, itemSchemaOf, type Item, type ItemInput, type Level, type TableName } from '../model/level'
import { parseWith } from '../model/file/text'
import { settingsSchema, type Settings } from '../model/schema'
import { followingTypes, keepingOverrides } from './inheriting'
import { mending } from './mending'
import { applyPatch, type Applied, type Change, type Patch } from './patch'
import { followingProject, uncoveringProject } from './project/following'
import { publishEdits } from './project/publishing'

export type Recipe = (draft: Draft) => void

export interface Edited extends Applied {
  patch: Patch
}

/** Gives each cell to paint its value. Cells off the map are passed over. */
export type Brushwork = (set: (x: number, y: number, value: number) => void) => void

const sameJson = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b)

/** Collects the changes of one edit. Each takes effect on `level` at once, so a recipe can read what it wrote. */
export class Draft {
  readonly patch: Change[] = []
  readonly undoSteps: Change[] = []

  constructor(public level: Level) {}

  apply(change: Change): void {
    const { level, inverse } = applyPatch(this.level, [change])
    this.level = level
    this.patch.push(change)
    this.undoSteps.push(...inverse)
  }

  applyAll(changes: Patch): void {
    for (const change of changes) this.apply(change)
  }

  paint(grid: string, brushwork: Brushwork): void {
    const { width, height } = this.level
    const cells = gridOf(this.level, grid)
    // The cells are written as they come and then put back, so that a cell painted twice is recorded once.
    const firstValues = new Map<number, Uint8Array>()
    let lastRow = -1
    try {
      brushwork((x, y, value) => {
        if (x < 0 || y < 0 || x >= width || y >= height || cells[y * width + x] === value) return
        if (y !== lastRow && !firstValues.has(y)) firstValues.set(y, cells.slice(y * width, (y + 1) * width))
        lastRow = y
        cells[y * width + x] = value
      })
    } finally {
      const runs: number[] = []
      const values = new Uint8Array(firstValues.size * width)
      let count = 0
      let runEnd = -1
      for (const [y, row] of firstValues) {
        for (let x = 0, index = y * width; x < width; x++, index++) {
          if (cells[index] === row[x]) continue
          if (index === runEnd) runs[runs.length - 1]++
          else runs.push(index, 1)
          runEnd = index + 1
          values[count++] = cells[index]
        }
        cells.set(row, y * width)
      }
      if (count > 0) this.apply({ type: 'cells', grid, runs: Uint32Array.from(runs), values: values.slice(0, count) })
    }
  }

  /** Adds or replaces items. Each is validated, so that an edit cannot make a level that would not open. */
  putAll<Table extends TableName>(table: Table, inputs: readonly (ItemInput<Table> | Item<Table>)[]): void {
    const current = tableOf(this.level, table)
    const items = inputs
      .filter((input) => input !== current.get(input.id))
      .map((input) => parseWith(itemSchemaOf(table), input, table))
      .filter((item) => !sameJson(item, current.get(item.id)))
    if (items.length > 0) this.apply({ type: 'items', table, items: new Map(items.map((item) => [item.id, item])) })
  }

  put<Table extends TableName>(table: Table, input: ItemInput<Table> | Item<Table>): void {
    this.putAll(table, [input])
  }

  update<Table extends TableName>(table: Table, id: string, changes: Partial<Item<Table>>): void {
    const item = tableOf(this.level, table).get(id)
    if (item) this.put(table, { ...item, ...changes })
  }

  remove(table: TableName, ...ids: string[]): void {
    const present = ids.filter((id) => this.level[table].has(id))
    if (present.length > 0) this.apply({ type: 'items', table, items: new Map(present.map((id) => [id, null])) })
  }

  updateSettings(changes: Partial<Settings>): void {
    const settings = parseWith(settingsSchema, { ...this.level.settings, ...changes }, 'settings')
    if (!sameJson(settings, this.level.settings)) this.apply({ type: 'settings', settings })
  }
}

/** Makes all the changes that follow from an edit's own. */
function settle(draft: Draft, before: Level): void {
  // Deleting the level's own version of a definition brings back the project's.
  draft.applyAll(uncoveringProject(draft.level))
  checkLimits(draft.level)
  draft.applyAll(mending(draft.level, before))
  publishEdits(draft, before)
  draft.applyAll(keepingOverrides(draft.level, before))
}

/** After changes that were made elsewhere or earlier, brings the level into line with its project and its types. */
export function catchUp(level: Level, changes: Patch = []): Edited {
  const draft = new Draft(level)
  draft.applyAll(changes)
  draft.applyAll(followingProject(draft.level))
  draft.applyAll(followingTypes(draft.level))
  return { level: draft.level, patch: draft.patch, inverse: draft.undoSteps.toReversed() }
}

/** Runs a recipe. It leaves no new reference to nothing, and is within the limits; on failure nothing has changed. */
export function edit(level: Level, recipe: Recipe): Edited {
  const draft = new Draft(level)
  try {
    recipe(draft)
    if (draft.patch.some((change) => change.type !== 'cells')) settle(draft, level)
  } catch (error) {
    applyPatch(draft.level, draft.undoSteps.toReversed())
    throw error
  }
  return { level: draft.level, patch: draft.patch, inverse: draft.undoSteps.toReversed() }
}
