import { z } from 'zod'
import { parseWith } from '../../model/file/text'
import { name, whole } from '../../model/schema/parts'
import type { Source, SourceLayer } from './source'

export const MOST_RULES = 2000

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
const BLANK_RULE = ruleSchema.parse({ use: 'ignore' })

/** By selector, such as `class:Slime`: a role, such as `npc:Scout`. */
const rolesSchema = z
  .record(z.string().max(1000), z.string().max(300))
  .refine((roles) => Object.keys(roles).length <= MOST_RULES, `at most ${MOST_RULES} rules`)
export type Roles = z.infer<typeof rolesSchema>

export const importOptionsSchema = z.object({
  /** 1 for a level that the first release imported. */
  edition: z.literal([1, 2]).default(2),
  /** Null is the first. */
  level: z.string().nullable().default(null),
  /** Null takes the finest grid among the layers that are used. */
  pixelsPerCell: whole(1, 4096).nullable().default(null),
  /** By layer key. A layer that is absent is guessed, so one added to the source later is not lost. */
  layers: z.record(z.string(), ruleSchema).default(() => ({})),
  /** The designer's rules. They outrank a layer's use. */
  roles: rolesSchema.default(() => ({})),
  /** The rules by which the check of the result corrected the first guess. Null until it has been checked. */
  guessed: rolesSchema.nullable().default(null),
  /** By the id of a terrain of the source: the project's terrain that stood for it, which may since have been renamed. */
  namesakes: z.record(z.string(), z.string()).optional(),
  /** Only layers used as `walls`, and rules, may block a cell. */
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
  return { ...BLANK_RULE, use: layer.kind === 'objects' ? 'objects' : layer.suggestion }
}

/** Values are left to their suggestions, so that a tile marked `collides` later is a wall after a refresh. */
export const guessOptions = (source: Source, chosen: ImportOptions = parseImportOptions({})): ImportOptions => ({
  ...chosen,
  level: source.level || null,
  layers: Object.fromEntries(source.layers.map((layer) => [layer.key, ruleOf(chosen, layer)])),
})
