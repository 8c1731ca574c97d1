import { distance } from '@shared/grid/cell'
import { Simulation } from '@shared/simulation/simulation'
import { describe, expect, it } from 'vitest'
import { castLevel, openGround, play, scenarioWith, stage, withTree } from '../../support/simulation'

const FIELD = openGround(24, 11)
const marksOf = (simulation: Simulation, seconds: number, ...types: string[]) => {
  const marks = [...simulation.marks]
  play(simulation, seconds, () => marks.push(...simulation.marks))
  return marks.filter(({ type }) => types.includes(type))
}
const watcher = (cell, more = {}) => ({ cell, treeId: null, ...more })

describe('senses', () => {
  it.each([
    [0, 1, false],
    [100, 5, true],
    [100, 6, false],
    [200, 11, true],
    [200, 12, false],
  ])('with hearing of %i %%, a noise of 6 that is %i cells away is heard: %s', (hearingPercent, x, isHeard) => {
    const events = [{ type: 'noise', at: 0, cell: [x, 5], loudness: 6 }]
    const { state } = stage(FIELD, [watcher([0, 5], { hearingPercent })], { events })
    expect(state.npcs[0].senses.noise !== null).toBe(isHeard)
  })

  it.each([
    [3, 'walk', true],
    [2, 'walk', false],
    [3, 'crouch', false],
  ])('a near range of 2 senses a player behind at x = %i who does %s: %s', (x, gait, isSeen) => {
    const simulation = stage(FIELD, [watcher([5, 5], { nearRange: 2 })], {
      playerStart: [0, 5],
      playerPath: [{ cell: [x, 5], gait }],
    })
    expect(marksOf(simulation, 4, 'seen').length > 0).toBe(isSeen)
  })

  it('a glimpse that fills too little suspicion is ignored, and a longer one is looked into', () => {
    const statesAfter = (wait: number) =>
      play(
        stage(['..........', '#########.', '#########.'], [{ cell: [2, 0], treeId: 'guard', detectionSeconds: 4 }], {
          playerStart: [9, 0],
          playerPath: [{ cell: [9, 0], wait }, { cell: [9, 2] }],
        }),
        3,
      )
    expect(statesAfter(0.5)).toEqual(['patrol'])
    expect(statesAfter(1.8)).toEqual(['patrol', 'investigate'])
  })

  it('Can reach holds only while a way leads to the player', () => {
    const simulation = stage(
      ['...=...'],
      [{ cell: [0, 0], treeId: 't' }],
      { playerStart: [5, 0], playerPath: [], events: [] },
      withTree(['selector', {}, ['sequence', {}, ['canReach'], ['chase']], ['wait']]),
    )
    expect(play(simulation, 0.5)).toEqual(['wait'])
    const open = stage(
      ['.......'],
      [{ cell: [0, 0], treeId: 't' }],
      { playerStart: [5, 0] },
      withTree(['sequence', {}, ['canReach'], ['chase']]),
    )
    expect(play(open, 0.5)).toEqual(['chase'])
  })

  it('an alert reaches the own team alone', () => {
    const { state } = stage(
      FIELD,
      [
        { cell: [5, 5], treeId: 't', team: 'red' },
        watcher([2, 2], { team: 'red' }),
        watcher([2, 8], { team: 'blue' }),
      ].map((npc, index) => ({ ...npc, facing: index === 0 ? 0 : 180 })),
      { playerStart: [9, 5] },
      withTree(['alert']),
    )
    expect(state.npcs.map(({ senses }) => senses.lastKnown?.x)).toEqual([9.5, 9.5, undefined])
  })
})

describe('several players', () => {
  const two = (first, second) =>
    stage(FIELD, [watcher([2, 5])], { playerStart: first.start, playerPath: first.path, morePlayers: [second] })

  it('the nearest in sight is the target, and stays so while in sight', () => {
    const simulation = two({ start: [9, 4], path: [{ cell: [4, 4] }] }, { start: [7, 6], path: [] })
    const [npc] = simulation.state.npcs
    play(simulation, 3, () => expect(npc.senses.target).toBe(2))
    expect(distance(npc, simulation.state.players[0])).toBeLessThan(3)
  })

  it('when the target is lost, it turns to the other, and remembers both', () => {
    const simulation = two({ start: [9, 4], path: [] }, { start: [7, 6], path: [{ cell: [16, 6], gait: 'run' }] })
    play(simulation, 2)
    const { target, lastKnown, others } = simulation.state.npcs[0].senses
    expect([target, lastKnown?.x]).toEqual([1, 9.5])
    expect(others.get(2)?.lastKnown?.x).toBeGreaterThan(12)
  })

  it('a ninth player is refused', () => {
    const morePlayers = (length: number) => Array.from({ length }, () => ({ start: [0, 0] }))
    expect(scenarioWith({ morePlayers: morePlayers(7) }).morePlayers).toHaveLength(7)
    expect(() => scenarioWith({ morePlayers: morePlayers(8) })).toThrow()
  })
})

