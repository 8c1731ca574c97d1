import { distance, rectHolds, type Cell, type Point } from '@shared/grid/cell'
import type { ObjectTable } from '@shared/model/level'
import { areaOf, eachObjectIn, type Placed } from '@shared/model/placement'
import { tablesBy, VIEWS } from '../objects'
import type { Handle } from '../objects/parts/handles'
import { grabReach, nearTo, type Hit } from '../objects/parts/hits'
import { shownCast } from '../session/cast'
import type { Session } from '../session/session'

const editableTables = (session: Session): ObjectTable[] =>
  tablesBy('picked')
    .filter((table) => session.layers.isEditable(table))
    .reverse()

/** Everything under the point, topmost first. */
export const hitsAt = (session: Session, point: Point): Hit[] =>
  editableTables(session)
    .flatMap((table) => VIEWS[table].pick(session, point))
    .sort((a, b) => Number(a.isOnLine ?? false) - Number(b.isOnLine ?? false))

/** The id of an NPC under the point that a game spawned, and that is therefore no object of the level. */
export function spawnedAt(session: Session, point: Point): string | undefined {
  const npcs = session.layers.isEditable('npcs') ? session.live.state.frame?.npcs : []
  const isNear = nearTo(session, point)
  return npcs?.find((npc) => isNear(npc) && !session.level.npcs.has(npc.id) && shownCast(session).has(npc.id))?.id
}

/** The smallest object that covers the cell, such as a zone. */
export function areaAt(session: Session, cell: Cell): Hit | undefined {
  const covering = editableTables(session)
    .flatMap((table) => eachObjectIn(session.level, table))
    .flatMap((placed) => {
      const area = areaOf(placed)
      return area && rectHolds(area, cell) ? [{ placed, size: area.width * area.height }] : []
    })
  const smallest = covering.sort((a, b) => a.size - b.size).at(0)
  return smallest && { ...smallest.placed, part: null }
}

const handlesOf = <Table extends ObjectTable>(session: Session, { table, item }: Placed<Table>): Handle[] =>
  VIEWS[table].handles?.(session, item) ?? []

/** Handles show with Select, and with the tool that places the object. */
export function selectionHandles(session: Session): Handle[] {
  const { tool } = session.tools
  const placed = session.selection.state.items.length === 1 ? session.selection.objects().at(0) : undefined
  if (!placed || !session.layers.isEditable(placed.table)) return []
  return tool === 'select' || tool in VIEWS[placed.table].tools ? handlesOf(session, placed) : []
}

export const handleAt = (session: Session, point: Point): Handle | undefined =>
  selectionHandles(session).find((handle) => distance(handle, point) <= grabReach(session))
