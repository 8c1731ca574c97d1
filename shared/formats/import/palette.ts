import { inOrder, makeItem } from '../../level/level'
import { newLevel } from '../../level/new-level'
import type { Terrain } from '../../level/schema'

export const DEFAULT_TERRAINS: readonly Terrain[] = inOrder(newLevel({ width: 1, height: 1 }).terrains)

/** Open ground that the source knows only by its cost. The dearer it is, the darker. */
export function terrainCosting(cost: number): Terrain {
  const shade = Math.min(1, Math.log2(cost) / 5)
  const channels = [170, 162, 134].map((light, index) => Math.round(light - shade * [50, 74, 76][index]))
  return makeItem('terrains', {
    id: `cost-${cost}`,
    name: `cost ${cost}`,
    symbol: cost <= 9 ? String(cost) : '?',
    color: `#${channels.map((channel) => channel.toString(16)).join('')}`,
    cost,
    order: 10 + cost,
  })
}
