import { guessOptions, ruleOf, type ImportOptions } from '@shared/formats/import/options'
import { findLayers, withRolesIn, withRule, withWallLayers } from '@shared/formats/import/rules/editing'
import { AS_SUGGESTED, targetOf } from '@shared/formats/import/rules/roles'
import { matcherOf, partsOf, selectorFrom, selectorsIn } from '@shared/formats/import/rules/selectors'
import type { Rule, Source } from '@shared/formats/import/source'
import { InputError } from '@shared/text/input-error'
import type { JsonOption } from '../output'
import type { ForceOption } from '../overwriting'

export type Pair = [name: string, value: string]

export interface ImportFlags extends JsonOption, ForceOption {
  out: string
  level?: string
  walls?: string[]
  terrain?: Pair[]
  role?: Pair[]
  costLayer?: Pair[]
  threshold?: number
  invert?: boolean
  pixelsPerCell?: number
  refresh?: boolean
  project?: string
}

const MOST_LISTED = 40

export const rulesOf = ({ role = [] }: ImportFlags): Rule[] =>
  role.map(([name, value]) => [selectorFrom(name), value.trim()])

/** A rule that names nothing, or gives no role that there is, is most likely mistyped. */
export function checkRules(rules: Rule[], selectors: string[], source: Source): void {
  const isNamed = matcherOf(selectors)
  const stray = rules.find(([selector]) => !isNamed(selector))
  if (stray) {
    const names = selectors
      .map(partsOf)
      .filter(([subject, name]) => /layer|class|name|tag|value/.test(subject) && !name.includes('/'))
    const listed = [...new Set(names.map(([, name]) => name))].slice(0, MOST_LISTED).join(', ')
    throw new InputError('import.unknownSelector', { name: stray[0].replace(/^any:/, ''), names: listed })
  }
  for (const [, role] of rules) if (role !== AS_SUGGESTED) targetOf(source, role)
}

function withTerrain(source: Source, options: ImportOptions, [wanted, terrain]: Pair): ImportOptions {
  const all = source.layers.flatMap((layer) =>
    layer.kind === 'objects' ? [] : layer.values.map((value) => ({ layer, value })),
  )
  const found = all.filter(({ value }) =>
    [value.key, value.name].some((name) => name.toLowerCase() === wanted.toLowerCase()),
  )
  if (found.length === 0) {
    const names = all.slice(0, MOST_LISTED).map(({ value }) => value.name)
    throw new InputError('import.unknownValue', { name: wanted, names: names.join(', ') })
  }
  return found.reduce((chosen, { layer, value }) => {
    const values = { ...ruleOf(chosen, layer).values, [value.key]: terrain }
    return withRule(chosen, [layer], { use: 'terrain', values })
  }, options)
}

export function optionsFrom(source: Source, flags: ImportFlags, start: ImportOptions): ImportOptions {
  const { walls, terrain = [], costLayer = [], threshold, invert = false } = flags
  const rules = rulesOf(flags)
  if (rules.length > 0) checkRules(rules, selectorsIn(source), source)
  let options = withRolesIn(source, guessOptions(source, start), rules)
  if (threshold !== undefined || (invert && costLayer.length === 0)) {
    options = withRule(options, source.layers, { use: 'threshold', threshold: threshold ?? 128, invert })
  }
  for (const pair of terrain) options = withTerrain(source, options, pair)
  for (const [layer, name] of costLayer) {
    options = withRule(options, findLayers(source, layer), { use: 'cost', costLayer: name.slice(0, 200), invert })
  }
  return walls ? withWallLayers(source, options, walls) : options
}
