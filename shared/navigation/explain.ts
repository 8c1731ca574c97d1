import { cellAt, cellIndex, isOnMap, type Cell } from '../grid/cell'
import { byId } from '../model/level'
import type { Profile } from '../model/schema'
import { message, type Message } from '../text/message'
import { hasAbility, terrainCost } from './cell-cost'
import type { Navigator } from './navigator'
import { STEP_X, STEP_Y } from './route'
import { profileFor, type Traveller } from './traveller'
import { nameOfDefinition } from '../model/new-level'

function whyBlocked(navigator: Navigator, profile: Profile, cell: number): Message {
  const terrain = navigator.terrainAt(cell)
  const [x, y] = cellAt(navigator.level, cell)
  const params = { x, y, terrain: nameOfDefinition(terrain), profile: nameOfDefinition(profile) }
  const key = navigator.conditions.latches.get(cell)?.keys.find((each) => !hasAbility(profile, each))
  if (terrainCost(terrain, profile) > 0)
    return key
      ? message('route.because.key', { x, y, key, profile: params.profile })
      : message('route.because.door', { x, y })
  if (!hasAbility(profile, terrain.ability))
    return message('route.because.ability', { ...params, ability: terrain.ability })
  return message(terrain.blocked ? 'route.because.terrain' : 'route.because.override', params)
}

/** For each cell, the links that lead into it or might, with what stops the profile from taking each. */
function linksInto(navigator: Navigator, profile: Profile): Map<number, { from: number; obstacle?: Message }[]> {
  const { level, conditions } = navigator
  const ways: ReturnType<typeof linksInto> = new Map()
  const add = (from: Cell, to: Cell, obstacle?: Message): void => {
    const end = cellIndex(level, to)
    ways.set(end, [...(ways.get(end) ?? []), { from: cellIndex(level, from), obstacle }])
  }
  for (const { id, name, from, to, ability, bothWays } of byId(level.links)) {
    if (!isOnMap(level, from) || !isOnMap(level, to)) continue
    let obstacle: Message | undefined
    if (conditions.disabledLinks.has(id)) obstacle = message('route.because.linkOff', { link: name })
    if (!hasAbility(profile, ability)) {
      obstacle = message('route.because.linkAbility', { link: name, ability, profile: nameOfDefinition(profile) })
    }
    add(from, to, obstacle)
    add(to, from, bothWays ? obstacle : message('route.because.oneWay', { link: name }))
  }
  return ways
}

/**
 * Spreads from the goal through whatever is not a plain wall, past as few obstacles as it can,
 * and gives the obstacle that borders on what the start can reach.
 */
function obstacleBetween(navigator: Navigator, traveller: Traveller, start: number, goal: number): Message | undefined {
  const [{ grid, regions }, profile] = [navigator.router(traveller), profileFor(navigator.level, traveller)]
  const links = linksInto(navigator, profile)
  const seen = new Uint8Array(grid.costs.length)
  const areas: { seed: number; obstacle?: Message }[] = [{ seed: goal }]
  for (const { seed, obstacle } of areas) {
    const pending: number[] = []
    const enter = (cell: number, through?: Message): void => {
      if (seen[cell]) return
      if (through) return void areas.push({ seed: cell, obstacle: through })
      if (grid.costs[cell] === 0 && navigator.terrainAt(cell).blocked) return
      seen[cell] = 1
      pending.push(cell)
    }
    enter(seed)
    if (regions.canReach(start, seed)) return obstacle
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      const blockage = grid.costs[cell] === 0 ? whyBlocked(navigator, profile, cell) : undefined
      const [x, y] = cellAt(grid, cell)
      for (let step = 0; step < 4; step++) {
        if (isOnMap(grid, [x + STEP_X[step], y + STEP_Y[step]])) enter(cell + grid.offsets[step], blockage)
      }
      for (const link of links.get(cell) ?? []) enter(link.from, link.obstacle ?? blockage)
    }
  }
  return undefined
}

/** Why a route between the two does not arrive. Undefined when it does. */
export function explainRoute(navigator: Navigator, traveller: Traveller, from: Cell, to: Cell): Message | undefined {
  const { level } = navigator
  const profile = profileFor(level, traveller)
  const { grid, regions } = navigator.router(traveller)
  const size = { width: level.width, height: level.height }
  if (!isOnMap(level, from)) return message('route.startOffMap', size)
  if (!isOnMap(level, to)) return message('route.goalOffMap', size)
  const [start, goal] = [cellIndex(level, from), cellIndex(level, to)]
  if (grid.costs[start] === 0) return message('route.startBlocked', { because: whyBlocked(navigator, profile, start) })
  if (grid.costs[goal] === 0) return message('route.goalBlocked', { because: whyBlocked(navigator, profile, goal) })
  if (regions.canReach(start, goal)) return undefined
  const because = obstacleBetween(navigator, traveller, start, goal) ?? message('route.because.walls')
  return message('route.cutOff', { because })
}
