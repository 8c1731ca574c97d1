import { centreOf, rectBetween, type Cell } from '@shared/grid/cell'
import { floorTerrain } from '@shared/model/level'
import type { CoverPoint, Link } from '@shared/model/schema'
import { handleReach } from '../../editing/handles'
import type { Session } from '../../session/session'
import { INK } from '../colors'
import type { Painter } from '../painter'
import { shortName, type Pen } from '../pen'

const RADIANS = Math.PI / 180
const DIAMOND: Cell[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
]
const SHIELD: Cell[] = [
  [0.8, -0.85],
  [0.8, 0.85],
  [-0.2, 0.8],
  [-1, 0],
  [-0.2, -0.8],
]

export const paintZones: Painter = (session, pen) => {
  if (!session.layers.isShown('zones')) return
  for (const {
    cell: [x, y],
    width,
    height,
    color,
    name,
  } of session.level.zones.values()) {
    pen.rect({ x, y, width, height }).fill(color, 0.1)
    pen.stroke({ color, width: 1.5, dash: [6, 4] })
    if (session.app.preferences.showLabels && width * pen.scale > 40)
      pen.label({ x: x + width / 2, y }, shortName(name), { color, offset: 11 })
  }
}

function drawCover(session: Session, pen: Pen, cover: CoverPoint): void {
  const { cell, facing, arc } = cover
  const centre = centreOf(cell)
  const { context } = pen
  const reach =
    session.selection.sole('coverPoints') === cover ? handleReach(session) * 1.4 * pen.scale : pen.scale * 0.95
  if (reach >= 6) {
    context.beginPath()
    context.arc(pen.x(centre.x), pen.y(centre.y), reach, (facing - arc / 2) * RADIANS, (facing + arc / 2) * RADIANS)
    pen.stroke({ color: INK.cover, width: 1.5 })
    context.lineTo(pen.x(centre.x), pen.y(centre.y))
    pen.fill(INK.cover, 0.18)
  }
  pen.shape(centre, facing, pen.sized(0.28, 4), SHIELD).solid(INK.cover)
}

export const paintCover: Painter = (session, pen) => {
  if (!session.layers.isShown('coverPoints')) return
  for (const cover of session.level.coverPoints.values())
    if (pen.shows(centreOf(cover.cell), 3)) drawCover(session, pen, cover)
}

function drawLink(pen: Pen, { from, to, bothWays }: Link, isOn: boolean): void {
  const [start, end] = [centreOf(from), centreOf(to)]
  const color = isOn ? INK.link : '#8b909b'
  const toward = (share: number): typeof start => ({
    x: start.x + (end.x - start.x) * share,
    y: start.y + (end.y - start.y) * share,
  })
  pen.line([start, end], { color, width: 1.5, dash: isOn ? [7, 4] : [2, 6] })
  pen.arrowhead(toward(0.65), start, color, 6)
  if (bothWays) pen.arrowhead(toward(0.35), end, color, 6)
  for (const centre of [start, end]) {
    pen.shape(centre, 0, pen.sized(0.44, 6), DIAMOND).solid(color)
    pen.circle(centre, pen.sized(0.12, 1.5)).fill(INK.dark)
  }
}

/** Doors, links and rubble, as they stand at the tick that is shown. */
export const paintFittings: Painter = (session, pen) => {
  const level = session.level
  const { frame, playback } = session.live.state
  const played = playback ? frame : null
  for (const cell of played?.destroyed ?? []) {
    pen.rect(rectBetween(cell, cell)).fill(floorTerrain(level).color)
    for (const [dx, dy] of [
      [0.25, 0.3],
      [0.7, 0.45],
      [0.4, 0.75],
    ])
      pen.circle({ x: cell[0] + dx, y: cell[1] + dy }, pen.scale * 0.08).fill(INK.casing)
  }
  for (const {
    id,
    cell: [x, y],
    open,
  } of session.layers.isShown('doors') ? level.doors.values() : []) {
    const isOpen = played ? !played.closedDoors.includes(id) : open
    pen.rect({ x: x + 0.08, y: y + 0.08, width: 0.84, height: 0.84 })
    if (isOpen) pen.stroke({ color: INK.door, width: 1.75, dash: [4, 3] })
    else pen.solid(INK.door)
    if (!isOpen) pen.circle({ x: x + 0.7, y: y + 0.52 }, pen.scale * 0.07).fill(INK.dark)
  }
  for (const link of session.layers.isShown('links') ? level.links.values() : [])
    drawLink(pen, link, played ? !played.disabledLinks.includes(link.id) : link.enabled)
}

export const paintGoal: Painter = (session, pen) => {
  for (const { role, cell } of session.layers.isShown('markers') ? session.level.markers.values() : []) {
    if (role !== 'goal') continue
    const star = Array.from({ length: 10 }, (_, corner): Cell => {
      const reach = corner % 2 ? 0.45 : 1
      return [reach * Math.cos(corner * 36 * RADIANS), reach * Math.sin(corner * 36 * RADIANS)]
    })
    pen.shape(centreOf(cell), -90, pen.sized(0.55, 8), star).solid(INK.player)
  }
}
