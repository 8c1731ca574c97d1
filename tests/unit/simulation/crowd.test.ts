import { centreOf, clamp, distance, type Cell } from '@shared/grid/cell'
import type { Simulation } from '@shared/simulation/simulation'
import { describe, expect, it } from 'vitest'
import { openGround, play, stage, type Cast } from '../../support/simulation'

const RADIUS = 0.3

/** Plays, and gives the deepest that a body went into another or into a blocked cell. */
function overlaps(simulation: Simulation, seconds: number) {
  const deepest = { bodies: 0, walls: 0 }
  const { grid } = simulation.navigator.router()
  play(simulation, seconds, () => {
    const { npcs } = simulation.state
    for (const npc of npcs) {
      for (const other of npcs)
        if (other !== npc) deepest.bodies = Math.max(deepest.bodies, 2 * RADIUS - distance(npc, other))
      for (let around = 0; around < 9; around++) {
        const [x, y] = [Math.floor(npc.x) - 1 + (around % 3), Math.floor(npc.y) - 1 + Math.floor(around / 3)]
        const gap = distance(npc, { x: clamp(npc.x, x, x + 1), y: clamp(npc.y, y, y + 1) })
        if (!grid.isOpen(x, y)) deepest.walls = Math.max(deepest.walls, RADIUS - gap)
      }
    }
  })
  return deepest
}

const late = (simulation: Simulation, cast: Cast[]) =>
  simulation.state.npcs
    .filter((npc, index) => distance(npc, centreOf(cast[index].route![0])) > 1)
    .map((npc) => npc.authored.id)

const swap = (pairs: [Cell, Cell][]): Cast[] =>
  pairs.flatMap(([a, b]) => [
    { cell: a, route: [b] },
    { cell: b, route: [a] },
  ])

describe('a crowd', () => {
  it('lets two who meet exactly head-on both arrive without overlapping', () => {
    const cast = swap([
      [
        [1, 2],
        [13, 2],
      ],
    ])
    const simulation = stage(openGround(15, 5), cast)
    expect(overlaps(simulation, 8).bodies).toBeLessThan(RADIUS / 10)
    expect(late(simulation, cast)).toEqual([])
  })

  const doorways = {
    'a door': ['........#........', '........#........', '.................', '........#........', '........#........'],
    'a door in a corner': [
      '.................',
      '........#........',
      '........#........',
      '........#........',
      '........#........',
    ],
    'a thick wall': [
      '.......###.......',
      '.......###.......',
      '.................',
      '.......###.......',
      '.......###.......',
    ],
    'a long passage': [
      '.....#######.....',
      '.....#######.....',
      '.................',
      '.....#######.....',
      '.....#######.....',
    ],
    'a bent passage': [
      '......#####......',
      '.........##......',
      '......##.##......',
      '......##.........',
      '......#####......',
    ],
  }
  it.each(Object.entries(doorways))('gets five each way through %s within 60 s, on any seed', (_, rows) => {
    for (let seed = 1; seed <= 8; seed++) {
      const cast = swap(
        [0, 1, 2, 3, 4].map((y) => [
          [1, y],
          [15, seed % 2 ? y : 4 - y],
        ]),
      )
      const simulation = stage(rows, cast, { seed })
      const { bodies, walls } = overlaps(simulation, 60)
      expect(late(simulation, cast), `seed ${seed}`).toEqual([])
      expect(bodies).toBeLessThan(RADIUS / 10)
      expect(walls).toBeLessThan(1e-6)
    }
  })

  it('keeps every body out of a wall that it presses along', () => {
    const rows = [
      '....................',
      '....................',
      '....################',
      '....................',
      '....................',
    ]
    const cast = Array.from({ length: 24 }, (_, index): Cast => ({
      cell: [8 + (index >> 1), index % 2],
      route: [[19, 3]],
    }))
    const simulation = stage(rows, cast)
    expect(overlaps(simulation, 40).walls).toBeLessThan(1e-6)
    expect(simulation.state.npcs.filter((npc) => npc.y < 3)).toEqual([])
  })

  it('moves one who holds a post in a doorway aside, and back again', () => {
    const cast: Cast[] = [
      { cell: [8, 2], route: [[8, 2]] },
      { cell: [1, 2], route: [[15, 2]] },
    ]
    const simulation = stage(doorways['a door'], cast)
    play(simulation, 20)
    expect(late(simulation, cast)).toEqual([])
  })

  it('parts two who start in one cell', () => {
    const simulation = stage(openGround(5, 5), [{ cell: [2, 2] }, { cell: [2, 2] }])
    play(simulation, 5)
    expect(distance(simulation.state.npcs[0], simulation.state.npcs[1])).toBeGreaterThan(2 * RADIUS - 0.03)
  })
})
