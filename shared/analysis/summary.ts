import type { Size } from '../grid/cell'
import { typeOf } from '../model/inheritance'
import { byId, gridOf, markerOf, TERRAIN_GRID, terrainsByCode, type Level } from '../model/level'
import { neededFromProject } from '../model/project/usage'
import type { Scenario } from '../model/schema'
import { Navigator } from '../navigation/navigator'
import { finish } from '../navigation/slices'
import type { Message } from '../text/message'
import { rgbOf } from './overlay/overlay'
import { findProblems } from './problems/find'
import { runScenario } from './run-scenario'
import { analyzeSneak } from './analyze'
import { aimsOf } from './sneak/goals'
import type { Difficulty, Sneak } from './sneak/result'
import { InputError } from '../text/input-error'

const THUMBNAIL_SIDE = 96

/** A scenario with an expectation that is not met: the first such. */
export interface Failure {
  scenarioId: string
  name: string
  tick: number
  message: Message
}

/** A level at a glance. */
export interface LevelSummary {
  /** Its terrain and NPCs, as RGBA. */
  thumbnail: Size & { pixels: Uint8Array }
  errors: number
  warnings: number
  /** How many scenarios have expectations, and which of them fail. */
  scenarios: number
  failures: Failure[]
  hasMission: boolean
  /** The keys of the project's parts that it uses. */
  uses: string[]
}

function thumbnailOf(level: Level): LevelSummary['thumbnail'] {
  const scale = Math.min(1, THUMBNAIL_SIDE / Math.max(level.width, level.height))
  const [width, height] = [level.width, level.height].map((side) => Math.max(1, Math.round(side * scale)))
  const colors = terrainsByCode(level).map(({ color }) => [...rgbOf(color), 255])
  const [cells, pixels] = [gridOf(level, TERRAIN_GRID), new Uint8Array(4 * width * height)]
  for (let y = 0; y < height; y++) {
    const row = Math.floor((y * level.height) / height) * level.width
    for (let x = 0; x < width; x++) {
      pixels.set(colors[cells[row + Math.floor((x * level.width) / width)]], 4 * (y * width + x))
    }
  }
  for (const npc of level.npcs.values()) {
    const [x, y] = [Math.floor((npc.cell[0] * width) / level.width), Math.floor((npc.cell[1] * height) / level.height)]
    pixels.set(rgbOf(typeOf(level, 'npcs', npc)?.color ?? '#ffffff'), 4 * (y * width + x))
  }
  return { width, height, pixels }
}

export function failureOf(level: Level, scenario: Scenario): Failure | undefined {
  const missed = finish(runScenario(level, scenario)).expectations.find(({ passed }) => !passed)
  return (
    missed && {
      scenarioId: scenario.id,
      name: scenario.name || scenario.id,
      tick: missed.tick,
      message: missed.message,
    }
  )
}

/** Null where the level has no mission. */
export const difficultyOf = ({ legs, widestMargin, setBy }: Sneak): Difficulty | null =>
  legs.length > 0 ? { widestMargin, setBy } : null

/** In free play. Null too where the level is too large to analyse. */
export function measureDifficulty(level: Level): Difficulty | null {
  try {
    return difficultyOf(finish(analyzeSneak(level, { measures: true })))
  } catch (error) {
    if (error instanceof InputError) return null
    throw error
  }
}

export function summarize(level: Level): LevelSummary {
  const problems = findProblems(new Navigator(level))
  const errors = problems.filter(({ severity }) => severity === 'error').length
  const tests = byId(level.scenarios).filter(({ expectations }) => expectations.length > 0)
  return {
    thumbnail: thumbnailOf(level),
    errors,
    warnings: problems.length - errors,
    scenarios: tests.length,
    failures: tests.flatMap((scenario) => failureOf(level, scenario) ?? []),
    hasMission: markerOf(level, 'player') !== undefined && aimsOf(level, null).length > 0,
    uses: neededFromProject(level),
  }
}