describe('what the player can do', () => {
  it.each([
    ['lands where it is aimed', '................', [6, 0], 6],
    ['flies over a low wall', '...=............', [6, 0], 6],
    ['drops before a wall', '....#...........', [6, 0], 3],
    ['drops at the end of its range', '................', [15, 0], 8],
  ])('a thrown noise %s', (_, row, aim, x) => {
    const { state } = stage(
      [row],
      [],
      { playerStart: [0, 0], playerPath: [{ cell: [0, 0], action: 'throw', aim }] },
      (draft) => draft.updateSettings({ throwRange: 8 }),
    )
    expect(state.noises).toMatchObject([{ x: x + 0.5, y: 0.5 }])
  })

  it.each([
    ['from behind', [4, 5], {}, 'tookDown'],
    ['from too far', [3, 5], {}, 'cannotTakeDown'],
    ['from in front, even of a blind NPC', [6, 5], { sightRange: 0 }, 'cannotTakeDown'],
    ['of a camera', [4, 5], { speed: 0 }, 'cannotTakeDown'],
    ['of one who has noticed', [4, 5], { nearRange: 2 }, 'cannotTakeDown'],
  ])('a takedown %s', (_, cell, traits, result) => {
    const simulation = stage(FIELD, [watcher([5, 5], traits)], {
      playerStart: cell,
      playerPath: [
        { cell, wait: 0.2 },
        { cell, action: 'takeDown' },
      ],
    })
    expect(marksOf(simulation, 1, 'tookDown', 'cannotTakeDown').map(({ type }) => type)).toEqual([result])
    expect(simulation.state.npcs[0].health).toBe(result === 'tookDown' ? 0 : 100)
  })

  it('one who is hidden is not seen until they move', () => {
    const simulation = stage(
      ['..........'],
      [{ cell: [9, 0], treeId: 'classic', facing: 0, route: [[7, 0]] }],
      { playerStart: [1, 0], playerPath: [{ cell: [1, 0], action: 'use', until: 4 }, { cell: [2, 0] }] },
      (draft) => draft.put('props', { id: 'p', name: '', cell: [0, 0], usedBy: 'player', seconds: 0, hides: true }),
    )
    expect(marksOf(simulation, 5, 'seen').map(({ tick }) => tick)).toEqual([81])
  })
})

describe('Attack', () => {
  const duel = (rows: string[], scenario) =>
    stage(
      rows,
      [{ cell: [0, 0], treeId: 't' }],
      scenario,
      withTree(['attack', { range: 6, windUp: 1, pause: 2, damage: 40 }]),
    )

  it('hits after each wind-up, pauses, and takes the player down', () => {
    const simulation = duel(['........'], { playerStart: [5, 0] })
    const marks = marksOf(simulation, 12, 'hit', 'playerDown').map(({ type, tick }) => `${type} ${tick}`)
    expect(marks).toEqual(['hit 20', 'hit 81', 'hit 142', 'playerDown 142'])
  })

  it.each([
    ['leaves its range', ['........'], [7, 0]],
    ['steps out of sight', ['......', '#####.'], [5, 1]],
  ])('misses a player who %s during the wind-up', (_, rows, cell) => {
    const simulation = duel(rows, { playerStart: [5, 0], playerPath: [{ cell }] })
    expect(marksOf(simulation, 2, 'hit', 'missed').map(({ type }) => type)).toEqual(['missed'])
    expect(simulation.state.players[0].health).toBe(100)
  })
})

describe('Follow', () => {
  it('keeps beside a leader, and falls in behind in a corridor', () => {
    const follows = (rows: string[], y: number) => {
      const simulation = stage(
        rows,
        [
          { cell: [3, y], treeId: 'classic', route: [[22, y]] },
          { cell: [1, y], treeId: 't', speed: 4 },
        ],
        {},
        withTree(['follow', { leader: 'a', cells: 2, side: 90 }]),
      )
      play(simulation, 7)
      const [leader, follower] = simulation.state.npcs
      return { dx: follower.x - leader.x, dy: follower.y - leader.y }
    }
    expect(follows(FIELD, 5).dy).toBeCloseTo(2, 0)
    expect(Math.abs(follows(FIELD, 5).dx)).toBeLessThan(1.5)
    expect(follows(openGround(24, 1), 0).dx).toBeLessThan(-1)
    expect(follows(openGround(24, 1), 0).dx).toBeGreaterThan(-3.5)
  })
})

describe('a meeting', () => {
  const meeting = (meetingLimit: number) =>
    new Simulation(
      castLevel(FIELD, [], (draft) => {
        for (const [id, from, to] of [
          ['a', 8, 10],
          ['b', 22, 12],
        ] as const) {
          const waypoints = [{ cell: [to, 5], meeting: 'chat', meetingLimit, wait: 1 }, { cell: [from, 5] }]
          draft.put('patrolRoutes', { id, name: id, mode: 'once', waypoints })
          draft.put('npcs', { id, name: id, cell: [from, 5], routeId: id, treeId: 'classic' })
        }
      }),
    )
  const happenings = (simulation: Simulation) =>
    marksOf(simulation, 9, 'met', 'stoodUp').map(({ npcId, type, tick }) => `${npcId} ${type} ${tick / 20}`)

  it('holds the first to come until the other is there', () => {
    expect(happenings(meeting(30))).toEqual(['a met 5', 'b met 5'])
  })

  it('is given up at its limit', () => {
    expect(happenings(meeting(2))).toEqual(['a stoodUp 3', 'b stoodUp 7'])
  })
})
