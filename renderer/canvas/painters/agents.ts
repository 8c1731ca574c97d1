import { TICKS_PER_SECOND } from '@shared/behavior/ticks'
import { turnBetween } from '@shared/grid/angles'
import { centreOf, distance, type Point } from '@shared/grid/cell'
import { maskOf } from '@shared/grid/mask'
import { typeOf } from '@shared/model/inheritance'
import { markerOf } from '@shared/model/level'
import { CROWD, type Frame, type NpcFrame, type PlayerFrame, type Polylines } from '@shared/simulation/frame'
import type { Session } from '../../session/session'
import { drawBadge } from '../badges'
import { INK } from '../colors'
import { STATES } from '@shared/model/trees/states'
import { showsArt } from '../map-bitmap'
import { outlineMask } from '../outline'
import type { Painter } from '../painter'
import { MOST_DETAILED, shortName, type Pen } from '../pen'
import { styleOf } from '../states'
import { patternOf } from '../patterns'
import { shownCast, shownScenario } from '../../session/cast'

/** In pixels a cell. */
const SPECKS_BELOW = 6

interface Pose extends Point {
  facing: number
}

/** How far the drawing has moved on from the tick before to this one, from 0 to 1. */
export function tickProgress(session: Session): number {
  const { frame, playback, speed } = session.live.state
  const isSmooth =
    playback?.isPlaying && frame && frame.npcs.length <= CROWD && session.live.earlier.frame?.tick === frame.tick - 1
  return isSmooth
    ? Math.min(1, ((performance.now() - session.live.earlier.until) * TICKS_PER_SECOND * speed) / 1000)
    : 1
}

function between(from: Pose | null | undefined, to: Pose, share: number): Pose {
  // A link's jump is not slid across.
  if (!from || share === 1 || distance(from, to) > 1) return to
  const facing = from.facing + turnBetween(from.facing, to.facing) * share
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, facing }
}

function tracePolyline(pen: Pen, { points, starts }: Polylines, index: number, dx = 0, dy = 0): boolean {
  const { context } = pen
  context.beginPath()
  for (let at = starts[index]; at < starts[index + 1]; at += 2)
    context.lineTo(pen.x(points[at] + dx), pen.y(points[at + 1] + dy))
  return starts[index + 1] > starts[index]
}

function drawBody(pen: Pen, pose: Pose, radius: number, color: string, edge: string): void {
  const { context } = pen
  const [x, y, angle] = [pen.x(pose.x), pen.y(pose.y), (pose.facing * Math.PI) / 180]
  context.beginPath()
  context.arc(x, y, radius, angle + 0.85, angle - 0.85)
  context.lineTo(x + Math.cos(angle) * radius * 1.55, y + Math.sin(angle) * radius * 1.55)
  context.closePath()
  pen.fill(color)
  pen.stroke({ color: edge, width: radius >= 5 ? 1.5 : 1 })
}

function drawMeter(pen: Pen, { x, y }: Point, lift: number, share: number, color: string): void {
  const { context } = pen
  context.fillStyle = INK.dark
  context.fillRect(pen.x(x) - 11, pen.y(y) - lift, 22, 5)
  context.fillStyle = color
  context.fillRect(pen.x(x) - 10, pen.y(y) - lift + 1, 20 * share, 3)
}

/** A ring that fills clockwise from the top. */
function drawSuspicion(pen: Pen, at: Point, radius: number, share: number): void {
  pen.circle(at, radius).stroke({ color: INK.casing, width: 5 })
  pen.context.beginPath()
  pen.context.arc(pen.x(at.x), pen.y(at.y), radius, -Math.PI / 2, 2 * Math.PI * (share - 0.25))
  pen.stroke({ color: STATES.investigate.color, width: 3 })
}

