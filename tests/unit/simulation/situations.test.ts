import type { Draft } from '@shared/edit/draft'
import { cellOf, centreOf, distance, type Cell } from '@shared/grid/cell'
import { sketchTree } from '@shared/model/trees/templates'
import { translate } from '@shared/text/translate'
import { Navigator } from '@shared/navigation/navigator'
import { preview } from '@shared/simulation/playback/preview'
import type { Simulation } from '@shared/simulation/simulation'
import { describe, expect, it } from 'vitest'
import { castLevel, openGround, play, scenarioWith, stage, withTree, type Cast } from '../../support/simulation'

const first = (simulation: Simulation) => simulation.state.npcs[0]
const door =
  (cell: Cell, open = true) =>
  (draft: Draft) =>
    draft.put('doors', { id: 'door', name: '', cell, open })
const covers =
  (...points: [string, Cell, number][]) =>
  (draft: Draft) =>
    draft.putAll(
      'coverPoints',
      points.map(([name, cell, facing]) => ({ id: name, name, cell, facing })),
    )

/** The cells that an NPC's centre was in, as "x,y". */
function trail(simulation: Simulation, seconds: number, index = 0) {
  const cells = new Set<string>()
  play(simulation, seconds, () => cells.add(String(cellOf(simulation.state.npcs[index]))))
  return cells
}

describe('seeing', () => {
  const watcher: Cast = { cell: [0, 0], treeId: null }
  function isEverSeen(...args: Parameters<typeof stage>) {
    const simulation = stage(...args)
    let seen = false
    play(simulation, 6, () => (seen ||= first(simulation).senses.seesPlayer))
    return seen
  }

  it('begins the chase on the tick that the cone reaches the player', () => {
    const simulation = stage(openGround(20, 1), [{ cell: [0, 0], route: [[18, 0]] }], { playerStart: [15, 0] })
    while (distance(first(simulation), simulation.state.players[0]) > 8 + 1e-9) {
      expect(first(simulation).brain.state).toBe('patrol')
      simulation.step()
    }
    expect(first(simulation).brain.state).toBe('chase')
  })

  it('changes branch a handful of times for a player who hovers at the edge of its range', () => {
    const playerPath = Array.from({ length: 40 }, (_, step) => ({ cell: [step % 2 ? 9 : 7, 0] as Cell }))
    for (const speed of [0, 2]) {
      const simulation = stage(['.=..........'], [{ cell: [0, 0], speed, treeId: 'classic' }], {
        playerStart: [9, 0],
        playerPath,
      })
      expect(play(simulation, 30)).toEqual(['patrol', 'chase'])
    }
  })

  it('misses a player behind a wall, a pinched corner, a closed door or smoke, but not behind a low wall', () => {
    const playerStart: Cell = [4, 0]
    expect(isEverSeen(['..#..'], [watcher], { playerStart })).toBe(false)
    expect(isEverSeen(['....', '..#.', '.#..', '....'], [{ ...watcher, facing: 45 }], { playerStart: [3, 3] })).toBe(
      false,
    )
    expect(isEverSeen(['.....'], [watcher], { playerStart }, door([2, 0], false))).toBe(false)
    expect(
      isEverSeen(['.....'], [watcher], { playerStart, events: [{ type: 'smoke', cell: [2, 0], radius: 1 }] }),
    ).toBe(false)
    expect(isEverSeen(['..=..'], [watcher], { playerStart })).toBe(true)
  })

  it('misses a player who crouches behind a low wall, keeps to the dark, or is quicker than its detection', () => {
    const crouch = { playerStart: [4, 0] as Cell, events: [{ type: 'gait' as const, gait: 'crouch' as const }] }
    expect(isEverSeen(['...=.'], [watcher], crouch)).toBe(false)
    expect(isEverSeen(['.=...'], [watcher], crouch)).toBe(true)
    const unlit = (draft: Draft) => draft.updateSettings({ lightLayerId: 'light' })
    expect(isEverSeen(['.......'], [watcher], { playerStart: [6, 0] }, unlit)).toBe(false)
    expect(isEverSeen(['.......'], [watcher], { playerStart: [4, 0] }, unlit)).toBe(true)
    const crossing = { playerStart: [2, 0] as Cell, playerPath: [{ cell: [2, 10] as Cell }] }
    expect(isEverSeen(openGround(3, 11), [{ ...watcher, cell: [0, 5], detectionSeconds: 2 }], crossing)).toBe(false)
    expect(isEverSeen(openGround(3, 11), [{ ...watcher, cell: [0, 5], detectionSeconds: 1 }], crossing)).toBe(true)
  })

  it('investigates the last known position, and then patrols on to the pending waypoint', () => {
    const rows = ['............', '............', '............', '############', '............']
    const playerPath = [{ cell: [10, 2] as Cell, wait: 2 }, { cell: [10, 4] as Cell }]
    const simulation = stage(
      rows,
      [
        {
          cell: [0, 0],
          route: [
            [0, 0],
            [4, 0],
            [0, 2],
          ],
        },
      ],
      { playerStart: [10, 2], playerPath },
      (draft) => {
        draft.put('links', { id: 'vent', name: '', from: [10, 2], to: [10, 4] })
        withTree(
          ['selector', {}, ['sequence', {}, ['seesPlayer'], ['chase']], ['investigate'], ['patrol']],
          'guard',
        )(draft)
      },
    )
    const facings = new Set<number>()
    const states = play(simulation, 9, () => {
      if (String(cellOf(first(simulation))) === '10,2') facings.add(Math.floor(first(simulation).facing / 90))
    })
    expect(states).toEqual(['patrol', 'chase', 'investigate', 'patrol'])
    expect(facings.size).toBeGreaterThan(2)
    expect(first(simulation).trip?.goal).toEqual([4, 0])
  })

  it('passes a sighting on by an alert, which dies out once nobody sees the player', () => {
    const tree = sketchTree('t', 't', ['sequence', {}, ['remembersPlayer'], ['alert'], ['wait']])
    const cast = [0, 1].map((y): Cast => ({ cell: [0, y], facing: y * 180, treeId: 't' }))
    const simulation = stage(
      openGround(20, 2),
      cast,
      { playerStart: [7, 0], playerPath: [{ cell: [19, 0] }] },
      (draft) => draft.put('trees', tree),
    )
    expect(simulation.state.npcs[1].senses.lastKnown).toMatchObject({ x: 7.5, y: 0.5 })
    play(simulation, 8)
    expect(simulation.state.npcs.map((npc) => npc.senses.lastKnown)).toEqual([null, null])
  })
})

