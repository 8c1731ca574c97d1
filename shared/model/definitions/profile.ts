import { z } from 'zod'
import * as field from '../fields/declare'
import { name } from '../schema/parts'
import { orderedDefinition } from './definition'

const percent = { whole: true, unit: 'unit.percent' } as const

export const profile = orderedDefinition({
  neighbours: field.choice('field.neighbours', [8, 4], (count) => (count === 8 ? 'profile.eight' : 'profile.four')),
  abilities: field.custom(
    'field.abilities',
    z.array(name).default(() => []),
  ),
  radius: field.number('field.radius', { min: 0.05, max: 0.5, default: 0.3, unit: 'unit.cells' }),
  smooth: field.flag('field.smooth', true),
  smoothTolerancePercent: field.number('field.smoothTolerancePercent', { min: 0, max: 1000, default: 0, ...percent }),
  /** 0 blocks the terrain, and any other value opens it at that cost. */
  terrainCosts: field.amounts('profile.overrides', 'terrains', ['terrainId', 'cost'], {
    min: 0,
    max: 255,
    whole: true,
  }),
  layerWeights: field.amounts('profile.weights', 'layers', ['layerId', 'percent'], {
    min: -10_000,
    max: 10_000,
    ...percent,
  }),
})
export type Profile = z.infer<typeof profile.schema>