function drawNpc(session: Session, pen: Pen, npc: NpcFrame, pose: Pose, isCrowd: boolean, isChosen: boolean): void {
  const { color, glyph } = styleOf(session.level, npc)
  const radius = pen.sized(npc.radius * (isCrowd ? 1 : 1.25), isCrowd ? 3 : 6)
  const authored = shownCast(session).get(npc.id)
  const type = authored && typeOf(session.level, 'npcs', authored)
  pen.context.globalAlpha = npc.linkId || npc.state === 'reserve' ? 0.4 : 1
  // The body has its state's colour. In a crowd there is no room for a badge, so its edge has the type's.
  drawBody(pen, pose, radius, color, type && isCrowd ? type.color : INK.dark)
  pen.context.globalAlpha = 1
  if (isChosen) pen.circle(pose, radius + 5).stroke({ color: INK.selection, width: 1.5, cased: true })
  if (isChosen && authored?.nearRange)
    pen.circle(pose, authored.nearRange * pen.scale).stroke({ color, width: 1, dash: [2, 3] })
  if (npc.suspicion > 0 && !npc.seesPlayer) drawSuspicion(pen, pose, radius + (isChosen ? 9 : 4), npc.suspicion)
  if (radius < 5) return
  if (glyph) pen.text(pose, glyph, radius * 1.5, INK.dark)
  if (type && !isCrowd) {
    const size = pen.scale < 12 ? 3.5 : Math.max(6, radius * 0.62)
    const aside = (0.72 * (radius + size * 0.7)) / pen.scale
    // It keeps to the side that the NPC's nose is not on.
    const side = Math.cos((pose.facing * Math.PI) / 180) > 0.01 ? -1 : 1
    drawBadge(pen, { x: pose.x + side * aside, y: pose.y + aside }, size, type)
  }
  if (npc.health < 100) drawMeter(pen, pose, radius + 11, npc.health / 100, npc.health < 30 ? INK.fault : INK.cover)
  if (!isCrowd) pen.reserve(pose, 2 * radius)
  if (isChosen || (session.app.preferences.showLabels && !isCrowd && pen.scale >= 8)) {
    pen.label(pose, shortName(authored?.name ?? ''), {
      offset: -radius - (npc.health < 100 ? 22 : 15),
      insists: isChosen,
    })
  }
}

/** One of very many in view, each only a few pixels across. */
function drawSpeck(session: Session, pen: Pen, npc: NpcFrame, pose: Pose, isChosen: boolean): void {
  pen.context.globalAlpha = npc.linkId || npc.state === 'reserve' ? 0.4 : 1
  pen.dot(pose, 6, isChosen ? INK.selection : INK.dark)
  pen.dot(pose, 4, styleOf(session.level, npc).color)
  pen.context.globalAlpha = 1
}

function drawIntent(session: Session, pen: Pen, frame: Frame, index: number, isChosen: boolean): void {
  const npc = frame.npcs[index]
  const { color, dash } = styleOf(session.level, npc)
  const isCrowd = frame.npcs.length > CROWD
  const seen = npc.seesPlayer && [frame.player, ...frame.morePlayers].find((player) => player?.number === npc.target)
  if (seen)
    pen.line([npc, seen], npc.state === 'attack' ? { color, width: 2 } : { color: STATES.chase.color, width: 1 })
  // A patrol's way is already drawn as its route.
  if ((npc.state !== 'patrol' || (isChosen && session.live.isInPlay)) && tracePolyline(pen, frame.paths, index)) {
    pen.stroke(
      isCrowd && !isChosen
        ? { color, width: 1 }
        : { color, width: npc.state === 'patrol' ? 1.5 : 3, dash, cased: true },
    )
    const end = frame.paths.starts[index + 1]
    const [x, y] = frame.paths.points.subarray(end - 2, end)
    if (npc.pathStatus !== 'complete') pen.cross([Math.floor(x), Math.floor(y)], INK.fault)
  }
  const cover = session.level.coverPoints.get(npc.coverId ?? '')
  if (cover) pen.circle(centreOf(cover.cell), pen.sized(0.6, 9)).stroke({ color: INK.cover, width: 2.5, cased: true })
  if (npc.lastKnown && !npc.seesPlayer && !isCrowd)
    pen.circle(npc.lastKnown, pen.sized(0.35, 5)).stroke({ color: INK.player, width: 1.5, dash: [3, 3] })
}

function drawPlayer(session: Session, pen: Pen, pose: Point, player: PlayerFrame | null, isNumbered: boolean): void {
  const radius = pen.sized(player?.gait === 'crouch' ? 0.28 : 0.4, 6)
  if ((session.live.state.frame?.npcs.length ?? 0) <= CROWD) pen.reserve(pose, 2 * radius)
  if (session.live.isInPlay && player) pen.line(player.path, { color: INK.player, width: 1.5, dash: [2, 5] })
  if (player?.seen)
    pen
      .circle(pose, radius + 4)
      .stroke({ color: player.caught ? INK.fault : STATES.chase.color, width: 2.5, cased: true })
  if (player?.hiddenIn)
    return pen.circle(pose, radius + 2).stroke({ color: INK.player, width: 2.5, dash: [4, 3], cased: true })
  pen.circle(pose, radius).solid(player?.health === 0 ? INK.off : INK.player)
  if (isNumbered) pen.text(pose, String(player?.number ?? 1), radius * 1.4, INK.dark)
  else pen.circle(pose, radius * 0.42).fill(INK.light)
  if (player && player.health < 100) drawMeter(pen, pose, radius + 11, player.health / 100, INK.player)
}

