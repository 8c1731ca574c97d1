import isEqual from 'fast-deep-equal'
import { gridOf, TERRAIN_GRID } from '../../../model/level'
import { InputError } from '../../../text/input-error'
import { assemble, type Assembled } from '../building/assemble'
import { ruleOf, type ImportOptions } from '../options'
import { roleIn } from '../rules/choices'
import { AS_SUGGESTED, targetOf } from '../rules/roles'
import { matcherOf, selectorsIn, selectorsOfEmpty, selectorsOfLayer } from '../rules/selectors'
import { isOwnExport, type Rule, type Source } from '../source'
import { findFaults, type Fault } from './faults'
import { otherReadings } from './readings'

/** How many readings are built, at least and at most, and how many cells of layers that may take in between. */
const [FEWEST_TRIED, MOST_TRIED, MOST_CELLS] = [3, 24, 24_000_000]
const MOST_CORRECTIONS = 2

export interface Tried extends Assembled {
  faults: Fault[]
  /** The rules that were added to get it. */
  rules: Rule[]
  /** Of its faults and of those rules. Lower is likelier. */
  score: number
}

export function tryOptions(source: Source, options: ImportOptions, rules: Rule[] = [], cost = 0): Tried {
  const assembled = assemble(source, { ...options, guessed: { ...options.guessed, ...Object.fromEntries(rules) } })
  const faults = findFaults(source, assembled.level)
  return { ...assembled, faults, rules, score: faults.reduce((sum, { weight }) => sum + weight, cost) }
}

export const haveSameCells = (a: Assembled, b: Assembled): boolean =>
  a.level.width === b.level.width && isEqual(gridOf(a.level, TERRAIN_GRID), gridOf(b.level, TERRAIN_GRID))

/** The other readings that give other cells, the best first. */
export function tryReadings(source: Source, start: Tried): Tried[] {
  const work = start.level.width * start.level.height * source.layers.length
  const most = Math.min(MOST_TRIED, Math.max(FEWEST_TRIED, Math.floor(MOST_CELLS / work)))
  const tried: Tried[] = []
  for (const { rules, cost } of otherReadings(source, start).slice(0, most)) {
    try {
      const next = tryOptions(source, start.options, rules, cost)
      if (![start, ...tried].some((other) => haveSameCells(other, next))) tried.push(next)
    } catch (error) {
      // A reading that passes a limit is not one to offer.
      if (!(error instanceof InputError)) throw error
    }
  }
  return tried.sort((a, b) => a.score - b.score)
}

/** Whether the designer has said where the walls are, or has turned a guess down. */
export function isTold(source: Source, options: ImportOptions): boolean {
  const blocks = (role: string | undefined): boolean => {
    const target = role === undefined || role === AS_SUGGESTED ? undefined : targetOf(source, role)
    return target?.role === 'terrain' && target.terrain.blocked && target.terrain.id !== 'low-wall'
  }
  const declined = Object.keys(options.roles).filter((selector) => options.roles[selector] === AS_SUGGESTED)
  return (
    options.onlyWallLayersBlock ||
    (declined.length > 0 && declined.some(matcherOf(selectorsIn(source)))) ||
    source.layers.some((layer) => {
      const isMadeWalls =
        layer.kind !== 'objects' && layer.suggestion !== 'walls' && ruleOf(options, layer).use === 'walls'
      return (
        isMadeWalls ||
        [selectorsOfLayer(layer), selectorsOfEmpty(layer)].some((each) => blocks(roleIn(options.roles, each)))
      )
    })
  )
}

/** Builds the level, and while something is wrong with it, takes the next reading that makes better sense. */
export function bestReading(source: Source, options: ImportOptions): Tried {
  let best = tryOptions(source, options)
  if (options.guessed || !source.format.isFromEditor || isOwnExport(source) || isTold(source, options)) return best
  for (let round = 0; round < MOST_CORRECTIONS && best.faults.length > 0; round++) {
    const [next] = tryReadings(source, best)
    if (!next || next.score >= best.score) break
    best = { ...next, score: next.faults.reduce((sum, { weight }) => sum + weight, 0) }
  }
  return best
}