describe('retreating', () => {
  const rows = ['..............', '..=...........', '..............', '..=...........', '..............']
  const wounded: Cast = { cell: [6, 2], health: 20 }
  const playerStart: Cell = [12, 2]
  const both = covers(['north', [1, 1], 0], ['south', [1, 3], 0])

  it('retreats, heals and returns with the Guard tree, and chases with the Classic', () => {
    const guard = stage(rows, [{ ...wounded, sightRange: 6, loseSightRange: 6 }], { playerStart }, both)
    expect(first(guard).senses.seesPlayer).toBe(true)
    expect(play(guard, 20).slice(0, 3)).toEqual(['retreat', 'heal', 'patrol'])
    expect(first(guard).health).toBeCloseTo(60)
    expect(play(stage(rows, [{ ...wounded, treeId: 'classic' }], { playerStart }, both), 5)).toEqual(['chase'])
  })

  it('passes over cover that is open to the player, and says so', () => {
    const level = castLevel(rows, [{ ...wounded, health: 22 }], covers(['Crate', [3, 1], 180], ['Well', [1, 3], 0]))
    const { focus } = preview(new Navigator(level), scenarioWith({ playerStart }), { focusId: 'a' })
    expect(focus?.outcome.map((sentence) => translate(sentence))).toEqual([
      'Retreat: health 22 % is below 30 %.',
      'Cover “Well”, 6 cells away; “Crate” is nearer but open to the player.',
    ])
    expect(focus?.nodes).toEqual({ n1: 'running', n2: 'running', n3: 'success', n4: 'running' })
  })

  it('passes over cover that is sealed off', () => {
    const sealed = ['....#.#.......', '....###.......', '..............', '..=...........']
    const simulation = stage(sealed, [wounded], { playerStart }, covers(['near', [5, 0], 0], ['far', [1, 3], 0]))
    expect(first(simulation).refuge).toMatchObject({ coverId: 'far', passedOver: { flaw: 'unreachable' } })
  })

  it('sends two who retreat on one tick to different points', () => {
    const simulation = stage(
      rows,
      [
        { ...wounded, cell: [6, 1] },
        { ...wounded, cell: [6, 0] },
      ],
      { playerStart },
      both,
    )
    expect(simulation.state.npcs.map((npc) => npc.refuge?.coverId)).toEqual(['north', 'south'])
  })

  it('keeps to one fallback, away from the player, when no cover is free', () => {
    const simulation = stage(rows, [wounded], { playerStart })
    const goals = new Set<string>()
    expect(play(simulation, 6, () => goals.add(String(first(simulation).refuge?.cell)))).toEqual(['retreat', 'heal'])
    expect([...goals]).toEqual(['0,4'])
  })

  it('frees the point on leaving it, and when the branch is halted', () => {
    const left = stage(rows, [wounded], { playerStart }, both)
    play(left, 4)
    expect(first(left).refuge).toMatchObject({ coverId: 'north', reached: true })
    play(left, 4)
    expect(first(left).refuge).toBeNull()

    const halted = stage(
      rows,
      [{ ...wounded, treeId: 'classic', facing: 180, sightRange: 3 }],
      {
        playerStart,
        playerPath: [
          { cell: [12, 2], wait: 0.5 },
          { cell: [0, 2], gait: 'run' },
        ],
      },
      (draft) => {
        both(draft)
        draft.update('npcs', 'a', { sightAngle: 360, speed: 0.5 })
      },
    )
    expect(first(halted).refuge?.coverId).toBe('north')
    expect(play(halted, 1.5)).toEqual(['retreat', 'chase'])
    expect(first(halted).refuge).toBeNull()
    expect(first(halted).trip).not.toBeNull()
  })

  it('stays in cover from smoke until it clears', () => {
    const simulation = stage(rows, [{ cell: [6, 2] }], { events: [{ type: 'smoke', cell: [9, 2], seconds: 8 }] }, both)
    expect(play(simulation, 10)).toEqual(['patrol', 'retreat', 'wait', 'patrol'])
  })
})

