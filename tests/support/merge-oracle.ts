import type { Cell } from '@shared/grid/cell'
import { TABLES, type Level } from '@shared/model/level'
import type { TreeNode } from '@shared/model/schema'

// What a merge should give, worked out from the three levels in memory, with nothing of the file's reader or writer.
// A level is a set of facts, and each fact comes from the side that changed it.

export type Facts = Map<string, string>

/** A level, and how far its resizes have moved what was on the base's map. */
export interface Version {
  level: Level
  shift: Cell
}

const CELL_KEYS = ['cell', 'from', 'to', 'playerStart']
const LIST_KEYS = ['waypoints', 'playerPath', 'events', 'expectations']

/** Places are in the base's coordinates. A cell of floor or of no cost is no fact. */
export function factsOf({ level, shift: [dx, dy] }: Version): Facts {
  const facts: Facts = new Map()
  const inBase = (key: string, value: unknown) => {
    if (CELL_KEYS.includes(key) && Array.isArray(value)) return [value[0] - dx, value[1] - dy]
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
  }
  const note = (key: string, value: unknown) => facts.set(key, JSON.stringify(value, inBase))
  const noteNode = (owner: string, { children, ...node }: TreeNode) => {
    note(`${owner} node ${node.id}`, node)
    note(
      `${owner} under ${node.id}`,
      children.map(({ id }) => id),
    )
    children.forEach((child) => noteNode(owner, child))
  }
  note('extent', [-dx, -dy, level.width, level.height])
  const { corner, reference, ...settings } = level.settings
  for (const [key, value] of Object.entries(settings)) note(`settings ${key}`, value)
  if (reference) note('settings reference', { ...reference, x: reference.x - dx, y: reference.y - dy })
  for (const table of TABLES) {
    for (const [id, item] of level[table]) {
      // A symbol is only how a file spells a terrain.
      const { symbol, repairs, root, ...values }: Record<string, unknown> = { ...item }
      if (root) noteNode(`${table} ${id}`, root as TreeNode)
      for (const key of LIST_KEYS.filter((each) => each in values)) {
        ;(values[key] as object[]).forEach((entry, index) => note(`${table} ${id} ${key} ${index}`, entry))
        values[key] = undefined
      }
      note(`${table} ${id} values`, values)
    }
  }
  const terrainIds = new Map(Array.from(level.terrains.values(), ({ id, symbol }) => [symbol.charCodeAt(0), id]))
  for (const [id, cells] of level.grids) {
    cells.forEach((value, index) => {
      const held = id === 'terrain' ? terrainIds.get(value) : value
      if (held === 0 || held === level.settings.floorTerrainId) return
      note(`cell ${id} ${(index % level.width) - dx},${Math.floor(index / level.width) - dy}`, held ?? 'no terrain')
    })
  }
  return facts
}

/** The facts of both edits together, where one that they change in different ways is a clash. */
export function bothApplied(base: Facts, ours: Facts, theirs: Facts): Facts {
  const merged: Facts = new Map()
  for (const key of new Set([...base.keys(), ...ours.keys(), ...theirs.keys()])) {
    const [was, mine, other] = [base, ours, theirs].map((facts) => facts.get(key))
    const value = mine === was ? other : other === was || other === mine ? mine : 'a clash'
    if (value !== undefined) merged.set(key, value)
  }
  return merged
}

export const differingFacts = (a: Facts, b: Facts): string[] =>
  [...new Set([...a.keys(), ...b.keys()])].filter((key) => a.get(key) !== b.get(key))
