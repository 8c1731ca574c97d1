import { toSeconds } from '../../behavior/ticks'
import { cellAt, cellIndex, cellOf, centreOf, distance, isOnMap, type Cell } from '../../grid/cell'
import { DIAGONAL, STEP_X, STEP_Y, STRAIGHT } from '../../navigation/route'
import { isHeard, spreadNoise, WALL_LOSS } from '../../perception/noise'
import { WALL, type SightGrid } from '../../perception/sight-grid'
import { message, type Message } from '../../text/message'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'
import { whySenseless } from './sight'
import type { HearingReport } from './types'
import { cellText, tenths } from './wording'

/** A sound is traced this many cells past where it dies, which is enough to show the wall that stopped it. */
const TRACED_BEYOND = 14

const isWall = (grid: SightGrid, [x, y]: Cell): boolean => (grid.flagsAt(x, y) & WALL) !== 0

/** Back from the listener, by the steps that account for each loss. */
function wayOf(grid: SightGrid, losses: ReadonlyMap<number, number>, end: number): Cell[] {
  const way = [cellAt(grid, end)]
  for (let loss = losses.get(end) ?? 0; loss > 0;) {
    const [x, y] = way[0]
    const steps = Array.from(STEP_X, (dx, step) => {
      const cell: Cell = [x + dx, y + STEP_Y[step]]
      const cutsCorner = step >= 4 && (isWall(grid, [cell[0], y]) || isWall(grid, [x, cell[1]]))
      const before = isOnMap(grid, cell) && !cutsCorner ? losses.get(cellIndex(grid, cell)) : undefined
      return { cell, before, cost: isWall(grid, [x, y]) ? WALL_LOSS : step < 4 ? STRAIGHT : DIAGONAL }
    })
    const step = steps.find(({ before, cost }) => before === loss - cost)
    if (!step) break
    way.unshift(step.cell)
    loss -= step.cost
  }
  return way
}

/** `noises` are the loudnesses to judge, each with its name. The first decides `hears`. */
function listen(world: World, npc: NpcState, source: Cell, noises: [Message, number][]): HearingReport {
  const senseless = whySenseless(npc) ?? (npc.authored.hearingPercent === 0 ? message('hearing.deaf') : null)
  if (senseless) return { hears: false, sentences: [message('hearing.none', { why: senseless })], way: [], walls: [] }
  const [{ sight }, { hearingPercent }] = [world, npc.authored]
  const [share, end, gap] = [hearingPercent / 100, cellIndex(sight, cellOf(npc)), distance(npc, centreOf(source))]
  const traced = Math.max(...noises.map(([, loudness]) => loudness)) * share + TRACED_BEYOND
  // Most sounds come by the open way, which a short spread finds.
  const reaches = gap > traced ? [] : [Math.min(traced, 1.1 * gap + 2), traced]
  let losses = new Map<number, number>()
  for (const reach of reaches) if (!losses.has(end)) losses = spreadNoise(sight, source, reach)
  const loss = losses.get(end) ?? Infinity
  const way = losses.has(end) ? wayOf(sight, losses, end) : []
  const walls = way.slice(1).filter((cell) => isWall(sight, cell))
  const verdicts = noises.map(([noise, loudness]) =>
    message(isHeard(loss, loudness * share) ? 'hearing.heard' : 'hearing.unheard', {
      noise,
      cells: tenths(loudness * share),
    }),
  )
  const travel = losses.has(end)
    ? message(walls.length > 0 ? 'hearing.throughWalls' : 'hearing.open', {
        cells: loss / STRAIGHT,
        ...(walls.length > 0 && { count: walls.length, each: WALL_LOSS / STRAIGHT }),
      })
    : message('hearing.far', { cells: Math.floor(Math.max(gap, traced)) })
  const sharpness = hearingPercent === 100 ? [] : [message('hearing.percent', { percent: hearingPercent })]
  return { hears: isHeard(loss, noises[0][1] * share), sentences: [travel, ...verdicts, ...sharpness], way, walls }
}

/** What the NPC would hear of a player in the cell. */
export function hearingOfCell(world: World, npc: NpcState, cell: Cell): HearingReport {
  const { runLoudness, throwLoudness } = world.level.settings
  return listen(world, npc, cell, [
    [message('hearing.running'), runLoudness],
    [message('hearing.thrown'), throwLoudness],
  ])
}

/** Of the newest noise that still shows, from where the NPC stands now. */
export function hearingOfNoise(world: World, npc: NpcState): HearingReport | null {
  const noise = world.state.noises.at(-1)
  if (!noise) return null
  const name = message('hearing.noise', { cell: cellText(noise), seconds: toSeconds(noise.tick) })
  return listen(world, npc, cellOf(noise), [[name, noise.loudness]])
}
