import { message, type Message } from '../../../text/message'
import type { Rule, Source } from '../source'
import { AS_SUGGESTED, targetOf, type Target } from './roles'
import { ALL_EMPTY, partsOf, valueSelector } from './selectors'

const MOST_DESCRIBED = 3

export function describeTarget(target: Target): string | Message {
  if (target.role === 'terrain') return target.terrain.name
  const role = message(`import.role.${target.role}`)
  return target.role !== 'ignore' && target.type ? message('import.role.typed', { role, name: target.type }) : role
}

export function describeSelector({ layers }: Source, selector: string): Message {
  if (selector === ALL_EMPTY) return message('selector.allEmpty')
  const [subject, name] = partsOf(selector)
  for (const layer of subject === 'value' ? layers.filter(({ key }) => name.startsWith(`${key}/`)) : []) {
    const value = layer.values.find((each) => valueSelector(layer, each) === selector)
    if (value) return message('selector.inLayer', { name: value.name, layer: layer.key })
  }
  return message(`selector.${subject}`, { name })
}

export function describeRules(source: Source, rules: Rule[]): Message {
  const parts = rules.slice(0, MOST_DESCRIBED).map(([selector, role]) => {
    const what = describeSelector(source, selector)
    if (role === AS_SUGGESTED) return message('rule.asSuggested', { what })
    const target = targetOf(source, role)
    return target.role === 'ignore'
      ? message('rule.leftOut', { what })
      : message('rule.as', { what, role: describeTarget(target) })
  })
  if (rules.length > MOST_DESCRIBED) parts.push(message('rule.more', { count: rules.length - MOST_DESCRIBED }))
  return parts.reduce((first, second) => message('rule.and', { first, second }))
}

/** As they would be typed after `picket import`. */
export const flagsFor = (rules: Rule[]): string =>
  rules
    .map(([selector, role]) => `--role ${JSON.stringify(`${selector === ALL_EMPTY ? 'empty' : selector}=${role}`)}`)
    .join(' ')
