import type { Recipe } from '@shared/edit/draft'
import { updateWaypoint } from '@shared/edit/waypoints'
import { angleOf, directionOf, normalizeDegrees, turnBetween } from '@shared/grid/angles'
import { cellOf, centreOf, clamp, clampCell, distance, type Cell, type Point } from '@shared/grid/cell'
import type { TableName } from '@shared/model/level'
import type { CoverPoint, Npc, Zone } from '@shared/model/schema'
import type { Session } from '../session/session'
import type { ToolName } from '../session/stores/tools'

/** A knob on the selected object that is dragged to turn or size it. */
export interface Handle extends Point {
  /** What it is tied to by a line, if anything. */
  pivot?: Point
  drag: (to: Point) => Recipe
}

const SNAP_DEGREES = 5
/** Handles show with Select, and with the tool that places the object. */
const OWN_TOOLS: Partial<Record<TableName, ToolName>> = {
  npcs: 'npc',
  coverPoints: 'cover',
  zones: 'zone',
  patrolRoutes: 'route',
}

/** The angle from a cell's centre to a point, in round degrees. */
export function facingToward(cell: Cell, { x, y }: Point): number {
  const angle = angleOf(x - cell[0] - 0.5, y - cell[1] - 0.5)
  return normalizeDegrees(Math.round(angle / SNAP_DEGREES) * SNAP_DEGREES)
}

/** In cells: far enough out to grab at any zoom. */
export const handleReach = (session: Session): number => Math.max(1.4, 30 / session.viewport.scale)

function around(cell: Cell, degrees: number, reach: number): Point {
  const { x, y } = directionOf(degrees)
  return { x: cell[0] + 0.5 + x * reach, y: cell[1] + 0.5 + y * reach }
}

const facingHandle = (session: Session, cell: Cell, facing: number, turn: (facing: number) => Recipe): Handle => ({
  ...around(cell, facing, handleReach(session)),
  pivot: centreOf(cell),
  drag: (to) => turn(facingToward(cell, to)),
})

const arcTo = (cell: Cell, facing: number, to: Point): number =>
  clamp(2 * Math.round(Math.abs(turnBetween(facing, facingToward(cell, to)))), SNAP_DEGREES, 360)

function npcHandles(session: Session, { id, cell, facing, sightRange, sightAngle, loseSightRange }: Npc): Handle[] {
  const rangeTo = (to: Point): Partial<Npc> => {
    const range = clamp(Math.round(2 * distance(centreOf(cell), to)) / 2, 0.5, 128)
    return { sightRange: range, loseSightRange: clamp(range + loseSightRange - sightRange, range, 128) }
  }
  return [
    facingHandle(session, cell, facing, (turned) => (draft) => draft.update('npcs', id, { facing: turned })),
    { ...around(cell, facing, sightRange), drag: (to) => (draft) => draft.update('npcs', id, rangeTo(to)) },
    {
      ...around(cell, facing + sightAngle / 2, sightRange),
      pivot: centreOf(cell),
      drag: (to) => (draft) => draft.update('npcs', id, { sightAngle: arcTo(cell, facing, to) }),
    },
  ]
}

const coverHandles = (session: Session, { id, cell, facing, arc }: CoverPoint): Handle[] => [
  facingHandle(session, cell, facing, (turned) => (draft) => draft.update('coverPoints', id, { facing: turned })),
  {
    ...around(cell, facing + arc / 2, handleReach(session) * 1.4),
    drag: (to) => (draft) => draft.update('coverPoints', id, { arc: arcTo(cell, facing, to) }),
  },
]

function zoneHandle(session: Session, { id, cell: [x, y], width, height }: Zone): Handle {
  const sizeTo = (to: Point): Partial<Zone> => {
    const [right, bottom] = clampCell(session.level, cellOf({ x: to.x - 0.5, y: to.y - 0.5 }))
    return { width: Math.max(1, right - x + 1), height: Math.max(1, bottom - y + 1) }
  }
  return { x: x + width, y: y + height, drag: (to) => (draft) => draft.update('zones', id, sizeTo(to)) }
}

export function selectionHandles(session: Session): Handle[] {
  const { items, waypoint: index } = session.selection.state
  const { tool } = session.tools.state
  if (
    items.length !== 1 ||
    !session.layers.isEditable(items[0].table) ||
    (tool !== 'select' && tool !== OWN_TOOLS[items[0].table])
  )
    return []
  const [npc, cover, zone, route] = [
    session.selection.sole('npcs'),
    session.selection.sole('coverPoints'),
    session.selection.sole('zones'),
    session.selection.sole('patrolRoutes'),
  ]
  // In play the NPC has left the place that its handles stand around.
  if (npc) return session.live.state.playback ? [] : npcHandles(session, npc)
  if (cover) return coverHandles(session, cover)
  if (zone) return [zoneHandle(session, zone)]
  const waypoint = index === null ? undefined : route?.waypoints[index]
  // While a route is being drawn, a handle that turns nothing yet would be in the way of the next waypoint.
  if (!route || !waypoint || index === null || (tool === 'route' && waypoint.facing === null)) return []
  return [
    facingHandle(
      session,
      waypoint.cell,
      waypoint.facing ?? 315,
      (facing) => (draft) => updateWaypoint(draft, route.id, index, { facing }),
    ),
  ]
}
