import { cellAt, cellIndex, type Cell } from '../../grid/cell'
import { effectSources } from '../../model/effect-sources'
import { gridOf, TERRAIN_GRID, terrainsByCode, type Level } from '../../model/level'
import type { Effect } from '../../model/schema'
import { itemsNamed } from '../../model/tags'
import { hasAbility } from '../../navigation/cell-cost'
import { conditionsOf } from '../../navigation/conditions'
import type { CostGrid } from '../../navigation/cost-grid'
import { Navigator } from '../../navigation/navigator'
import { profileFor } from '../../navigation/traveller'
import type { Quest } from './distances'
import type { Move, Moves } from './moves'
import type { Obstacle } from './result'
import type { Scene } from './scene'

type Step = Pick<Move, 'to' | 'linkId'>

/** The map with every door open, link on and weak wall gone, for someone who has every ability. */
function openedGrid(level: Level): CostGrid {
  const [navigator, terrains] = [new Navigator(level), terrainsByCode(level)]
  const destroyed = new Set<number>()
  gridOf(level, TERRAIN_GRID).forEach((code, cell) => terrains[code].destructible && destroyed.add(cell))
  const open = {
    isDoorOpen: () => true,
    opensFor: () => 'anyone' as const,
    isLinkEnabled: () => true,
    isLampOn: () => false,
  }
  navigator.setConditions(conditionsOf(level, open, destroyed))
  const abilities = [...level.terrains.values(), ...level.links.values()].map(({ ability }) => [ability, true] as const)
  return navigator.router({ profileId: null, abilities: new Map(abilities) }).grid
}

const stepsFrom = (grid: CostGrid, cell: number): Step[] => [
  // Straight steps are enough, since no diagonal one cuts a corner.
  ...[0, 1, 2, 3].flatMap((step) =>
    grid.moves[cell] & (1 << step) ? [{ to: cell + grid.offsets[step], linkId: null }] : [],
  ),
  ...(grid.jumpsFrom.get(cell) ?? []).map(({ to, id }) => ({ to, linkId: id })),
]

/** What sets off an effect that clears the obstacle. */
function remedyFor(
  level: Level,
  { type, id, key }: Omit<Obstacle, 'remedy'>,
  isReached: (cell: Cell) => boolean,
): Obstacle['remedy'] {
  const names = (table: 'doors' | 'links', name: string): boolean =>
    itemsNamed(level, table, name).some((item) => item.id === id)
  const clears = (effect: Effect): boolean =>
    effect.type === 'ability'
      ? key !== '' && effect.granted && effect.ability === key
      : effect.type === 'link'
        ? type === 'link' && (effect.enabled || effect.toggle) && names('links', effect.linkId)
        : type === 'door' &&
          ((effect.type === 'door' && (effect.open || effect.toggle)) ||
            (effect.type === 'lock' && effect.opensFor !== 'nobody')) &&
          names('doors', effect.doorId)
  const found = effectSources(level)
    .filter(({ placed, effects }) => (placed.table === 'props' || placed.table === 'zones') && effects.some(clears))
    .map(({ placed: { item }, cell }) => ({ id: item.id, name: item.name || item.id, isInReach: isReached(cell) }))
  return found.find(({ isInReach }) => isInReach) ?? found.at(0) ?? null
}

function obstacleAt({ lookout: { recording }, doors, horizon }: Scene, { to, linkId }: Step): Omit<Obstacle, 'remedy'> {
  const { level, player, conditions } = recording
  const lacked = (ability: string): string => (hasAbility(profileFor(level, player.body), ability) ? '' : ability)
  const [link, door, terrain] = [
    level.links.get(linkId ?? ''),
    doors.get(to),
    terrainsByCode(level)[gridOf(level, TERRAIN_GRID)[to]],
  ]
  const { id, name } = link ?? door ?? terrain
  const base = { id, name: name || id, cell: cellAt(level, to) }
  if (link) return { ...base, type: 'link', key: lacked(link.ability) }
  if (door) return { ...base, type: 'door', key: conditions[horizon].latches.get(to)?.keys.find(lacked) ?? '' }
  return { ...base, type: 'terrain', key: lacked(terrain.ability) }
}

function withRemedies(
  level: Level,
  found: Omit<Obstacle, 'remedy'>[],
  isReached: (cell: number) => boolean,
): Obstacle[] {
  const isNear = ([x, y]: Cell): boolean =>
    [-1, 0, 1].some((dy) =>
      [-1, 0, 1].some(
        (dx) =>
          (dx === 0 || dy === 0) &&
          x + dx >= 0 &&
          x + dx < level.width &&
          isReached(cellIndex(level, [x + dx, y + dy])),
      ),
    )
  return found
    .filter(({ type, id }, index) => found.findIndex((other) => other.type === type && other.id === id) === index)
    .map((obstacle) => ({ ...obstacle, remedy: remedyFor(level, obstacle, isNear) }))
}

/** The fewest doors, links and weak walls that keep the player from the goal. None where only solid walls do. */
export function* obstaclesBefore(scene: Scene, start: number, { goal }: Quest): Generator<number, Obstacle[]> {
  const [{ level }, { grid }] = [scene.lookout.recording, scene.ground]
  const opened = openedGrid(level)
  const goals = new Set(goal.cells)
  const isFree = (from: number, { to, linkId }: Step): boolean =>
    linkId ? (grid.jumpsFrom.get(from) ?? []).some(({ id }) => id === linkId) : grid.costs[to] > 0
  const isReached = new Uint8Array(grid.costs.length)
  // Each wave is all that lies behind one more obstacle.
  for (let wave = [{ cell: start, passed: [] as Step[] }], depth = 1; wave.length > 0; depth = 2) {
    const next: typeof wave = []
    for (const [count, { cell, passed }] of wave.entries()) {
      if (isReached[cell]) continue
      isReached[cell] = depth
      if (goals.has(cell))
        return withRemedies(
          level,
          passed.map((step) => obstacleAt(scene, step)),
          (each) => isReached[each] === 1,
        )
      for (const step of stepsFrom(opened, cell).filter(({ to }) => !isReached[to])) {
        if (isFree(cell, step)) wave.push({ cell: step.to, passed })
        else next.push({ cell: step.to, passed: [...passed, step] })
      }
      if (count % 4096 === 0) yield 0
    }
    wave = next
  }
  return []
}

/** Those on a way that are open only some of the time. */
export function obstaclesOn({ scene, ground }: Moves, way: readonly Move[]): Obstacle[] {
  const shut = way.filter(({ to, linkId }) => (linkId ? ground.shutLinks.has(linkId) : ground.shutCells.has(to)))
  return withRemedies(
    scene.lookout.recording.level,
    shut.map((step) => obstacleAt(scene, step)),
    () => true,
  )
}
