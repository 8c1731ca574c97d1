import { cellIndex, cellOf, isOnMap, type Point } from '../../../grid/cell'
import { InputError } from '../../../text/input-error'
import { MOST_RULES, ruleOf, usesOf, type ImportOptions, type LayerRule, type Roles } from '../options'
import type { Rule, Source, SourceLayer } from '../source'
import { choiceOfValue } from './choices'
import * as select from './selectors'

const without = (roles: Roles, isDropped: (selector: string) => boolean): Roles =>
  Object.fromEntries(Object.entries(roles).filter(([selector]) => !isDropped(selector)))

/** Each rule takes the place of any earlier one about the same name. */
export function withRoles(options: ImportOptions, rules: Rule[]): ImportOptions {
  const roles = rules.reduce((earlier, [selector, role]) => {
    const isSame = (other: string): boolean => select.matcherOf([other])(selector)
    return { ...without(earlier, isSame), [selector]: role }
  }, options.roles)
  if (Object.keys(roles).length > MOST_RULES) throw new InputError('import.tooManyRules', { limit: MOST_RULES })
  return { ...options, roles }
}

export const withoutRoles = (options: ImportOptions, isDropped: (selector: string) => boolean): ImportOptions => ({
  ...options,
  roles: without(options.roles, isDropped),
  guessed: options.guessed && without(options.guessed, isDropped),
})

function withoutGuessesIn(options: ImportOptions, layers: SourceLayer[]): ImportOptions {
  const isInLayers = (selector: string): boolean =>
    layers.some((layer) => selector === select.emptySelector(layer) || selector.startsWith(`value:${layer.key}/`))
  return { ...options, guessed: options.guessed && without(options.guessed, isInLayers) }
}

/** As `withRoles`, and lets go of what was chosen for single values that the rules name, which would outrank them. */
export function withRolesIn(source: Source, earlier: ImportOptions, rules: Rule[]): ImportOptions {
  // What was guessed about a layer is forgotten once the designer says what all of it is.
  const told = source.layers.filter((layer) =>
    rules.map(([selector]) => selector).some(select.matcherOf(select.selectorsOfLayer(layer))),
  )
  const options = withoutGuessesIn(earlier, told)
  const isRuled = (selectors: select.Selectors): boolean => {
    const isNamed = select.matcherOf([...selectors.exact, ...selectors.broad])
    return rules.some(([selector]) => isNamed(selector))
  }
  const layers = source.layers.flatMap((layer): [string, LayerRule][] => {
    const rule = ruleOf(options, layer)
    if (Object.keys(rule.values).length === 0) return []
    const ruled =
      layer.kind === 'objects'
        ? select
            .kindsOf(layer)
            .filter(([object, kind]) => isRuled(select.selectorsOfObject(layer, kind, object)))
            .map(([, kind]) => kind)
        : layer.values.filter((value) => isRuled(select.selectorsOfValue(layer, value)))
    const keys = new Set(ruled.map(({ key }) => key))
    const values = Object.fromEntries(Object.entries(rule.values).filter(([key]) => !keys.has(key)))
    return [[layer.key, { ...rule, values }]]
  })
  return withRoles({ ...options, layers: { ...options.layers, ...Object.fromEntries(layers) } }, rules)
}

/** A new use takes the place of a role that was given to all of the layer, and of all that was guessed about it. */
export function withRule(options: ImportOptions, layers: SourceLayer[], changes: Partial<LayerRule>): ImportOptions {
  const unfit = layers.find((layer) => changes.use && !usesOf(layer).includes(changes.use))
  if (unfit) throw new InputError('import.wrongUse', { layer: unfit.key, uses: usesOf(unfit).join(', ') })
  const rules = layers.map((layer) => [layer.key, { ...ruleOf(options, layer), ...changes }])
  const isOfLayers = select.matcherOf(
    changes.use ? layers.flatMap(({ key, name }) => [`layer:${key}`, `layer:${name}`]) : [],
  )
  const rest = withoutGuessesIn(withoutRoles(options, isOfLayers), changes.use ? layers : [])
  return { ...rest, layers: { ...options.layers, ...Object.fromEntries(rules) } }
}

/** The layers that a user means: by path or name, else by either in any case. */
export function findLayers(source: Source, wanted: string): SourceLayer[] {
  for (const fold of [(text: string) => text, (text: string) => text.toLowerCase()]) {
    const found = source.layers.filter(({ key, name }) => [key, name].map(fold).includes(fold(wanted)))
    if (found.length > 0) return found
  }
  throw new InputError('import.unknownLayer', { name: wanted, names: source.layers.map(({ key }) => key).join(', ') })
}

/** Blocks every cell that is not empty in the named layers, and nothing else. */
export function withWallLayers(source: Source, options: ImportOptions, names: string[]): ImportOptions {
  const others = source.layers.filter((layer) => ['walls', 'threshold'].includes(ruleOf(options, layer).use))
  const walls = names.flatMap((name) => findLayers(source, name))
  return {
    ...withRule(withRule(options, others, { use: 'ignore' }), walls, { use: 'walls' }),
    onlyWallLayersBlock: true,
    guessed: {},
  }
}

/** Makes a wall of every cell like the topmost one at this pixel of the source, or undoes that. */
export function toggleWallAt(source: Source, options: ImportOptions, pixel: Point): ImportOptions {
  for (const layer of source.layers.toReversed()) {
    if (layer.kind === 'objects') continue
    const { x, y } = layer.offset ?? { x: 0, y: 0 }
    const cell = cellOf({ x: (pixel.x - x) / layer.cell.width, y: (pixel.y - y) / layer.cell.height })
    const value = isOnMap(layer, cell) ? layer.values[layer.cells[cellIndex(layer, cell)] - 1] : undefined
    if (!value || ruleOf(options, layer).use === 'cost') continue
    const isWall = choiceOfValue(options, layer, value).role === 'wall'
    return withRolesIn(source, options, [[select.valueSelector(layer, value), isWall ? 'nothing' : 'wall']])
  }
  return options
}
