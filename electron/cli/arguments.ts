import type { Cell } from '@shared/grid/cell'
import { InvalidArgumentError } from 'commander'
import { findNamed } from '@shared/model/find-named'
import type { Level } from '@shared/model/level'
import type { Scenario } from '@shared/model/schema'
import { FREE_PLAY } from '@shared/simulation/world/world'
import { inFile } from '@shared/text/input-error'

export function cellArgument(text: string): Cell {
  const match = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text)
  if (!match) throw new InvalidArgumentError('Give a cell as X,Y in whole numbers, such as 3,12.')
  return [Number(match[1]), Number(match[2])]
}

export function numberArgument(
  low: number,
  high: number,
  kind: 'number' | 'whole number' = 'number',
): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text)
    if (value >= low && value <= high && (kind === 'number' || Number.isInteger(value))) return value
    throw new InvalidArgumentError(`Give a ${kind} from ${low} to ${high}.`)
  }
}

export const seedArgument = numberArgument(0, 0xffffffff, 'whole number')

/** The scenario that `--scenario` and `--seed` ask for. Without a name it is the level as it stands. */
export function scenarioNamed(file: string, level: Level, options: { scenario?: string; seed?: number }): Scenario {
  const { scenario: name } = options
  const scenario =
    name === undefined ? FREE_PLAY : inFile(file, () => findNamed(level.scenarios, name, 'noun.scenario'))
  return { ...scenario, seed: options.seed ?? scenario.seed }
}
