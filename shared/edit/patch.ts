import {
  gridOf,
  tableOf,
  type Grids,
  type Item,
  type Level,
  type Project,
  type ProjectLink,
  type TableName,
} from '../model/level'
import { applyShared, undoing, type SharedChange } from '../model/project/changes'
import type { Settings } from '../model/schema'
import { type CellsChange } from './cells-change'

export type Change =
  | CellsChange
  /** Null removes an item. */
  | { type: 'items'; table: TableName; items: ReadonlyMap<string, Item | null> }
  | { type: 'settings'; settings: Settings }
  /** Sets the size, and adds, replaces or (with null) removes whole grids. */
  | { type: 'grids'; width: number; height: number; grids: ReadonlyMap<string, Uint8Array | null> }
  /** An edit of the level's project. */
  | SharedChange
  /** Sets which parts of the project the level takes, by key. */
  | { type: 'linked'; keys: ReadonlyMap<string, boolean> }
  /** The project as it has come to be elsewhere, which is no edit of it. */
  | { type: 'project'; shared: Project }

export type Patch = readonly Change[]

/** A level that changes are being made to. */
export interface Editable {
  readonly level: Level
  apply(change: Change): void
}

export interface Applied {
  level: Level
  /** The patch that takes the level back. */
  inverse: Patch
}

function applyCells(level: Grids, change: CellsChange): CellsChange {
  const cells = gridOf(level, change.grid)
  const { runs, values } = change
  const previous = new Uint8Array(values.length)
  let offset = 0
  for (let run = 0; run < runs.length; run += 2) {
    for (let index = runs[run], end = index + runs[run + 1]; index < end; index++, offset++) {
      previous[offset] = cells[index]
      cells[index] = values[offset]
    }
  }
  return { ...change, values: previous }
}

/** A copy of the map with the entries set or removed, and the entries that would take it back. */
function swapEntries<T>(
  map: ReadonlyMap<string, T>,
  entries: ReadonlyMap<string, T | null>,
  adopt: (value: T) => T = (value) => value,
): [Map<string, T>, Map<string, T | null>] {
  const next = new Map(map)
  const previous = new Map<string, T | null>()
  for (const [id, value] of entries) {
    previous.set(id, map.get(id) ?? null)
    if (value === null) next.delete(id)
    else next.set(id, adopt(value))
  }
  return [next, previous]
}

type ProjectChange = Extract<Change, { type: 'shared' | 'linked' | 'project' }>

function changeLink(link: ProjectLink, change: ProjectChange): [ProjectLink, Change] {
  if (change.type === 'project')
    return [
      { ...link, shared: change.shared },
      { ...change, shared: link.shared },
    ]
  if (change.type === 'shared') {
    const { project, made } = applyShared(link.shared, [change])
    return [{ ...link, shared: project }, undoing(made).at(0) ?? { ...change, from: null, to: null }]
  }
  const linked = new Set(link.linked)
  for (const [key, isLinked] of change.keys) linked[isLinked ? 'add' : 'delete'](key)
  const keys = new Map(Array.from(change.keys.keys(), (key) => [key, link.linked.has(key)]))
  return [
    { ...link, linked },
    { ...change, keys },
  ]
}

function applyChange(level: Level, change: Change): [Level, Change] {
  switch (change.type) {
    case 'shared':
    case 'linked':
    case 'project': {
      if (!level.project) return [level, change]
      const [project, inverse] = changeLink(level.project, change)
      return [{ ...level, project }, inverse]
    }
    case 'cells':
      return [{ ...level }, applyCells(level, change)]
    case 'settings':
      return [
        { ...level, settings: change.settings },
        { ...change, settings: level.settings },
      ]
    case 'items': {
      const [table, items] = swapEntries<Item>(tableOf(level, change.table), change.items)
      return [
        { ...level, [change.table]: table },
        { ...change, items },
      ]
    }
    case 'grids': {
      // The level's cells change in place, so it must not share them with a patch that is kept.
      const [grids, previous] = swapEntries(level.grids, change.grids, (cells) => cells.slice())
      const inverse: Change = { ...change, width: level.width, height: level.height, grids: previous }
      return [{ ...level, width: change.width, height: change.height, grids }, inverse]
    }
  }
}

/** Undo needs no code for each command: applying a patch yields its inverse. */
export function applyPatch(level: Level, patch: Patch): Applied {
  const inverse: Change[] = []
  for (const change of patch) {
    const [next, undo] = applyChange(level, change)
    level = next
    inverse.push(undo)
  }
  return { level, inverse: inverse.reverse() }
}
