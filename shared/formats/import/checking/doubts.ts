import isEqual from 'fast-deep-equal'
import { message, type Message } from '../../../text/message'
import { ruleOf, type ImportOptions } from '../options'
import { roleIn } from '../rules/choices'
import { describeRules } from '../rules/describing'
import { AS_SUGGESTED } from '../rules/roles'
import * as select from '../rules/selectors'
import type { OpenQuestion, Rule, Source } from '../source'
import { haveSameCells, isTold, tryOptions, tryReadings, type Tried } from './search'

const MOST_ALTERNATIVES = 3

export interface Alternative {
  text: Message
  rules: Rule[]
}

/** Something about an import that only the designer can settle. */
export interface Doubt {
  text: Message
  alternatives: Alternative[]
  /** The rules that say that it is right as it is. Null for a fault, which stays one. */
  confirming: Rule[] | null
  /** Its alternatives take the place of what was guessed, and do not add to it. */
  replacesGuess: boolean
}

const alternativeOf = (source: Source, rules: Rule[]): Alternative => ({ text: describeRules(source, rules), rules })

/** The selectors that would answer a question about this one: a rule about a layer answers for all that is in it. */
function answering({ layers }: Source, selector: string): string[] {
  return [
    selector,
    ...layers.flatMap((layer) => {
      const whole = select.selectorsOfLayer(layer)
      if (selector === whole[0]) return whole
      if (!selector.startsWith(`value:${layer.key}/`)) return []
      const isIt = (value: (typeof layer.values)[number]): boolean => select.valueSelector(layer, value) === selector
      const things =
        layer.kind === 'objects'
          ? select
              .kindsOf(layer)
              .filter(([, kind]) => isIt(kind))
              .map(([object, kind]) => select.selectorsOfObject(layer, kind, object))
          : layer.values.filter(isIt).map((value) => select.selectorsOfValue(layer, value))
      return things.length > 0 ? [...things.flatMap(({ exact, broad }) => [...exact, ...broad]), ...whole] : []
    }),
  ]
}

function isAnswered(source: Source, options: ImportOptions, { otherwise: [[selector]] }: OpenQuestion): boolean {
  const selectors = answering(source, selector)
  const isChosen = source.layers.some(
    (layer) =>
      selectors.includes(select.layerSelector(layer)) &&
      !isEqual(ruleOf(options, layer), ruleOf({ layers: {} }, layer)),
  )
  return (
    options.onlyWallLayersBlock ||
    isChosen ||
    [options.roles, options.guessed].some((roles) => roleIn(roles, selectors))
  )
}

function doubtsOfQuestions(source: Source, { options, questions }: Tried): Doubt[] {
  const doubts = new Map<string, Doubt>()
  for (const { text, otherwise } of questions.filter((question) => !isAnswered(source, options, question))) {
    const confirming = otherwise.map(([selector]): Rule => [selector, AS_SUGGESTED])
    const doubt = doubts.get(JSON.stringify(text)) ?? { text, alternatives: [], confirming, replacesGuess: false }
    doubt.alternatives.push(alternativeOf(source, otherwise))
    doubts.set(JSON.stringify(text), doubt)
  }
  return [...doubts.values()]
}

/** Says what was guessed beyond the evidence, and offers the first reading and the next best. */
function doubtOfGuess(source: Source, result: Tried, guessed: Rule[]): Doubt {
  const first = tryOptions(source, { ...result.options, guessed: {} })
  const others = tryReadings(source, first).filter((other) => !haveSameCells(other, result))
  const undoing = guessed.map(([selector]): Rule => [selector, AS_SUGGESTED])
  const [guess, fault] = [describeRules(source, guessed), first.faults.at(0)?.text]
  return {
    text:
      fault && fault.key !== 'import.noWalls'
        ? message('doubt.corrected', { guess, fault })
        : message('doubt.guessed', { guess }),
    alternatives: [
      ...others.slice(0, MOST_ALTERNATIVES - 1).map(({ rules }) => alternativeOf(source, rules)),
      { text: message('doubt.firstReading'), rules: undoing },
    ],
    confirming: guessed,
    replacesGuess: true,
  }
}

export function findDoubts(source: Source, result: Tried): Doubt[] {
  const { options, faults } = result
  const guessed = Object.entries(options.guessed ?? {}).filter(
    ([selector]) => !roleIn(options.roles, answering(source, selector)),
  )
  const others =
    faults.length > 0 && guessed.length === 0 && !options.onlyWallLayersBlock ? tryReadings(source, result) : []
  // What the designer has settled is second-guessed only by a reading that does away with a fault.
  const mends = (other: Tried): boolean => other.faults.length < faults.length
  const offered = others.filter((other) => mends(other) || (!isTold(source, options) && other.score < result.score + 4))
  return [
    ...(guessed.length > 0 ? [doubtOfGuess(source, result, guessed)] : []),
    ...faults.map(({ text }, index) => ({
      text,
      alternatives: offered
        .slice(0, index === 0 ? MOST_ALTERNATIVES : 0)
        .map(({ rules }) => alternativeOf(source, rules)),
      confirming: null,
      replacesGuess: false,
    })),
    ...doubtsOfQuestions(source, result),
  ]
}
