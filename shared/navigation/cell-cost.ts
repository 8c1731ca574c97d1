import { cellIndex, clamp, isOnMap } from '../grid/cell'
import { byId, floorTerrain, gridOf, TERRAIN_GRID, terrainCode, terrainsByCode, type Level } from '../model/level'
import type { Profile, Terrain } from '../model/schema'
import type { Conditions } from './conditions'

export const hasAbility = (profile: Profile, ability: string): boolean =>
  ability === '' || profile.abilities.includes(ability)

/** 0 is blocked. An override replaces the cost and whether it is blocked, but not the need for an ability. */
export function terrainCost(terrain: Terrain, profile: Profile): number {
  if (!hasAbility(profile, terrain.ability)) return 0
  if (Object.hasOwn(profile.terrainCosts, terrain.id)) return profile.terrainCosts[terrain.id]
  return terrain.blocked ? 0 : terrain.cost
}

/** Gives the final cost of a cell by its index; 0 is blocked. */
export function cellCoster(
  level: Level,
  profile: Profile,
  conditions: Conditions,
  opensDoors = true,
): (cell: number) => number {
  const terrain = gridOf(level, TERRAIN_GRID)
  const baseCosts = Uint8Array.from(terrainsByCode(level), (entry) => terrainCost(entry, profile))
  const floorCost = baseCosts[terrainCode(floorTerrain(level))]
  const weighed = Object.entries(profile.layerWeights).filter(([id, weight]) => weight !== 0 && level.layers.has(id))
  const layers = weighed.map(([id]) => gridOf(level, id))
  const weights = weighed.map(([, weight]) => weight)
  const { closedDoors, latches, destroyed, addedCost, lamplight } = conditions
  const light = lamplight.size > 0 ? weighed.findIndex(([id]) => id === level.settings.lightLayerId) : -1
  return (cell) => {
    const base = destroyed.size > 0 && destroyed.has(cell) ? floorCost : baseCosts[terrain[cell]]
    if (base === 0) return 0
    let added = addedCost.size > 0 ? (addedCost.get(cell) ?? 0) : 0
    if (closedDoors.size > 0 && closedDoors.has(cell)) {
      const latch = opensDoors && latches.get(cell)
      if (!latch || !latch.keys.every((key) => hasAbility(profile, key))) return 0
      added += latch.cost
    }
    let sum = 0
    for (let layer = 0; layer < layers.length; layer++) sum += weights[layer] * layers[layer][cell]
    if (light >= 0) sum += weights[light] * Math.min(255 - layers[light][cell], lamplight.get(cell) ?? 0)
    return Math.min(255, clamp(base + Math.trunc(sum / 100), 1, 255) + added)
  }
}

export function finalCosts(level: Level, profile: Profile, conditions: Conditions, opensDoors = true): Uint8Array {
  const costOf = cellCoster(level, profile, conditions, opensDoors)
  const costs = new Uint8Array(level.width * level.height)
  for (let cell = 0; cell < costs.length; cell++) costs[cell] = costOf(cell)
  return costs
}

/** One direction of a link, between cell indices. */
export interface Jump {
  id: string
  from: number
  to: number
  cost: number
}

/** The link directions that this profile may take, in order of id. */
export function usableJumps(level: Level, profile: Profile, conditions: Conditions, costs: Uint8Array): Jump[] {
  return byId(level.links).flatMap(({ id, cost, ability, bothWays, ...ends }) => {
    if (!isOnMap(level, ends.from) || !isOnMap(level, ends.to)) return []
    const [from, to] = [cellIndex(level, ends.from), cellIndex(level, ends.to)]
    const isOpen = costs[from] > 0 && costs[to] > 0 && !conditions.disabledLinks.has(id)
    if (!isOpen || from === to || !hasAbility(profile, ability)) return []
    return bothWays
      ? [
          { id, from, to, cost },
          { id, from: to, to: from, cost },
        ]
      : [{ id, from, to, cost }]
  })
}
