import { cellIndex, centreOf, isOnMap, rectBetween, type Cell } from '@shared/grid/cell'
import { floorTerrain } from '@shared/model/level'
import type { CoverPoint, Link } from '@shared/model/schema'
import { message } from '@shared/text/message'
import { preferences, t } from '../../session/stores/app'
import { currentLevel } from '../../session/stores/document'
import { handleReach } from '../../editing/handles'
import { isShown } from '../../session/stores/layers'
import { liveStore } from '../../session/stores/live'
import { soleSelected } from '../../session/stores/selection'
import { INK } from '../colors'
import { shortName, type Painter, type Pen } from '../pen'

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

export const paintZones: Painter = (pen) => {
  if (!isShown('zones')) return
  for (const {
    cell: [x, y],
    width,
    height,
    color,
    name,
  } of currentLevel().zones.values()) {
    pen.rect({ x, y, width, height }).fill(color, 0.1)
    pen.stroke({ color, width: 1.5, dash: [6, 4] })
    if (preferences().showLabels && width * pen.scale > 40)
      pen.label({ x: x + width / 2, y }, shortName(name), { color, offset: 11 })
  }
}

function drawCover(pen: Pen, cover: CoverPoint): void {
  const { cell, facing, arc } = cover
  const centre = centreOf(cell)
  const { context } = pen
  const reach = soleSelected('coverPoints') === cover ? handleReach() * 1.4 * pen.scale : pen.scale * 0.95
  if (reach >= 6) {
    context.beginPath()
    context.arc(pen.x(centre.x), pen.y(centre.y), reach, (facing - arc / 2) * RADIANS, (facing + arc / 2) * RADIANS)
    pen.stroke({ color: INK.cover, width: 1.5 })
    context.lineTo(pen.x(centre.x), pen.y(centre.y))
    pen.fill(INK.cover, 0.18)
  }
  pen.shape(centre, facing, pen.sized(0.28, 4), SHIELD).solid(INK.cover)
}

export const paintCover: Painter = (pen) => {
  if (!isShown('coverPoints')) return
  for (const cover of currentLevel().coverPoints.values()) if (pen.shows(centreOf(cover.cell), 3)) drawCover(pen, cover)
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
export const paintFittings: Painter = (pen) => {
  const level = currentLevel()
  const { frame, playback } = liveStore.getState()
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
  } of isShown('doors') ? level.doors.values() : []) {
    const isOpen = played ? !played.closedDoors.includes(id) : open
    pen.rect({ x: x + 0.08, y: y + 0.08, width: 0.84, height: 0.84 })
    if (isOpen) pen.stroke({ color: INK.door, width: 1.75, dash: [4, 3] })
    else pen.solid(INK.door)
    if (!isOpen) pen.circle({ x: x + 0.7, y: y + 0.52 }, pen.scale * 0.07).fill(INK.dark)
  }
  for (const link of isShown('links') ? level.links.values() : [])
    drawLink(pen, link, played ? !played.disabledLinks.includes(link.id) : link.enabled)
}

export const paintGoal: Painter = (pen) => {
  for (const { role, cell } of isShown('markers') ? currentLevel().markers.values() : []) {
    if (role !== 'goal') continue
    const star = Array.from({ length: 10 }, (_, corner): Cell => {
      const reach = corner % 2 ? 0.45 : 1
      return [reach * Math.cos(corner * 36 * RADIANS), reach * Math.sin(corner * 36 * RADIANS)]
    })
    pen.shape(centreOf(cell), -90, pen.sized(0.55, 8), star).solid(INK.player)
  }
}

/** The chosen scenario's player path and the places of its events. */
export const paintScenario: Painter = (pen) => {
  const { scenarioId, playback, frame } = liveStore.getState()
  const scenario = currentLevel().scenarios.get(scenarioId ?? '')
  if (!scenario || playback) return
  const steps = scenario.playerPath.map(({ cell }) => centreOf(cell))
  pen.line([...(frame?.player ? [frame.player] : []), ...steps], { color: INK.player, width: 1.5, dash: [2, 5] })
  steps.forEach((step, index) => {
    const isStop = steps.length <= 12 || scenario.playerPath[index].wait > 0
    pen.circle(step, isStop ? 7 : 2).fill(INK.player)
    if (isStop) pen.text(step, String(index + 1), 9, INK.dark)
  })
  for (const event of scenario.events) {
    if (!('cell' in event) || event.type === 'goTo') continue
    pen
      .circle(centreOf(event.cell), 'radius' in event ? event.radius * pen.scale : 6)
      .stroke({ color: INK.light, width: 1, dash: [3, 3] })
    pen.label(centreOf(event.cell), t('canvas.event', { type: message(`event.${event.type}`), seconds: event.at }), {
      offset: -16,
    })
  }
}

export const paintProblems: Painter = (pen) => {
  const marked = new Set<number>()
  for (const { cell, severity } of liveStore.getState().problems) {
    if (
      !cell ||
      !isOnMap(currentLevel(), cell) ||
      marked.has(cellIndex(currentLevel(), cell)) ||
      !pen.shows(centreOf(cell))
    )
      continue
    marked.add(cellIndex(currentLevel(), cell))
    const offset = pen.sized(0.45, 7) / pen.scale
    const corner = { x: cell[0] + 0.5 + offset, y: cell[1] + 0.5 - offset }
    pen
      .shape(corner, -90, 7, [
        [1.1, 0],
        [-0.75, 1],
        [-0.75, -1],
      ])
      .solid(severity === 'error' ? INK.fault : INK.warning)
    pen.text(corner, '!', 9, INK.dark)
  }
}
