import { edit } from '@shared/edit/draft'
import type { Cell } from '@shared/grid/cell'
import type { ItemInput, Level } from '@shared/model/level'
import { newLevel } from '@shared/model/new-level'
import { draw } from '@shared/simulation/world/random'
import { cover, fill, markers, named, outline } from './drawing'
import { sketchTree } from '@shared/model/trees/templates'

const BLOCKS = 10
const BLOCK = 20
const ROUTES = 50

/** The Guard of the first release, so that the benchmark gives every version the same work. */
const WALKER_TREE = sketchTree('guard', 'Guard', [
  'selector',
  {},
  ['sequence', { memory: true }, ['healthBelow'], ['retreat'], ['heal']],
  ['sequence', {}, ['smokeNearby'], ['retreat', { from: 'smoke' }], ['wait']],
  ['sequence', {}, ['seesPlayer'], ['chase']],
  ['sequence', {}, ['selector', {}, ['remembersPlayer'], ['heardNoise']], ['investigate']],
  ['patrol'],
])

/** A town of ten by ten blocks, whose people share fifty rounds. */
export function crowd(npcCount = 200): Level {
  const dice = { random: 7 }
  const pick = (count: number): number => Math.floor(draw(dice) * count)
  return edit(newLevel({ width: 200, height: 200 }, { name: 'Crowd', replanSeconds: 0.5 }), (draft) => {
    draft.update('npcTypes', 'guard', { nearRange: 0 })
    draft.put('trees', WALKER_TREE)
    outline(draft, '#', [0, 0, 199, 199])
    for (let block = 0; block < BLOCKS * BLOCKS; block++) {
      const [x, y] = [(block % BLOCKS) * BLOCK, Math.floor(block / BLOCKS) * BLOCK]
      const kind = block === 0 ? 0 : pick(5)
      if (kind === 3) fill(draft, '3', [x + 6, y + 7, x + 13, y + 12], [x + 7, y + 6, x + 12, y + 13])
      else if (kind === 4) fill(draft, '=', [x + 5, y + 6, x + 14, y + 6], [x + 5, y + 13, x + 14, y + 13])
      else outline(draft, '#', [x + 4, y + 4, x + 15, y + 15])
      if (kind === 4)
        cover(draft, [`Stall ${block} north`, x + 9, y + 7, 270], [`Stall ${block} south`, x + 10, y + 12, 90])
      if (kind === 1) fill(draft, '.', [x + 4, y + 9, x + 15, y + 10])
      if (kind === 2) fill(draft, '.', [x + 9, y + 4, x + 10, y + 15])
      if (kind === 0) fill(draft, '.', [x + 13, y + 15])
    }
    markers(draft, [6, 6], [197, 197])
    const routes = Array.from({ length: ROUTES }, (_, index) => {
      const [left, top] = [1 + pick(6), 1 + pick(6)]
      const [right, bottom] = [left + 2 + pick(2), top + 2 + pick(2)]
      const crossings = [
        [left, top],
        [right, top + pick(2)],
        [right, bottom],
        [left + pick(2), bottom],
      ]
      const cells = crossings.map(([x, y]): Cell => [x * BLOCK - 3 + pick(6), y * BLOCK - 3 + pick(6)])
      const waypoints = (index % 2 ? cells.toReversed() : cells).map((cell) => ({ cell, wait: pick(3) }))
      return { ...named(`Round ${index + 1}`), waypoints }
    })
    draft.putAll('patrolRoutes', routes)
    const taken = new Set<string>()
    const npcs = Array.from({ length: npcCount }, (_, index): ItemInput<'npcs'> => {
      const { id, waypoints } = routes[index % ROUTES]
      const startWaypoint = Math.floor(index / ROUTES) % waypoints.length
      const [x, y] = waypoints[startWaypoint].cell.map((at) => Math.round(at / BLOCK) * BLOCK)
      let cell: Cell
      do cell = pick(2) ? [x - 15 + pick(30), y - 4 + pick(8)] : [x - 4 + pick(8), y - 15 + pick(30)]
      while (taken.has(String(cell)))
      taken.add(String(cell))
      return {
        ...named(`Walker ${index + 1}`),
        typeId: 'guard',
        cell,
        routeId: id,
        startWaypoint,
        speed: 1.5 + pick(5) / 4,
      }
    })
    draft.putAll('npcs', npcs)
    draft.put('scenarios', { ...named('rush hour'), expectations: [{ type: 'nobodyStuck' }, { type: 'neverSeen' }] })
  }).level
}
