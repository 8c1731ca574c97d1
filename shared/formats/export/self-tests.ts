import { z } from 'zod'
import { byId, type Level } from '../../model/level'
import { inPlaceFor } from '../../model/scenario/playtest'
import type { Scenario } from '../../model/scenario/scenario'
import { toTicks } from '../../behavior/ticks'
import { Simulation } from '../../simulation/simulation'
import { FREE_PLAY } from '../../simulation/world/world'

/** So many ticks of one NPC in all, which keeps both an export and the start of a game quick. */
const MOST_WORK = 20_000
const [MOST_TESTS, MOST_SECONDS] = [8, 30]
/** So many cells in all, since each test builds the maps of a run anew. */
const MOST_CELLS = 2 ** 22

export const selfTestSchema = z.object({
  name: z.string(),
  scenario: z.string().describe('As JSON, in the editor’s axes.'),
  ticks: z.int(),
  hash: z.string().describe('The trace hash that the editor has on that tick.'),
})

/** The scenario as a runtime takes it, which knows nothing of how the map was once resized. */
export const scenarioText = (level: Level, scenario: Scenario): string =>
  JSON.stringify({
    ...scenario,
    expectations: [],
    repairs: undefined,
    playtest: scenario.playtest && { ...inPlaceFor(level, scenario.playtest), corner: [0, 0] },
  })

/** The beginnings of the level's scenarios, by which a game can tell that it computes as the editor does. */
export function selfTestsOf(level: Level): z.infer<typeof selfTestSchema>[] {
  // Even the shortest test has two ticks: its first and the one after.
  const affordable = Math.min(MOST_TESTS, MOST_CELLS / (level.width * level.height), MOST_WORK / (2 * level.npcs.size))
  const scenarios = level.scenarios.size > 0 ? byId(level.scenarios).slice(0, Math.max(1, affordable)) : [FREE_PLAY]
  const mostTicks = Math.ceil(MOST_WORK / scenarios.length / Math.max(1, level.npcs.size))
  return scenarios.map((scenario) => {
    const ticks = Math.min(mostTicks, toTicks(Math.min(MOST_SECONDS, scenario.seconds)))
    const simulation = new Simulation(level, scenario)
    while (simulation.tick < ticks) simulation.step()
    return { name: scenario.name || scenario.id, scenario: scenarioText(level, scenario), ticks, hash: simulation.hash }
  })
}
