import { message, type Message } from '../../text/message'
import type { Assembled } from './building/assemble'
import { findDoubts, type Doubt } from './checking/doubts'
import { bestReading } from './checking/search'
import type { ImportOptions } from './options'
import { flagsFor } from './rules/describing'
import type { Source } from './source'

const MOST_FLAGS = 6

export interface Imported extends Assembled {
  doubts: Doubt[]
}

/** The level that a source and the designer's choices make, with the rest guessed and the result checked. */
export function buildLevel(source: Source, options: ImportOptions): Imported {
  const result = bestReading(source, options)
  return { ...result, doubts: findDoubts(source, result) }
}

/** For where there is no dialog to choose in. Each alternative comes with the flags that take it. */
export function warningsOf({ report, doubts }: Imported): Message[] {
  const inWords = doubts.map(({ text, alternatives }) =>
    alternatives.reduce(
      (earlier, { text: reading, rules }) =>
        rules.length > MOST_FLAGS
          ? message('doubt.orInWindow', { earlier, reading })
          : message('doubt.orElse', { earlier, reading, flags: flagsFor(rules) }),
      text,
    ),
  )
  return [...report.warnings, ...inWords]
}
