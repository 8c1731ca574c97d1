import { toSeconds, toTicks } from '../../behavior/ticks'
import { byId, type Level } from '../../model/level'
import type { Navigator } from '../../navigation/navigator'
import { SightGrid } from '../../perception/sight-grid'
import { Simulation } from '../../simulation/simulation'
import { isInCover } from '../../simulation/world/state'
import { FREE_PLAY } from '../../simulation/world/world'
import { asPart } from '../progress'
import type { CoverReport, Taking } from './result'
import { approachExposure, protectedArea } from './shelter'

/** Plays every scenario, and the level as it stands, for up to so many ticks each. Gives the takings by cover id. */
function* watchTakings(level: Level, mostTicks: number): Generator<number, Map<string, Taking[]>> {
  const takings = new Map<string, Taking[]>()
  const scenarios = [...byId(level.scenarios), FREE_PLAY]
  for (const [index, played] of scenarios.entries()) {
    const scenario = played === FREE_PLAY ? null : { id: played.id, name: played.name || played.id }
    const ticks = Math.min(mostTicks, toTicks(played.seconds))
    const noted = new Set<string>()
    for (const simulation = new Simulation(level, played); simulation.tick < ticks;) {
      simulation.step()
      for (const npc of simulation.state.npcs) {
        const { id, name } = npc.authored
        const coverId = isInCover(npc) && npc.refuge?.coverId
        if (!coverId || noted.has(`${id} ${coverId}`)) continue
        noted.add(`${id} ${coverId}`)
        const taking = { npc: { id, name: name || id }, scenario, at: toSeconds(simulation.tick) }
        takings.set(coverId, [...(takings.get(coverId) ?? []), taking])
      }
      yield (index + simulation.tick / ticks) / scenarios.length
    }
  }
  return takings
}

export function* reportCover(navigator: Navigator, mostTicks: number): Generator<number, CoverReport[]> {
  const { level } = navigator
  if (level.coverPoints.size === 0) return []
  const takings = yield* asPart(0, 0.7, watchTakings(level, mostTicks))
  const [sight, { grid }] = [new SightGrid(level), navigator.router()]
  const reports: CoverReport[] = []
  for (const point of byId(level.coverPoints)) {
    const { id, name, cell, facing, arc } = point
    const area = protectedArea(sight, grid, point)
    const exposure = approachExposure(sight, grid, point, area)
    const measures = { area: Uint32Array.from(area), exposure, takings: takings.get(id) ?? [] }
    reports.push({ id, name: name || id, cell, facing, arc, ...measures })
    yield 0.7 + (0.3 * reports.length) / level.coverPoints.size
  }
  return reports.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
}