describe('a world that changes', () => {
  const twoWays = ['.........', '....#....', '....#....', '.........']
  const walker: Cast = { cell: [0, 0], route: [[8, 0]] }

  it.each([0.5, 1.8, 2, 2.2])('replans when a door closes at %s s, ahead of it or on it', (at) => {
    const simulation = stage(twoWays, [walker], { events: [{ type: 'door', at, doorId: 'door' }] }, door([4, 0]))
    play(simulation, at)
    expect(Math.abs(first(simulation).x - 4.5)).toBeGreaterThan(0.8 - 1e-6)
    expect(trail(simulation, 10)).not.toContain('4,0')
    expect(first(simulation)).toMatchObject({ x: 8.5, y: 0.5 })
  })

  it('takes the shorter way that a destroyed wall opens', () => {
    const rows = ['....%....', ...twoWays.slice(1)]
    const cells = trail(stage(rows, [walker], { events: [{ type: 'destroy', at: 0.3, cell: [4, 0] }] }), 6)
    expect([cells.has('4,0'), cells.has('4,3'), cells.has('8,0')]).toEqual([true, false, true])
  })

  it('goes round a hazard cloud, and is hurt by one that it cannot leave', () => {
    const events = [{ type: 'hazard' as const, cell: [4, 0] as Cell, radius: 1, seconds: 6 }]
    const simulation = stage(twoWays, [walker, { cell: [5, 0], speed: 0 }], { events })
    expect(trail(simulation, 10)).toContain('4,3')
    expect(simulation.state.npcs.map((npc) => Math.round(npc.health))).toEqual([100, 41])
  })

  it('rides a lift for its time, and walks once it is switched off', () => {
    const lift = (draft: Draft) => draft.put('links', { id: 'lift', name: '', from: [1, 0], to: [7, 0], seconds: 1 })
    const rider = stage(twoWays, [walker], {}, lift)
    expect([...trail(rider, 2)]).toEqual(['0,0', '1,0', '7,0', '8,0'])
    expect(first(rider).x).toBe(8.5)
    expect(trail(stage(twoWays, [walker], { events: [{ type: 'link', at: 0.2, linkId: 'lift' }] }, lift), 5)).toContain(
      '4,0',
    )
  })

  it('hears a noise along open ground, and not through a wall', () => {
    const rows = ['...............', '##############.', '...............']
    const simulation = stage(rows, [{ cell: [0, 2] }, { cell: [8, 0] }], {
      events: [{ type: 'noise', cell: [0, 0], loudness: 10 }],
    })
    simulation.step()
    expect(simulation.state.npcs.map((npc) => npc.brain.state)).toEqual(['patrol', 'investigate'])
  })

  it('hears a player who runs, and not one who walks', () => {
    const statesFor = (gait: 'run' | 'walk') =>
      play(
        stage(openGround(12, 1), [{ cell: [0, 0], facing: 180 }], {
          playerStart: [3, 0],
          playerPath: [{ cell: [11, 0], gait }],
        }),
        0.1,
      )
    expect([statesFor('run'), statesFor('walk')]).toEqual([['patrol', 'investigate'], ['patrol']])
  })
})

