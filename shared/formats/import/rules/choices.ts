import { ruleOf, type ImportOptions, type Roles } from '../options'
import type { CellLayer, ObjectLayer, SourceLayer, SourceObject, SourceValue } from '../source'
import { AS_SUGGESTED, isNothing } from './roles'
import * as select from './selectors'

// What each thing in a source becomes: by the designer's rules, else by the checked guess, else as the source suggests.

export interface Choice {
  /** Null is nothing. */
  role: string | null
  /** `rule` named the thing, `layer` made all of its layer alike, and `source` is its suggestion or a `--terrain`. */
  by: 'rule' | 'layer' | 'source'
}

const folded = new WeakMap<Roles, Map<string, string>>()

/** The role that the first of the selectors to have one is given. */
export function roleIn(roles: Roles | null, selectors: string[]): string | undefined {
  if (!roles) return undefined
  const table = folded.get(roles) ?? new Map(Object.entries(roles).map(([key, role]) => [key.toLowerCase(), role]))
  folded.set(roles, table)
  for (const selector of table.size > 0 ? selectors : []) {
    const role = table.get(selector.toLowerCase()) ?? table.get(select.looseFormOf(selector).toLowerCase())
    if (role !== undefined) return role
  }
  return undefined
}

/** For what has no suggestion of its own. */
export function ruledRole({ roles, guessed }: ImportOptions, selectors: string[]): string | undefined {
  const role = roleIn(roles, selectors) ?? roleIn(guessed, selectors)
  return role === AS_SUGGESTED ? undefined : role
}

function choose(
  options: ImportOptions,
  layer: SourceLayer,
  value: SourceValue,
  { exact, broad }: select.Selectors,
): Choice {
  const rule = ruleOf(options, layer)
  const isByKind = rule.use === 'terrain' || rule.use === 'objects'
  if (isByKind && Object.hasOwn(rule.values, value.key)) return { role: rule.values[value.key], by: 'source' }
  for (const roles of [options.roles, options.guessed]) {
    // A guess about a layer does not overrule a tile that says that it is open.
    const isExempt = roles === options.guessed && value.facts?.blocks === false
    const whole = isExempt ? undefined : roleIn(roles, select.selectorsOfLayer(layer))
    const own = roleIn(roles, whole !== undefined && isNothing(whole) ? exact : [...exact, ...broad])
    const role = own ?? whole
    if (role === AS_SUGGESTED) break
    if (role !== undefined) return { role: isNothing(role) ? null : role, by: own ? 'rule' : 'layer' }
  }
  if (rule.use === 'walls') return { role: 'wall', by: 'layer' }
  if (rule.use === 'threshold')
    return { role: (value.amount ?? 0) < rule.threshold !== rule.invert ? 'wall' : 'stone', by: 'source' }
  return { role: isByKind && !isNothing(value.suggestion ?? null) ? (value.suggestion ?? null) : null, by: 'source' }
}

export function choiceOfValue(options: ImportOptions, layer: CellLayer, value: SourceValue): Choice {
  const choice = choose(options, layer, value, select.selectorsOfValue(layer, value))
  // Every cell of a CSV grid or a text map holds something, and its zero or floor is what is empty.
  const isBlank = value.key === '0' || (!layer.facts && layer.key === 'map' && value.suggestion === 'stone')
  return choice.by === 'layer' && isBlank ? { role: null, by: 'layer' } : choice
}

export const choiceOfObject = (
  options: ImportOptions,
  layer: ObjectLayer,
  kind: SourceValue,
  object: SourceObject,
): Choice => choose(options, layer, kind, select.selectorsOfObject(layer, kind, object))

/** The role that a rule gives to all of the layer. */
export const roleOfLayer = (options: ImportOptions, layer: SourceLayer): string | undefined =>
  ruledRole(options, select.selectorsOfLayer(layer))

export function roleOfEmpty(options: ImportOptions, layer: CellLayer): string | null {
  const isAsSuggested =
    ruleOf(options, layer).use === 'terrain' && !roleOfLayer(options, layer) && !options.onlyWallLayersBlock
  const role = ruledRole(options, select.selectorsOfEmpty(layer)) ?? (isAsSuggested ? layer.emptySuggestion : undefined)
  return role === undefined || isNothing(role) ? null : role
}