function drawPlayers(session: Session, pen: Pen, { player, morePlayers }: Frame, share: number): void {
  const [{ level }, { playback }, earlier] = [session, session.live.state, session.live.earlier.frame]
  if (!session.layers.isShown('markers')) return
  const scenario = shownScenario(session)
  const start = scenario?.playerStart ?? markerOf(level, 'player')?.cell
  // At rest the marker follows the pointer at once, without waiting for the worker.
  const pose =
    playback || scenario?.playtest ? player && between(earlier?.player, player, share) : start && centreOf(start)
  if (pose) drawPlayer(session, pen, pose, player, morePlayers.length > 0)
  morePlayers.forEach((other, index) =>
    drawPlayer(session, pen, between(earlier?.morePlayers[index], other, share), other, true),
  )
}

export const paintAgents: Painter = (session, pen) => {
  const { frame } = session.live.state
  if (!frame) return
  const share = tickProgress(session)
  const { items, spawnedId } = session.selection.state
  const chosen = new Set([spawnedId, ...items.map(({ table, id }) => table === 'npcs' && id)])
  const npcs = session.layers.isShown('npcs') ? frame.npcs : []
  const poses = npcs.map((npc, index) => between(session.live.earlier.frame?.npcs[index], npc, share))
  const isCrowd = npcs.length > CROWD
  // Filled cones would hide the scores, and look like cells that are yet to be searched.
  const isShaded = frame.focus?.choice?.among === 'cells' || Boolean(frame.focus?.unsearched.length)
  npcs.forEach((npc, index) => {
    const trace = (lines: Polylines): boolean =>
      tracePolyline(pen, lines, index, poses[index].x - npc.x, poses[index].y - npc.y)
    const [{ color }, opacity] = [styleOf(session.level, npc), npc.seesPlayer || chosen.has(npc.id) ? 0.36 : 0.26]
    // In the dark only the part in which it would see is filled, and the outline is how far it would see by day.
    const isDarkened = frame.litCones.points.length > 0 && trace(frame.litCones)
    if (isDarkened && !isShaded) pen.fill(color, opacity)
    if (!trace(frame.cones)) return
    if (!isDarkened && !isShaded) pen.fill(color, opacity)
    if (isCrowd && !isDarkened) return
    pen.context.closePath()
    // Tile art can be as bright as a cone.
    const edge = { color: showsArt(session) ? color : `${color}99`, width: 1, cased: showsArt(session) }
    pen.stroke({ ...edge, dash: isDarkened ? [3, 3] : [] })
  })
  for (const cloud of frame.clouds) {
    pen.context.beginPath()
    for (const [x, y] of cloud.cells) pen.context.rect(pen.x(x), pen.y(y), pen.scale, pen.scale)
    pen.fill(INK[cloud.type], Math.min(1, cloud.secondsLeft) * 0.5)
    if (cloud.type === 'hazard') pen.fill(patternOf(pen.context, 'hazard', pen.view), Math.min(1, cloud.secondsLeft))
    // With no edge, smoke would pass for a low wall.
    outlineMask(session, pen, maskOf(cloud.cells), { color: INK[cloud.type], width: 1.5, dash: [5, 3], cased: true })
    pen
      .circle(cloud, pen.sized(0.3, 4))
      .stroke({ color: INK[cloud.type], width: 1.5, dash: cloud.type === 'hazard' ? [3, 3] : [] })
  }
  for (const noise of frame.noises) {
    pen
      .circle(noise, noise.loudness * pen.scale * Math.sqrt(noise.age))
      .stroke({ color: `rgba(240, 228, 66, ${1 - noise.age})`, width: 2 })
  }
  npcs.forEach((npc, index) => drawIntent(session, pen, frame, index, chosen.has(npc.id)))
  const isThrong = pen.scale < SPECKS_BELOW && npcs.filter((npc) => pen.shows(npc)).length > MOST_DETAILED
  npcs.forEach((npc, index) => {
    if (!pen.shows(npc)) return
    const isChosen = chosen.has(npc.id)
    if (isThrong && (!isChosen || chosen.size > MOST_DETAILED)) drawSpeck(session, pen, npc, poses[index], isChosen)
    else drawNpc(session, pen, npc, poses[index], isCrowd, isChosen)
  })
  drawPlayers(session, pen, frame, share)
}
