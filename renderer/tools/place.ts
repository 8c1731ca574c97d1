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
import { t } from '../session/stores/app'
import { begin, currentLevel } from '../session/stores/document'
import { facingToward } from '../editing/handles'
import { isEditable } from '../session/stores/layers'
import { selectItem, soleSelected } from '../session/stores/selection'
import { toolState } from '../session/stores/tools'
import { byCell, dragHandle, dragScenarioPlayer, grab } from './dragging'
import { handleAt, hitsAt } from './picking'
import { oneCell } from './shapes'
import { editing, mayEdit, type Gesture, type Hover, type Pointer, type Tool } from './tool'

type Fields<Table extends ObjectTable> = Omit<ItemInput<Table>, 'id' | 'name'>

/** The pointer must leave the cell by this much before a drag counts as turning. */
const TURN_DISTANCE = 0.8

const ownHit = (table: ObjectTable, { point }: Pointer): ReturnType<typeof hitsAt>[number] | undefined =>
  hitsAt(point).find((hit) => hit.table === table)

const hoverFor =
  (table: ObjectTable) =>
  (pointer: Pointer): Hover =>
    handleAt(pointer.point) ? { cursor: 'grab' } : ownHit(table, pointer) ? { cursor: 'move' } : oneCell(pointer)

/** A press places an object, and a drag goes on shaping it. A press on one of the same kind picks that up instead. */
function placingTool<Table extends Exclude<ObjectTable, 'markers' | 'patrolRoutes'>>(
  table: Table,
  start: (cell: Cell) => (pointer: Pointer) => Fields<Table>,
  prepare?: (draft: Draft, pointer: Pointer) => void,
): Tool {
  return {
    hover: hoverFor(table),
    press(pointer): Gesture | undefined {
      const level = currentLevel()
      const [handle, hit] = [handleAt(pointer.point), ownHit(table, pointer)]
      if (handle) return dragHandle(handle)
      if (hit) return grab(hit, pointer)
      if (!isOnMap(level, pointer.cell) || !mayEdit(table, t(`table.${table}`))) return undefined
      const identity = { id: newId(), name: numberedName(t(`kind.${table}`), level[table].values()) }
      const shape = start(pointer.cell)
      const transaction = begin('edit.place')
      const place = (at: Pointer): boolean =>
        transaction.replace((draft) => {
          prepare?.(draft, at)
          draft.put(table, { ...identity, ...shape(at) } as ItemInput<Table>)
        })
      if (place(pointer)) selectItem(table, identity.id)
      return editing(transaction, place)
    },
  }
}

const draggedFacing = (cell: Cell, { point }: Pointer, otherwise: number): number =>
  distance(centreOf(cell), point) < TURN_DISTANCE ? otherwise : facingToward(cell, point)

/** Toward a wall or low wall beside the cell, which is nearly always what is meant. */
function facingShelter([x, y]: Cell): number {
  const level = currentLevel()
  const [terrains, cells] = [terrainsByCode(level), gridOf(level, TERRAIN_GRID)]
  const sides = STEP_X.map((dx, step): Cell => [x + dx, y + STEP_Y[step]])
  const shelter = sides.find((side) => isOnMap(level, side) && terrains[cells[cellIndex(level, side)]].blocked)
  return shelter ? facingToward([x, y], centreOf(shelter)) : 0
}

export const cover = placingTool('coverPoints', (cell) => (pointer) => ({
  cell,
  facing: draggedFacing(cell, pointer, facingShelter(cell)),
}))

/** An NPC that is placed on a route, or while one is selected, walks it. */
export const npc = placingTool('npcs', (cell) => {
  const level = currentLevel()
  const hit = hitsAt(centreOf(cell)).find(({ table }) => table === 'patrolRoutes')
  const route = level.patrolRoutes.get(hit?.item.id ?? '') ?? soleSelected('patrolRoutes')
  const gaps = route?.waypoints.map((waypoint) => distance(centreOf(waypoint.cell), centreOf(cell))) ?? []
  const startWaypoint = Math.max(0, gaps.indexOf(Math.min(...gaps)))
  const ahead = route?.waypoints.slice(startWaypoint).find((waypoint) => !sameCell(waypoint.cell, cell))
  const traits = npcTraitsSchema.parse(level.presets.get(toolState().presetId) ?? {})
  const facing = ahead ? facingToward(cell, centreOf(ahead.cell)) : 0
  return (pointer) => ({
    ...traits,
    cell,
    routeId: route?.id ?? null,
    startWaypoint,
    facing: draggedFacing(cell, pointer, facing),
  })
})

function cutDoorway(draft: Draft, { mapCell }: Pointer): void {
  const { level } = draft
  const { blocked } = terrainsByCode(level)[gridOf(level, TERRAIN_GRID)[cellIndex(level, mapCell)]]
  if (blocked && isEditable(TERRAIN_GRID))
    draft.paint(TERRAIN_GRID, (set) => set(...mapCell, terrainCode(floorTerrain(level))))
}

export const door = placingTool(
  'doors',
  () =>
    ({ mapCell }) => ({ cell: mapCell }),
  cutDoorway,
)

export const link = placingTool('links', (from) => ({ mapCell }) => {
  // A plain click still gives two ends to take hold of.
  const aside: Cell = [from[0] + 3 < currentLevel().width ? from[0] + 3 : Math.max(0, from[0] - 3), from[1]]
  return { from, to: sameCell(from, mapCell) ? aside : mapCell }
})

export const zone = placingTool('zones', (corner) => ({ mapCell }) => {
  const { x, y, width, height } = rectBetween(corner, mapCell)
  return { cell: [x, y] as Cell, width, height }
})

/** Moves the first marker of the role, or adds one if there is none. */
const markerTool = (role: Marker['role']): Tool => ({
  hover: oneCell,
  press(pointer) {
    const scenarioDrag = role === 'player' ? dragScenarioPlayer(pointer) : undefined
    if (scenarioDrag || !mayEdit('markers', t('table.markers'))) return scenarioDrag
    const marker = markerOf(currentLevel(), role) ?? { id: newId(), name: t(`role.${role}`), role }
    const transaction = begin('edit.place')
    const moveTo = (cell: Cell): boolean => transaction.replace((draft) => draft.put('markers', { ...marker, cell }))
    moveTo(pointer.mapCell)
    // The selected NPC stays selected, so that its outcome can be watched as the player moves.
    if (!soleSelected('npcs')) selectItem('markers', marker.id)
    return editing(transaction, byCell(pointer.mapCell, moveTo))
  },
})

export const player = markerTool('player')
export const goal = markerTool('goal')
