import { z } from 'zod'
import { cellIndex, cellOf, isOnMap, type Point } from '../../grid/cell'
import { parseWith } from '../../model/file/text'
import { name, whole } from '../../model/schema/parts'
import { InputError } from '../../text/input-error'
import type { Source, SourceLayer, SourceValue } from './source'

export const OBJECT_ROLES = [
  'ignore',
  'wall',
  'route',
  'npc',
  'cover',
  'player',
  'goal',
  'door',
  'link',
  'zone',
] as const
export type ObjectRole = (typeof OBJECT_ROLES)[number]

export const LAYER_USES = ['ignore', 'walls', 'terrain', 'threshold', 'cost', 'objects'] as const
export type LayerUse = (typeof LAYER_USES)[number]

const ruleSchema = z.object({
  use: z.enum(LAYER_USES),
  /** By value key: a terrain for `terrain`, or a role for `objects`. Null takes nothing; absent takes the suggestion. */
  values: z.record(z.string(), z.string().nullable()).default(() => ({})),
  /** For `threshold`: amounts below it are walls. */
  threshold: whole(0, 256).default(128),
  /** Makes the amounts from the threshold up the walls, or a cost layer 255 less the amount. */
  invert: z.boolean().default(false),
  /** For `cost`: the name of the cost layer. Empty takes the source layer's own. */
  costLayer: name.default(''),
})
export type LayerRule = z.infer<typeof ruleSchema>

export const importOptionsSchema = z.object({
  /** Null is the first. */
  level: z.string().nullable().default(null),
  /** Null takes the finest grid among the layers that are used. */
  pixelsPerCell: whole(1, 4096).nullable().default(null),
  /** By layer key. A layer that is absent is guessed, so one added to the source later is not lost. */
  layers: z.record(z.string(), ruleSchema).default(() => ({})),
  /** Only layers used as `walls` may block a cell. */
  onlyWallLayersBlock: z.boolean().default(false),
})
export type ImportOptions = z.infer<typeof importOptionsSchema>

export const parseImportOptions = (json: unknown): ImportOptions => parseWith(importOptionsSchema, json, 'options')

/** The uses that make sense for a layer. */
export function usesOf(layer: SourceLayer): LayerUse[] {
  if (layer.kind === 'objects') return ['ignore', 'walls', 'objects']
  return layer.kind === 'tiles'
    ? ['ignore', 'walls', 'terrain', 'cost']
    : ['ignore', 'walls', 'terrain', 'threshold', 'cost']
}

export function ruleOf(options: Pick<ImportOptions, 'layers'>, layer: SourceLayer): LayerRule {
  const rule = Object.hasOwn(options.layers, layer.key) ? options.layers[layer.key] : undefined
  if (rule && usesOf(layer).includes(rule.use)) return rule
  return ruleSchema.parse({ use: layer.kind === 'objects' ? 'objects' : layer.suggestion })
}

/** The terrain or role that a value is given; null for none. */
export const choiceOf = (rule: LayerRule, value: SourceValue): string | null =>
  Object.hasOwn(rule.values, value.key) ? rule.values[value.key] : (value.suggestion ?? null)

/** Values are left to their suggestions, so that a tile marked `collides` later is a wall after a refresh. */
export const guessOptions = (source: Source, chosen: ImportOptions = parseImportOptions({})): ImportOptions => ({
  ...chosen,
  level: source.level || null,
  layers: Object.fromEntries(source.layers.map((layer) => [layer.key, ruleOf(chosen, layer)])),
})

/** The layers that a user means: by path or name, else by either in any case. */
export function findLayers(source: Source, wanted: string): SourceLayer[] {
  for (const fold of [(text: string) => text, (text: string) => text.toLowerCase()]) {
    const found = source.layers.filter(({ key, name }) => [key, name].map(fold).includes(fold(wanted)))
    if (found.length > 0) return found
  }
  throw new InputError('import.unknownLayer', { name: wanted, names: source.layers.map(({ key }) => key).join(', ') })
}

export const withRule = (
  options: ImportOptions,
  layers: SourceLayer[],
  changes: Partial<LayerRule>,
): ImportOptions => ({
  ...options,
  layers: {
    ...options.layers,
    ...Object.fromEntries(layers.map((layer) => [layer.key, { ...ruleOf(options, layer), ...changes }])),
  },
})

/** Blocks every cell that is not empty in the named layers, and nothing else. */
export function withWallLayers(source: Source, options: ImportOptions, names: string[]): ImportOptions {
  const others = source.layers.filter((layer) => ['walls', 'threshold'].includes(ruleOf(options, layer).use))
  const walls = names.flatMap((name) => findLayers(source, name))
  return {
    ...withRule(withRule(options, others, { use: 'ignore' }), walls, { use: 'walls' }),
    onlyWallLayersBlock: true,
  }
}

/** Makes a wall of every cell like the topmost one at this pixel of the source, or undoes that. */
export function toggleWallAt(source: Source, options: ImportOptions, pixel: Point): ImportOptions {
  for (const layer of source.layers.toReversed()) {
    if (layer.kind === 'objects') continue
    const cell = cellOf({ x: pixel.x / layer.cell.width, y: pixel.y / layer.cell.height })
    const value = isOnMap(layer, cell) ? layer.values[layer.cells[cellIndex(layer, cell)] - 1] : undefined
    if (!value) continue
    const rule = ruleOf(options, layer)
    if (rule.use !== 'ignore' && rule.use !== 'terrain' && rule.use !== 'walls') return options
    // A layer that was all walls, or left out, starts from just that.
    const start = rule.use === 'walls' ? 'wall' : null
    const values =
      rule.use === 'terrain' ? rule.values : Object.fromEntries(layer.values.map(({ key }) => [key, start]))
    const isWall = choiceOf({ ...rule, values }, value) === 'wall'
    return withRule(options, [layer], { use: 'terrain', values: { ...values, [value.key]: isWall ? null : 'wall' } })
  }
  return options
}
