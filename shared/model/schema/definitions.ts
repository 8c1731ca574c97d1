import { z } from 'zod'
import { color, id, name, real, record, whole } from './parts'

const listed = { id, name, order: z.int().default(0) }

export const terrainSchema = record({
  ...listed,
  /** Stands for this terrain in the file's rows; its character code is the cell's value in memory. */
  symbol: z.string().regex(/^[!#-[\]-~À-ÿ]$/),
  color,
  cost: whole(1, 255).default(1),
  blocked: z.boolean().default(false),
  blocksSight: z.boolean().default(false),
  /** Lava, water or a pit: though it is blocked, nobody can hide behind it. */
  flat: z.boolean().default(false),
  /** A `destroy` event turns such a cell into the floor terrain. */
  destructible: z.boolean().default(false),
  speedPercent: whole(1, 1000).default(100),
  /** Empty when none is needed. */
  ability: name.default(''),
  damagePerSecond: real(0, 1000).default(0),
})
export type Terrain = z.infer<typeof terrainSchema>

export const layerSchema = record({ ...listed, color })
export type CostLayer = z.infer<typeof layerSchema>

export const profileSchema = record({
  ...listed,
  neighbours: z.literal([4, 8]).default(8),
  abilities: z.array(name).default(() => []),
  /** By terrain id. 0 blocks the terrain, and any other value opens it at that cost. */
  terrainCosts: z.record(id, whole(0, 255)).default(() => ({})),
  /** Percentages, by cost layer id. */
  layerWeights: z.record(id, whole(-10_000, 10_000)).default(() => ({})),
  radius: real(0.05, 0.5).default(0.3),
  smooth: z.boolean().default(true),
  smoothTolerancePercent: whole(0, 1000).default(0),
})
export type Profile = z.infer<typeof profileSchema>
