import { z } from 'zod'
import * as field from '../fields/declare'
import { orderedDefinition } from './definition'

export const terrain = orderedDefinition({
  /** Stands for this terrain in the file's rows; its character code is the cell's value in memory. */
  symbol: field.custom('kind.terrains', z.string().regex(/^[!#-[\]-~À-ÿ]$/)),
  color: field.color,
  cost: field.number('field.cost', { min: 1, max: 255, whole: true, default: 1 }),
  blocked: field.flag('field.blocked', false),
  blocksSight: field.flag('field.blocksSight', false),
  /** Lava, water or a pit: though it is blocked, nobody can hide behind it. */
  flat: field.flag('field.flat', false),
  /** A `destroy` event turns such a cell into the floor terrain. */
  destructible: field.flag('field.destructible', false),
  speedPercent: field.number('field.speedPercent', {
    min: 1,
    max: 1000,
    whole: true,
    default: 100,
    unit: 'unit.percent',
  }),
  /** Empty when none is needed. */
  ability: field.text('field.ability', 'common.none'),
  damagePerSecond: field.number('field.damagePerSecond', { min: 0, max: 1000, default: 0, unit: 'unit.perSecond' }),
})
export const terrainSchema = terrain.schema
export type Terrain = z.infer<typeof terrainSchema>
