import { drawMarks, inPixelFont, PAPER } from '../../analysis/overlay/marks'
import { outsideOf } from '../../analysis/outside'
import { OUTSIDE_TINT, rgbOf, type Overlay, type OverlayMark } from '../../analysis/overlay/overlay'
import { pixelLettering } from '../../analysis/overlay/pixel-font'
import type { MapPainter } from '../../analysis/overlay/png'
import { Raster } from '../../analysis/overlay/raster'
import { lookOf, opacityOverArt } from '../../analysis/overlay/terrain-looks'
import { centreOf, type Rect } from '../../grid/cell'
import { wholeMap } from '../../grid/mask'
import { floorTerrain, gridOf, TERRAIN_GRID, terrainsByCode, type Level } from '../../model/level'
import { rectOf } from '../../model/objects/area'
import { OBJECT_COLORS } from '../../model/objects/colors'
import { STATES } from '../../model/trees/states'
import { Navigator } from '../../navigation/navigator'
import { patrollersByRoute, planPatrolInSlices } from '../../navigation/patrol'
import { finish } from '../../navigation/slices'
import { CROWD, type Frame } from '../../simulation/frame'
import { preview } from '../../simulation/playback/preview'
import type { Scenario } from '../../model/schema'
import { message } from '../../text/message'
import { translate } from '../../text/translate'
import type { Backdrop } from '../review/contents'
import { drawBackdrop } from './backdrop'

const WALL_EDGE = rgbOf('#c4cdde')
const [CONE_OPACITY, ZONE_OPACITY] = [0.26, 0.18]
/** Pixels a cell from which NPCs are named, and walls have an edge. */
const DETAIL_FROM = 8

function drawCells(raster: Raster, scale: number, level: Level, { cells }: Overlay, hasArt: boolean): void {
  const [terrains, floor] = [terrainsByCode(level), floorTerrain(level)]
  const colors = terrains.map(({ color }) => rgbOf(color))
  const outside = outsideOf(level)
  gridOf(level, TERRAIN_GRID).forEach((code, cell) => {
    const box = {
      x: (cell % level.width) * scale,
      y: Math.floor(cell / level.width) * scale,
      width: scale,
      height: scale,
    }
    raster.box(box, colors[code], hasArt ? opacityOverArt(terrains[code], floor) : 1)
    if (outside?.[cell]) raster.box(box, OUTSIDE_TINT.color, OUTSIDE_TINT.opacity)
    const tint = cells?.tints[cells.values[cell]]
    if (tint) raster.box(box, tint.color, tint.opacity)
  })
}

function drawWallEdges(raster: Raster, scale: number, level: Level): void {
  const [cells, { width }] = [gridOf(level, TERRAIN_GRID), level]
  const walls = terrainsByCode(level).map((terrain) => lookOf(terrain) === 'wall')
  const differ = (a: number, b: number): boolean => walls[cells[a]] !== walls[cells[b]]
  cells.forEach((_, cell) => {
    const [x, y] = [(cell % width) * scale, Math.floor(cell / width) * scale]
    if (x > 0 && differ(cell, cell - 1)) raster.box({ x, y, width: 1, height: scale + 1 }, WALL_EDGE)
    if (y > 0 && differ(cell, cell - width)) raster.box({ x, y, width: scale + 1, height: 1 }, WALL_EDGE)
  })
}

function drawAreas(raster: Raster, scale: number, level: Level, { closedDoors, npcs, cones }: Frame): void {
  const scaled = ({ x, y, width, height }: Rect): Rect => ({
    x: x * scale,
    y: y * scale,
    width: width * scale,
    height: height * scale,
  })
  for (const zone of level.zones.values()) raster.box(scaled(rectOf(zone)), rgbOf(zone.color), ZONE_OPACITY)
  for (const door of level.doors.values())
    raster.box(scaled(rectOf(door)), rgbOf(OBJECT_COLORS.door), closedDoors.includes(door.id) ? 1 : 0.35)
  npcs.forEach(({ state }, index) => {
    const corners = cones.points.subarray(cones.starts[index], cones.starts[index + 1]).map((cells) => cells * scale)
    raster.polygon(corners, rgbOf(STATES[state].color), CONE_OPACITY)
  })
}

function objectMarks(navigator: Navigator): OverlayMark[] {
  const { level } = navigator
  const patrollers = patrollersByRoute(level)
  const routes = [...level.patrolRoutes.values()].flatMap((route) =>
    (patrollers.get(route.id) ?? []).flatMap(
      (patroller) => finish(planPatrolInSlices(navigator, route, patroller)).legs,
    ),
  )
  const spots = (table: 'lamps' | 'props' | 'markers', color: string): OverlayMark[] =>
    [...level[table].values()].map(({ cell }) => ({ type: 'ring', at: centreOf(cell), color: rgbOf(color) }))
  return [
    ...routes.map(({ path }): OverlayMark => ({
      type: 'line',
      points: path.points.map(centreOf),
      color: rgbOf(STATES.patrol.color),
    })),
    ...Array.from(level.links.values(), ({ from, to }): OverlayMark => ({
      type: 'line',
      points: [from, to].map(centreOf),
      color: rgbOf(OBJECT_COLORS.link),
      isDashed: true,
    })),
    ...spots('lamps', OBJECT_COLORS.lamp),
    ...spots('props', OBJECT_COLORS.prop),
    ...spots('markers', OBJECT_COLORS.player),
  ]
}

const npcMarks = (level: Level, { npcs }: Frame, isNamed: boolean): OverlayMark[] =>
  npcs.map((npc) => ({
    type: 'dot',
    at: npc,
    facing: npc.facing,
    color: rgbOf(STATES[npc.state].color),
    label: isNamed ? message('picture.name', { name: level.npcs.get(npc.id)?.name.slice(0, 24) || npc.id }) : undefined,
  }))

/** For where there is no canvas: the level as it stands, in the canvas's colours and in plainer shapes. */
export const plainMap =
  (level: Level, scenario: Scenario | null, overlay: Overlay, backdrop: Backdrop): MapPainter =>
  (scale) => {
    const [raster, navigator] = [new Raster(level.width * scale, level.height * scale), new Navigator(level)]
    const frame = preview(navigator, scenario)
    raster.box(wholeMap(raster), PAPER)
    drawCells(raster, scale, level, overlay, drawBackdrop(raster, scale, level, backdrop))
    if (scale >= DETAIL_FROM) drawWallEdges(raster, scale, level)
    drawAreas(raster, scale, level, frame)
    const marks = [
      ...objectMarks(navigator),
      ...npcMarks(level, frame, scale >= DETAIL_FROM && frame.npcs.length <= CROWD),
    ]
    drawMarks(raster, marks, scale, (text) => pixelLettering(translate(text), 1))
    drawMarks(raster, overlay.marks, scale, inPixelFont)
    return raster
  }
