import type { Draft } from '@shared/edit/draft'
import { cellIndex, centreOf, distance, isOnMap, rectBetween, sameCell, type Cell } from '@shared/grid/cell'
import { newId, numberedName } from '@shared/model/ids'
import {
  floorTerrain,
  gridOf,
  markerOf,
  TERRAIN_GRID,
  terrainCode,
  terrainsByCode,
  type ItemInput,
  type ObjectTable,
} from '@shared/model/level'
import { npcTraitsSchema, type Marker } from '@shared/model/schema'
import { STEP_X, STEP_Y } from '@shared/navigation/route'
import { facingToward } from '../editing/handles'
import { t } from '../session/language'
import type { Session } from '../session/session'
import type { Gesture, Pointer } from '../session/stores/pointer'
import { byCell, dragHandle, dragScenarioPlayer, grab } from './dragging'
import { handleAt, hitsAt, type Hit } from './picking'
import { editing, hoverOneCell, mayEdit, oneCell, type Hover, type Tool } from './tool'

type Fields<Table extends ObjectTable> = Omit<ItemInput<Table>, 'id' | 'name'>

/** The pointer must leave the cell by this much before a drag counts as turning. */
const TURN_DISTANCE = 0.8

const ownHit = (session: Session, table: ObjectTable, { point }: Pointer): Hit | undefined =>
  hitsAt(session, point).find((hit) => hit.table === table)

const hoverFor =
  (table: ObjectTable) =>
  (session: Session, pointer: Pointer): Hover =>
    handleAt(session, pointer.point)
      ? { cursor: 'grab' }
      : ownHit(session, table, pointer)
        ? { cursor: 'move' }
        : oneCell(pointer)

/** A press places an object, and a drag goes on shaping it. A press on one of the same kind picks that up instead. */
function placingTool<Table extends Exclude<ObjectTable, 'markers' | 'patrolRoutes'>>(
  table: Table,
  start: (session: Session, cell: Cell) => (pointer: Pointer) => Fields<Table>,
  prepare?: (session: Session, draft: Draft, pointer: Pointer) => void,
): Tool {
  return {
    hover: hoverFor(table),
    press(session, pointer): Gesture | undefined {
      const level = session.level
      const [handle, hit] = [handleAt(session, pointer.point), ownHit(session, table, pointer)]
      if (handle) return dragHandle(session, handle)
      if (hit) return grab(session, hit, pointer)
      if (!isOnMap(level, pointer.cell) || !mayEdit(session, table, t(`table.${table}`))) return undefined
      const identity = { id: newId(), name: numberedName(t(`kind.${table}`), level[table].values()) }
      const shape = start(session, pointer.cell)
      const transaction = session.document.begin('edit.place')
      const place = (at: Pointer): boolean =>
        transaction.replace((draft) => {
          prepare?.(session, draft, at)
          draft.put(table, { ...identity, ...shape(at) } as ItemInput<Table>)
        })
      if (place(pointer)) session.selection.selectItem(table, identity.id)
      return editing(transaction, place)
    },
  }
}

const draggedFacing = (cell: Cell, { point }: Pointer, otherwise: number): number =>
  distance(centreOf(cell), point) < TURN_DISTANCE ? otherwise : facingToward(cell, point)

/** Toward a wall or low wall beside the cell, which is nearly always what is meant. */
function facingShelter(session: Session, [x, y]: Cell): number {
  const level = session.level
  const [terrains, cells] = [terrainsByCode(level), gridOf(level, TERRAIN_GRID)]
  const sides = STEP_X.map((dx, step): Cell => [x + dx, y + STEP_Y[step]])
  const shelter = sides.find((side) => isOnMap(level, side) && terrains[cells[cellIndex(level, side)]].blocked)
  return shelter ? facingToward([x, y], centreOf(shelter)) : 0
}

export const cover = placingTool('coverPoints', (session, cell) => (pointer) => ({
  cell,
  facing: draggedFacing(cell, pointer, facingShelter(session, cell)),
}))

/** An NPC that is placed on a route, or while one is selected, walks it. */
export const npc = placingTool('npcs', (session, cell) => {
  const level = session.level
  const hit = hitsAt(session, centreOf(cell)).find(({ table }) => table === 'patrolRoutes')
  const route = level.patrolRoutes.get(hit?.item.id ?? '') ?? session.selection.sole('patrolRoutes')
  const gaps = route?.waypoints.map((waypoint) => distance(centreOf(waypoint.cell), centreOf(cell))) ?? []
  const startWaypoint = Math.max(0, gaps.indexOf(Math.min(...gaps)))
  const ahead = route?.waypoints.slice(startWaypoint).find((waypoint) => !sameCell(waypoint.cell, cell))
  const traits = npcTraitsSchema.parse(level.presets.get(session.tools.state.presetId) ?? {})
  const facing = ahead ? facingToward(cell, centreOf(ahead.cell)) : 0
  return (pointer) => ({
    ...traits,
    cell,
    routeId: route?.id ?? null,
    startWaypoint,
    facing: draggedFacing(cell, pointer, facing),
  })
})

function cutDoorway(session: Session, draft: Draft, { mapCell }: Pointer): void {
  const { level } = draft
  const { blocked } = terrainsByCode(level)[gridOf(level, TERRAIN_GRID)[cellIndex(level, mapCell)]]
  if (blocked && session.layers.isEditable(TERRAIN_GRID))
    draft.paint(TERRAIN_GRID, (set) => set(...mapCell, terrainCode(floorTerrain(level))))
}

export const door = placingTool(
  'doors',
  () =>
    ({ mapCell }) => ({ cell: mapCell }),
  cutDoorway,
)

export const link = placingTool('links', (session, from) => ({ mapCell }) => {
  // A plain click still gives two ends to take hold of.
  const aside: Cell = [from[0] + 3 < session.level.width ? from[0] + 3 : Math.max(0, from[0] - 3), from[1]]
  return { from, to: sameCell(from, mapCell) ? aside : mapCell }
})

export const zone = placingTool('zones', (_session, corner) => ({ mapCell }) => {
  const { x, y, width, height } = rectBetween(corner, mapCell)
  return { cell: [x, y] as Cell, width, height }
})

/** Moves the first marker of the role, or adds one if there is none. */
const markerTool = (role: Marker['role']): Tool => ({
  hover: hoverOneCell,
  press(session, pointer) {
    const scenarioDrag = role === 'player' ? dragScenarioPlayer(session, pointer) : undefined
    if (scenarioDrag || !mayEdit(session, 'markers', t('table.markers'))) return scenarioDrag
    const marker = markerOf(session.level, role) ?? { id: newId(), name: t(`role.${role}`), role }
    const transaction = session.document.begin('edit.place')
    const moveTo = (cell: Cell): boolean => transaction.replace((draft) => draft.put('markers', { ...marker, cell }))
    moveTo(pointer.mapCell)
    // The selected NPC stays selected, so that its outcome can be watched as the player moves.
    if (!session.selection.sole('npcs')) session.selection.selectItem('markers', marker.id)
    return editing(transaction, byCell(pointer.mapCell, moveTo))
  },
})

export const player = markerTool('player')
export const goal = markerTool('goal')