describe('finding the way', () => {
  it('investigates through the shadows with a profile that weighs light', () => {
    const trailFor = (profile: string) => {
      const tree = sketchTree('t', 't', ['investigate', { profile }])
      const simulation = stage(
        ['.......', '.#####.', '.......'],
        [{ cell: [0, 0], treeId: 't' }],
        { events: [{ type: 'noise', cell: [6, 0] }] },
        (draft) => {
          draft.put('trees', tree)
          draft.paint('light', (set) => set(3, 0, 255))
        },
      )
      return trail(simulation, 7)
    }
    expect(trailFor('shadow-stalker')).toContain('3,2')
    expect(trailFor('')).not.toContain('3,2')
  })

  it('takes a climber over a climbable wall, and a walker round it', () => {
    const rows = ['..H..', '..#..', '..#..', '..#..', '.....']
    const trailFor = (profileId: string) => trail(stage(rows, [{ cell: [0, 0], route: [[4, 0]], profileId }]), 8)
    expect([...trailFor('climber')]).toEqual(['0,0', '1,0', '2,0', '3,0', '4,0'])
    expect([...trailFor('walker')]).toEqual(expect.arrayContaining(['2,4', '4,0']))
  })

  it.each<[string, Cast, Cell, boolean]>([
    ['a waypoint in a wall', { cell: [0, 0], route: [[3, 0]] }, [2, 0], true],
    ['a waypoint that is sealed off', { cell: [0, 0], route: [[5, 0]] }, [2, 0], true],
    ['one waypoint', { cell: [0, 0], route: [[1, 0]] }, [1, 0], false],
    ['no waypoint', { cell: [0, 0], route: [] }, [0, 0], false],
    [
      'a start in a wall',
      {
        cell: [3, 0],
        route: [
          [0, 0],
          [1, 0],
        ],
      },
      [3, 0],
      true,
    ],
  ])('comes to rest with %s', (_, npc, end, stuck) => {
    const simulation = stage(['...#..'], [npc], {}, (draft) => draft.update('patrolRoutes', 'a', { mode: 'loop' }))
    expect(play(simulation, 10)).toEqual(['patrol'])
    expect(first(simulation)).toMatchObject({ ...centreOf(end), facing: 0, body: { stuck } })
  })

  it('clips neither a corner nor the lava beside a smoothed route', () => {
    const simulation = stage(['.........', '..888#...', '..888#...', '..888#...'], [{ cell: [0, 3], route: [[8, 3]] }])
    play(simulation, 8, () => {
      const npc = first(simulation)
      expect(simulation.navigator.terrainAt(Math.floor(npc.y) * 9 + Math.floor(npc.x)).id).toBe('stone')
      expect(distance(npc, { x: 6, y: 1 })).toBeGreaterThan(0.29)
    })
    expect(first(simulation)).toMatchObject({ x: 8.5, y: 3.5 })
  })

  it('walks back and forth with its waits, at half pace in mud', () => {
    const simulation = stage(['33333'], [{ cell: [0, 0], route: [] }], {}, (draft) =>
      draft.put('patrolRoutes', {
        id: 'a',
        name: '',
        mode: 'backAndForth',
        waypoints: [{ cell: [0, 0] }, { cell: [2, 0] }, { cell: [4, 0], wait: 1 }],
      }),
    )
    const places = Array.from({ length: 10 }, () => (play(simulation, 1), Math.round(first(simulation).x * 100) / 100))
    expect(places).toEqual([1.5, 2.5, 3.5, 4.5, 4.5, 3.5, 2.5, 1.5, 0.5, 1.5])
  })
})
