import { inOrder, makeItem, type ItemInput } from '../../../model/level'
import { clamp } from '../../../grid/cell'
import { newLevel } from '../../../model/new-level'
import type { Terrain } from '../../../model/schema'

const STARTER = newLevel({ width: 1, height: 1 })
export const DEFAULT_TERRAINS: readonly Terrain[] = inOrder(STARTER.terrains)
export const DEFAULT_NPC_TYPES = STARTER.npcTypes

/** A level gets it only where a cell needs it. */
export const PIT = makeItem('terrains', {
  id: 'pit',
  name: 'pit',
  symbol: 'o',
  color: '#171a21',
  blocked: true,
  flat: true,
  order: DEFAULT_TERRAINS.length,
})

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

/** The id that stands for open ground of a cost, in every source. */
export function idOfCost(amount: number): string {
  const cost = clamp(Math.round(amount), 1, 255)
  return cost === 1 ? 'stone' : `cost-${cost}`
}

/** The terrain that an option names: by id, by name, or as a cost such as `5`. */
export function findTerrain(terrains: readonly Terrain[], reference: string): Terrain | undefined {
  const named =
    terrains.find(({ id }) => id === reference) ??
    terrains.find(({ name }) => name.toLowerCase() === reference.toLowerCase())
  const cost = Number(/^(?:cost[- ])?(\d+)$/.exec(reference)?.[1])
  return named ?? (cost >= 1 && cost <= 255 ? terrainCosting(cost) : undefined)
}

export const slugOf = (name: string): string =>
  Array.from(name.toLowerCase(), (letter) => (letter > '~' ? letter.charCodeAt(0).toString(36) : letter))
    .join('')
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 50) || 'x'

export type TerrainTraits = Omit<Partial<ItemInput<'terrains'>>, 'id' | 'symbol' | 'order'> & { name: string }

/** The default terrains and those that a source describes. Symbols are given out when a level is built. */
export class Palette {
  private readonly byId = new Map(DEFAULT_TERRAINS.map((terrain) => [terrain.id, terrain]))
  private readonly idsByTraits = new Map<string, string>()
  private readonly namesakes = new Map<string, number>()

  get terrains(): Terrain[] {
    return [...this.byId.values()]
  }

  find(id: string | null | undefined): Terrain | undefined {
    return this.byId.get(id ?? '')
  }

  /** Gives the terrain's id. The first to bear a default terrain's name takes its place. */
  describe(traits: TerrainTraits): string {
    const signature = JSON.stringify(traits)
    const known = this.idsByTraits.get(signature)
    if (known) return known
    const base = findTerrain(DEFAULT_TERRAINS, traits.name)
    const blank = { ...terrainCosting(traits.cost ?? 1), symbol: '?', blocksSight: traits.blocked ?? false }
    const terrain = makeItem('terrains', { ...(base ?? blank), ...traits })
    const stem = base?.id ?? slugOf(traits.name)
    // Empty cells become stone and wall layers become wall, so those two must stay what they are.
    const breaksDefault = (stem === 'stone' && terrain.blocked) || (stem === 'wall' && !terrain.blocked)
    const uses = (this.namesakes.get(stem) ?? 0) + (breaksDefault ? 2 : 1)
    const id = uses === 1 ? stem : `${stem}_${uses}`
    this.namesakes.set(stem, uses)
    this.byId.set(id, { ...terrain, id, order: base?.order ?? this.byId.size })
    this.idsByTraits.set(signature, id)
    return id
  }
}
