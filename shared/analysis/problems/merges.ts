import { cellAt, clampCell, type Cell } from '../../grid/cell'
import {
  byId,
  gridOf,
  tableOf,
  TABLES,
  TERRAIN_GRID,
  terrainCode,
  type Item,
  type Level,
  type TableName,
} from '../../model/level'
import { cellsOfItem, cellsOffMap } from '../../model/off-map'
import { allObjects, cellsOf, uniqueKeyOf, type Placed } from '../../model/placement'
import { repairsOf, type Repair } from '../../model/repairs'
import { message, type Message } from '../../text/message'
import type { Survey } from './survey'
import type { Problem } from './types'

/** `accept` labels the fix, which leaves the item as it now is. */
type Finding = Pick<Problem, 'severity' | 'code' | 'message'> & { cell?: Cell; accept: Message }

function firstCellOf(level: Level, terrainId: string): Cell | undefined {
  const terrain = level.terrains.get(terrainId)
  const index = terrain ? gridOf(level, TERRAIN_GRID).indexOf(terrainCode(terrain)) : -1
  return index < 0 ? undefined : cellAt(level, index)
}

/** Undefined once an edit has dealt with it. */
function findingOf(level: Level, table: TableName, item: Item, repair: Repair): Finding | undefined {
  const { name } = item
  const accept = message('problem.fix.accept')
  const other = 'otherId' in repair ? tableOf(level, table).get(repair.otherId) : undefined
  switch (repair.type) {
    case 'offMap': {
      const own = cellsOffMap(level, table, item).at(0)
      if (!own) return undefined
      const text = message('problem.offMap', { name, x: own[0], y: own[1], width: level.width, height: level.height })
      const cell = clampCell(level, own)
      const keep = message('problem.fix.keepAt', { x: cell[0], y: cell[1] })
      return { severity: 'error', code: 'off-map', message: text, cell, accept: keep }
    }
    case 'paintOffMap': {
      const text = message('problem.paintOffMap', { name })
      return { severity: 'warning', code: 'off-map', message: text, accept: message('problem.fix.discardPaint') }
    }
    case 'otherSize':
      return { severity: 'warning', code: 'layer-size', message: message('problem.layerSize', { name }), accept }
    case 'sameId': {
      if (!other) return undefined
      const text = message('problem.sameId', { name, other: other.name })
      const cell = cellsOfItem(table, item).at(0)
      return { severity: 'warning', code: 'same-id', message: text, cell, accept: message('problem.fix.keepBoth') }
    }
    case 'sameSymbol': {
      if (!other) return undefined
      const text = message('problem.sameSymbol', { name, other: other.name })
      const cell = firstCellOf(level, other.id)
      return { severity: cell ? 'error' : 'warning', code: 'same-symbol', message: text, cell, accept }
    }
    case 'madeUp': {
      const cell = table === 'terrains' ? firstCellOf(level, item.id) : undefined
      const text = message(table === 'terrains' ? 'problem.madeUpTerrain' : 'problem.madeUp', { name })
      return { severity: 'error', code: 'missing-definition', message: text, cell, accept }
    }
  }
}

/** What the reader had to repair in the level's file. */
export function* repairProblems({ level }: Survey): Generator<Problem> {
  for (const table of TABLES) {
    for (const item of byId<Item>(tableOf(level, table))) {
      for (const repair of repairsOf(item)) {
        const finding = findingOf(level, table, item, repair)
        if (!finding) continue
        const { accept, cell = null, ...problem } = finding
        const subject = { table, id: item.id }
        const action = { type: 'acceptRepair', ...subject, repair: repair.type } as const
        yield { ...problem, cell, subject, fix: { label: accept, action } }
      }
    }
  }
}

/** A second player or goal, as when two people each place one. */
export function* surplusProblems({ level }: Survey): Generator<Problem> {
  const firsts = new Map<string, Placed>()
  for (const placed of allObjects(level)) {
    const key = uniqueKeyOf(placed)
    if (key === undefined) continue
    const first = firsts.get(key)
    if (!first) {
      firsts.set(key, placed)
      continue
    }
    const [x, y] = cellsOf(first)[0]
    const subject = { table: placed.table, id: placed.item.id }
    yield {
      severity: 'warning',
      code: 'one-too-many',
      message: message('problem.oneTooMany', { name: placed.item.name, other: first.item.name, x, y }),
      cell: cellsOf(placed)[0],
      subject,
      fix: { label: message('problem.fix.remove'), action: { type: 'remove', ...subject } },
    }
  }
}
