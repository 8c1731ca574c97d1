import { edit } from '@shared/edit/draft'
import { scenarioText } from '@shared/formats/export/self-tests'
import { byId, type Level } from '@shared/model/level'
import type { Scenario } from '@shared/model/scenario/scenario'
import { toTicks } from '@shared/behavior/ticks'
import type { Point } from '@shared/runtime'
import { FREE_PLAY } from '@shared/simulation/world/world'
import { readdirSync } from 'node:fs'
import { openLevel } from '../../electron/files/open-level'
import { dice } from '../support/navigation-levels'
import { randomGuards } from '../support/random-guards'
import { scenarioWith } from '../support/simulation'
import { randomCalls, randomPoint, type Call } from './calls'
import { randomLevel, randomScenario } from './random-level'

/** One run. It is a scenario, or else a game that makes calls and records them, which the editor then replays. */
export interface Job {
  name: string
  level: Level
  ticks: number
  /** On this tick each runtime saves, and goes on from the web runtime's save. */
  resumeAt: number
  /** Whether to run the export's self-tests too. */
  selfTest: boolean
  played?: Scenario
  scenario?: string
  seed?: number
  players?: Point[]
  calls?: Call[]
  /** The game has code for the level's own nodes. */
  hasCode?: boolean
}

/** What a runtime gives for a job. The first two have an entry for each tick. */
export interface Trace {
  digests: string[]
  /** Of the events, the answers to calls, and all that the API reads. */
  views: string[]
  hash: string
  saved: string
  playtest: string | null
  selfTest?: string[] | null
}

const RANDOM_SECONDS = Number(process.env.PICKET_SECONDS ?? 5)

/** It keeps the export's self-test short. */
const withScenario = (level: Level, scenario: Scenario) =>
  edit(level, (draft) => draft.put('scenarios', { ...scenario, seconds: 0.5 })).level

export function scenarioJob(name: string, level: Level, played: Scenario, selfTest = false): Job {
  const ticks = toTicks(played.seconds)
  return { name, level, ticks, resumeAt: ticks >> 1, selfTest, played, scenario: scenarioText(level, played) }
}

/** A level with no scenario is played as it stands. */
export function jobsOfFile(path: string): Job[] {
  const { level } = openLevel(path)
  const scenarios = level.scenarios.size > 0 ? byId(level.scenarios) : [FREE_PLAY]
  return scenarios.map((each, index) => scenarioJob(`${path}: ${each.name || each.id}`, level, each, index === 0))
}

export const exampleFiles = () =>
  readdirSync('examples', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.picket.json'))
    .map((file) => `examples/${file}`)
    .sort()

export function randomJob(seed: number): Job {
  const [name, roll] = [`random ${seed}`, dice(seed)]
  if (seed % 10 === 0) {
    const { level, scenario } = randomGuards(seed)
    return scenarioJob(name, withScenario(level, scenario), { ...scenario, seconds: 3 * RANDOM_SECONDS })
  }
  const [bare, ticks] = [randomLevel(roll), toTicks(RANDOM_SECONDS)]
  const scenario = scenarioWith(randomScenario(roll, bare, RANDOM_SECONDS))
  const level = withScenario(bare, scenario)
  if (seed % 2 === 0) return scenarioJob(name, level, scenario)
  const players = Array.from({ length: roll.below(3) }, () => randomPoint(roll, level))
  const [calls, hasCode] = [randomCalls(roll, level, ticks), roll.below(2) === 0]
  return { name, level, ticks, resumeAt: roll.below(ticks), selfTest: false, seed, players, calls, hasCode }
}
