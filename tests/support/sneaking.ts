import type { Sneak } from '@shared/analysis/sneak/result'
import { sneakDetails, sneakHeadline } from '@shared/analysis/sneak/wording'
import { runScenario } from '@shared/analysis/run-scenario'
import { finish } from '@shared/navigation/slices'
import { translate } from '@shared/text/translate'
import { toTicks } from '@shared/behavior/ticks'
import type { Recipe } from '@shared/edit/draft'
import { cellAt, cellIndex, cellOf, centreOf, type Cell, type Point } from '@shared/grid/cell'
import { markerOf, type Level } from '@shared/model/level'
import type { Gait, Scenario } from '@shared/model/schema'
import { canSee, type Pose } from '@shared/perception/sight'
import { LOW_WALL, type SightGrid } from '@shared/perception/sight-grid'
import { sendPlayer } from '@shared/simulation/movement/player'
import { Simulation } from '@shared/simulation/simulation'
import { hasArrived } from '@shared/simulation/movement/trip'
import type { World } from '@shared/simulation/world/world'
import { castLevel, type Cast } from './simulation'

/** As `castLevel`, with `S` for the player's start and `G` for a goal. */
export const sneakLevel = (rows: string[], cast: Cast[] = [], recipe: Recipe = () => {}) =>
  castLevel(
    rows.map((row) => row.replace(/[SG]/g, '.')),
    cast,
    (draft) => {
      rows.forEach((row, y) =>
        [...row].forEach((symbol, x) => {
          const id = `${symbol}${x}-${y}`
          if ('SG'.includes(symbol))
            draft.put('markers', { id, name: id, role: symbol === 'S' ? 'player' : 'goal', cell: [x, y] })
        }),
      )
      recipe(draft)
    },
  )

export const told = (result: Sneak) =>
  [sneakHeadline(result), ...sneakDetails(result)].map((text) => translate(text)).join(' ')
export const playsUnseen = (level: Level, { scenario }: Sneak) => finish(runScenario(level, scenario!)).passed

/** Where the route leaves the player. */
export function endOfPlay(level: Level, { scenario, seconds }: Sneak): Cell {
  const simulation = new Simulation(level, scenario)
  while (simulation.tick < toTicks(seconds)) simulation.step()
  return cellOf(simulation.state.players[0])
}

/** Two bodies of 0.3 cells, and the margin within which they touch. A camera has no body. */
export const touches = (npc: { speed: number }, pose: Point, place: Point) =>
  npc.speed > 0 && Math.hypot(pose.x - place.x, pose.y - place.y) <= 0.65

/** The tick of the earliest unseen arrival, from trying every move of the simulation's player on every tick. */
export function bruteForceArrival(level: Level, seconds: number, scenario: Scenario | null = null): number | null {
  const [horizon, margin] = [toTicks(seconds), toTicks(level.settings.sneakMarginSeconds)]
  const poses: (Pose | null)[][] = []
  const sights: SightGrid[] = []
  const onLook = ({ state, sight }: World) => {
    poses.push(state.npcs.map(({ x, y, facing, transit }) => (transit ? null : { x, y, facing })))
    sights.push(sight)
  }
  const patrols = new Simulation(level, scenario, { withoutPlayer: true, onLook })
  while (patrols.tick < horizon + margin) patrols.step()
  const guards = patrols.state.npcs.map(({ authored }) => authored)
  const answers = new WeakMap<Point, boolean[]>()
  const isSafe = (place: Point, gait: Gait, tick: number) => {
    const seen = answers.get(place) ?? []
    answers.set(place, seen)
    for (let at = Math.max(0, tick - margin); at <= tick + margin; at++) {
      seen[at] ??= poses[at].some(
        (pose, npc) =>
          pose &&
          (touches(guards[npc], pose, place) || canSee(sights[at], pose, guards[npc], place, gait === 'crouch')),
      )
      if (seen[at]) return false
    }
    return true
  }

  const { grid } = patrols.navigator.router()
  const alone = new Simulation({ ...level, npcs: new Map() })
  const byLowWall = ([x, y]: Cell) =>
    [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => patrols.sight.flagsAt(x + dx, y + dy) & LOW_WALL))
  const walk = (from: Cell, to: Cell, gait: Gait) => {
    const player = alone.state.players[0]
    Object.assign(player, centreOf(from), { gait })
    sendPlayer(alone, player, to)
    const places = []
    for (; !hasArrived(player.trip!); alone.step()) places.push(player.transit ? null : { x: player.x, y: player.y })
    return { to: cellIndex(grid, to), gait, places, landing: centreOf(to) }
  }
  const movesFrom = Array.from(grid.costs, (_, cell) => {
    const steps = [...grid.offsets].flatMap((offset, step) => (grid.moves[cell] & (1 << step) ? [cell + offset] : []))
    return [...steps, ...(grid.jumpsFrom.get(cell) ?? []).map(({ to }) => to)].flatMap((next) => {
      const [from, to] = [cellAt(grid, cell), cellAt(grid, next)]
      return [walk(from, to, 'walk'), ...(byLowWall(from) || byLowWall(to) ? [walk(from, to, 'crouch')] : [])]
    })
  })

  const centres = movesFrom.map((_, cell) => centreOf(cellAt(grid, cell)))
  const goal = cellIndex(grid, markerOf(level, 'goal')!.cell)
  const reached = Array.from({ length: horizon + 1 }, () => new Set<number>())
  const start = markerOf(level, 'player')!.cell
  if (isSafe(centreOf(start), 'walk', 0)) reached[0].add(cellIndex(grid, start))
  for (let tick = 0; tick <= horizon; tick++) {
    for (const cell of reached[tick]) {
      if (!isSafe(centres[cell], 'crouch', tick)) continue
      if (cell === goal) return tick
      reached[tick + 1]?.add(cell)
      for (const { to, gait, places, landing } of movesFrom[cell]) {
        const then = reached[tick + places.length]
        if (!then || then.has(to) || !isSafe(landing, gait, tick + places.length)) continue
        if (places.every((place, along) => !place || isSafe(place, gait, tick + along))) then.add(to)
      }
    }
  }
  return null
}
