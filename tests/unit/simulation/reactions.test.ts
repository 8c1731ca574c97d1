import type { Recipe } from '@shared/edit/draft'
import { Navigator } from '@shared/navigation/navigator'
import { captureFrame } from '@shared/simulation/playback/capture'
import { Playback } from '@shared/simulation/playback/playback'
import { preview } from '@shared/simulation/playback/preview'
import { describe, expect, it } from 'vitest'
import { encounterLevel } from '../../support/export-levels'
import { castLevel, openGround, outcomeOf, play, scenarioWith, stage, withTree } from '../../support/simulation'
import { translate } from '@shared/text/translate'

const CORRIDOR = ['#######', '.......', '#######']
const door =
  (fields): Recipe =>
  (draft) =>
    draft.put('doors', { id: 'door', name: 'Gate', cell: [3, 1], open: false, ...fields })
const walker = { cell: [0, 1], route: [[6, 1]] }
const ticksOf = (simulation, type, seconds) => {
  const ticks = simulation.marks.filter((mark) => mark.type === type).map(({ tick }) => tick)
  play(simulation, seconds, () =>
    ticks.push(...simulation.marks.filter((mark) => mark.type === type).map(({ tick }) => tick)),
  )
  return ticks
}

describe('a door', () => {
  it('holds a walker for its opening time, and never lets a body into it while it is closed', () => {
    const simulation = stage(CORRIDOR, [walker], {}, door({ opensFor: 'anyone', seconds: 2 }))
    const [npc] = simulation.state.npcs
    let waited = 0
    play(simulation, 6, () => {
      if (!simulation.state.doorsOpen.get('door')) expect(npc.x).toBeLessThanOrEqual(2.7 + 1e-9)
      if (npc.body.doorId) waited++
      if (waited === 5) expect(outcomeOf(simulation, 'a')).toContain('Opening “Gate”.')
    })
    expect(waited).toBe(41)
    expect(npc.x).toBe(6.5)
  })

  it.each([
    ['is opened by nobody, as a released one', {}, 'walker', 2.5],
    ['stops one who lacks its key', { opensFor: 'key', key: 'climb' }, 'walker', 2.5],
    ['lets through one whose profile has its key', { opensFor: 'key', key: 'climb' }, 'climber', 6.5],
    ['that names no key opens for none', { opensFor: 'key' }, 'climber', 2.5],
  ])('%s', (_, fields, profileId, x) => {
    const simulation = stage(CORRIDOR, [{ ...walker, profileId }], {}, door(fields))
    play(simulation, 6)
    expect(simulation.state.npcs[0].x).toBe(x)
  })

  it('is not jumped by one who covers several cells a tick', () => {
    const simulation = stage(CORRIDOR, [{ ...walker, speed: 20, treeId: 't' }], {}, (draft) => {
      door({ opensFor: 'anyone', seconds: 1 })(draft)
      withTree(['patrol', { pace: 400 }])(draft)
    })
    play(simulation, 0.9)
    expect(simulation.state.npcs[0].x).toBeLessThan(3)
    play(simulation, 0.5)
    expect(simulation.state.npcs[0].x).toBe(6.5)
  })

  it('closes itself only when nobody has stood in it for its time', () => {
    const path = [{ cell: [3, 1], wait: 3 }, { cell: [6, 1] }]
    const simulation = stage(
      CORRIDOR,
      [{ cell: [0, 0], speed: 0, treeId: null }],
      { playerStart: [2, 1], playerPath: path },
      door({ open: true, closesAfter: 1 }),
    )
    // They leave at tick 68, and are last within 0.55 cells of the door eight ticks later.
    expect(ticksOf(simulation, 'closes', 8)).toEqual([96])
  })

  it('is opened by a steered player who walks into it, and by a key that is granted in play', () => {
    const events = [
      { type: 'steer', at: 0, dx: 1 },
      { type: 'ability', at: 3, ability: 'gold' },
    ]
    const simulation = stage(
      CORRIDOR,
      [{ cell: [0, 0], speed: 0, treeId: null }],
      { playerStart: [0, 1], events },
      door({ opensFor: 'key', key: 'gold' }),
    )
    play(simulation, 3)
    expect(simulation.state.players[0].x).toBeCloseTo(2.7)
    play(simulation, 3)
    expect(simulation.state.players[0].x).toBeCloseTo(6.7)
  })

  it('turns back one who is on the way when it is locked', () => {
    const events = [{ type: 'lock', at: 0.5, doorId: 'door', opensFor: 'nobody' }]
    const simulation = stage(
      ['.......', '.#####.', '.......'].toReversed(),
      [{ cell: [0, 0], route: [[6, 0]] }],
      { events },
      door({ cell: [3, 0], opensFor: 'anyone', cost: 0 }),
    )
    let lowest = 0
    play(simulation, 8, () => (lowest = Math.max(lowest, simulation.state.npcs[0].y)))
    expect([lowest, simulation.state.npcs[0].x]).toEqual([2.5, 6.5])
  })
})

describe('a prop', () => {
  const panels: Recipe = (draft) => {
    draft.put('variables', { id: 'n', name: 'Rings', type: 'number', value: 0 })
    const effects = [{ type: 'setVariable', variableId: 'n', how: 'add', value: 1 }]
    draft.put('props', { id: 'near', name: 'Near', cell: [3, 0], tags: ['bell'], once: true, effects })
    draft.put('props', { id: 'far', name: 'Far', cell: [9, 0], tags: ['bell'], once: true, effects })
    withTree(['useProp', { prop: '#bell' }])(draft)
  }

  it('is reserved, so that a second NPC goes for another, and one that is for once is used once', () => {
    const simulation = stage(
      openGround(10, 3),
      [
        { cell: [0, 0], treeId: 't' },
        { cell: [1, 2], treeId: 't' },
      ],
      {},
      panels,
    )
    expect(simulation.state.npcs.map(({ use }) => use.propId)).toEqual(['near', 'far'])
    expect(outcomeOf(simulation, 'b')).toBe('Use. Heading for “Far”; “Near” is taken.')
    play(simulation, 12)
    expect(simulation.state.variables.get('n')).toBe(2)
    expect(simulation.state.npcs.map(({ brain }) => brain.state)).toEqual(['idle', 'idle'])
  })

  it('is given up for another when it is switched off on the way', () => {
    const simulation = stage(
      openGround(10, 3),
      [{ cell: [0, 0], treeId: 't' }],
      { events: [{ type: 'prop', at: 1, propId: 'near' }] },
      panels,
    )
    play(simulation, 7)
    expect([...simulation.state.propUses]).toEqual([['far', 1]])
  })

  it.each([
    ['is not for them', { usedBy: 'npcs' }],
    ['needs an ability', { ability: 'hack' }],
    ['has a condition that does not hold', { condition: { variableId: 'n', is: 'above', value: 0 } }],
    ['is behind a wall', { cell: [2, 1] }],
  ])('cannot be used by the player if it %s', (_, fields) => {
    const usesOf = (more) => {
      const simulation = stage(
        ['.#.', '.#.'],
        [{ cell: [2, 0], treeId: null }],
        { playerStart: [0, 1], playerPath: [{ cell: [0, 1], action: 'use' }] },
        (draft) => {
          draft.put('variables', { id: 'n', name: 'n', type: 'number', value: 0 })
          draft.put('props', { id: 'p', name: 'p', cell: [1, 1], ...more })
        },
      )
      return ticksOf(simulation, 'used', 2)
    }
    expect([usesOf({}), usesOf(fields)]).toEqual([[20], []])
  })
})

describe('effects', () => {
  const counting = (id) => [{ type: 'setVariable', variableId: id, how: 'add', value: 1 }]
  const counters: Recipe = (draft) => {
    for (const id of ['in', 'out']) draft.put('variables', { id, name: id, type: 'number', value: 0 })
  }

  it.each([
    [{ setOffBy: 'npcs' }, [3, 3]],
    [{ setOffBy: 'anyone', once: true }, [1, 1]],
    [{ setOffBy: 'player' }, [undefined, undefined]],
  ])('of a zone happen on entering and leaving, with %o', (fields, counts) => {
    const simulation = stage(
      CORRIDOR,
      [
        {
          cell: [0, 1],
          route: [
            [6, 1],
            [0, 1],
            [6, 1],
          ],
        },
      ],
      {},
      (draft) => {
        counters(draft)
        draft.put('zones', {
          id: 'z',
          name: 'z',
          cell: [3, 1],
          onEnter: counting('in'),
          onLeave: counting('out'),
          ...fields,
        })
      },
    )
    play(simulation, 12)
    expect(['in', 'out'].map((id) => simulation.state.variables.get(id))).toEqual(counts)
  })

  it('of a waypoint happen once each time that it is reached, however long the wait', () => {
    const simulation = stage(CORRIDOR, [{ cell: [0, 1], route: [[0, 1]] }], {}, (draft) => {
      counters(draft)
      draft.put('patrolRoutes', {
        id: 'a',
        name: 'Beat',
        waypoints: [{ cell: [0, 1] }, { cell: [2, 1], wait: 1, effects: counting('in') }],
      })
    })
    expect(ticksOf(simulation, 'reached', 5)).toEqual([20, 80])
    expect(simulation.state.variables.get('in')).toBe(2)
  })

  it('wait for the end of the tick, and what they set off for the next', () => {
    const simulation = stage(CORRIDOR, [{ cell: [5, 1], inReserve: true }], { playerStart: [0, 1] }, (draft) => {
      counters(draft)
      draft.put('zones', { id: 'y', name: 'Wire', cell: [0, 1], onEnter: [{ type: 'wake', npcId: 'a' }] })
      draft.put('zones', { id: 'z', name: 'z', cell: [5, 1], setOffBy: 'npcs', onEnter: counting('in') })
    })
    expect([simulation.state.npcs[0].brain.state, simulation.state.variables.size]).toEqual(['reserve', 0])
    simulation.step()
    expect(simulation.state.variables.get('in')).toBe(1)
    expect(outcomeOf(simulation, 'a')).toContain('Woken by “Wire” at 0 s.')
  })

  it('leave alone an NPC in reserve, who neither sees, hears, blocks nor is hurt', () => {
    const events = [
      { type: 'noise', at: 0, cell: [2, 1] },
      { type: 'damage', at: 0, npcId: 'a' },
      { type: 'alert', at: 0, cell: [0, 1] },
    ]
    const simulation = stage(
      CORRIDOR,
      [
        { cell: [3, 1], inReserve: true },
        { ...walker, treeId: 't' },
      ],
      { playerStart: [5, 1], events },
      withTree(['moveTo', { zone: '@player' }]),
    )
    expect(play(simulation, 4)).toEqual(['reserve'])
    expect(simulation.state.npcs[0]).toMatchObject({
      x: 3.5,
      health: 100,
      senses: { seesPlayer: false, noise: null, lastKnown: null },
    })
    expect(simulation.state.npcs[1].x).toBeGreaterThan(4.5)
  })

  it('destroy every cracked wall of a zone', () => {
    const simulation = stage(['.%%#.'], [{ cell: [4, 0] }], { playerStart: [0, 0] }, (draft) => {
      draft.put('zones', { id: 'wall', name: '', cell: [1, 0], width: 3 })
      draft.put('zones', { id: 'wire', name: '', cell: [0, 0], onEnter: [{ type: 'destroy', place: 'wall' }] })
    })
    expect(simulation.state.destroyed).toEqual([
      [1, 0],
      [2, 0],
    ])
  })
})

describe('a lamp', () => {
  const sees = (lamp, rows = openGround(12, 3)) => {
    const simulation = stage(rows, [{ cell: [0, 0] }], { playerStart: [7, 0] }, (draft) => {
      draft.updateSettings({ lightLayerId: 'light' })
      draft.put('lamps', { id: 'lamp', name: 'Torch', cell: [7, 2], radius: 16, ...lamp })
    })
    return simulation.state.npcs[0].senses.seesPlayer && outcomeOf(simulation, 'a')
  }

  it('shows a player whom the dark would hide, unless it is off or behind a wall', () => {
    expect(sees({})).toContain('“Torch” lights the player.')
    expect(sees({ enabled: false })).toBe(false)
    expect(sees({}, ['............', '......###...', '............'])).toBe(false)
  })

  it('bends the route of a profile that weighs light, until it is switched off', () => {
    const cast = [{ cell: [0, 0], route: [[10, 0]], profileId: 'shadow-stalker' }]
    const simulation = stage(
      openGround(11, 5),
      cast,
      { events: [{ type: 'lamp', at: 0.05, lampId: 'lamp' }] },
      (draft) => {
        draft.updateSettings({ lightLayerId: 'light' })
        draft.put('lamps', { id: 'lamp', name: '', cell: [5, 0], radius: 3 })
      },
    )
    const deepest = () => Math.max(...simulation.state.npcs[0].trip.path.route.cells.map(([, y]) => y))
    expect(deepest()).toBe(3)
    simulation.step()
    expect(deepest()).toBe(0)
  })
})

describe('what is shown', () => {
  it('at rest, with the player on the tripwire, has the doors shut and everyone reacting, and spoils no route', () => {
    const navigator = new Navigator(encounterLevel('tripwire'))
    const frame = preview(navigator, scenarioWith({ playerStart: [13, 4] }), {
      thing: { table: 'doors', id: 'west-shutter' },
    })
    expect(frame.closedDoors.toSorted()).toEqual(['east-shutter', 'west-shutter'])
    expect(frame.npcs.map(({ state }) => state)).toEqual(['search', 'search', 'retreat', 'retreat'])
    expect(frame.thing.map((sentence) => translate(sentence))).toEqual([
      '“West shutter” is closed, and opens for the key “pass”.',
      'Last changed by “Tripwire” at 0 s.',
    ])
    expect(navigator.route(null, [3, 4], [13, 4]).status).toBe('complete')
  })

  it('on the timeline names props and own actions', () => {
    const timelineOf = (name, scenario) => {
      const level = encounterLevel(name)
      const playback = new Playback(level, level.scenarios.get(scenario))
      playback.advance(160)
      return playback.timeline()
    }
    const { marks } = timelineOf('alarm', 'spotted')
    expect(
      marks.filter(({ tick }) => tick === 99).map(({ type, npcId, subject }) => [type, npcId, subject?.name]),
    ).toEqual([
      ['used', 'watchman', 'North panel'],
      ['setVariable', null, 'Alarm raised'],
      ...['wake', 'alert'].flatMap((type) => ['reserve-1', 'reserve-2'].map((id) => [type, id, undefined])),
      ['alert', 'watchman', undefined],
    ])
    expect(timelineOf('own-nodes', 'in-the-open').lanes[0].spans.map(({ ownId }) => ownId)).toEqual([
      'shoot',
      'reload',
      'shoot',
    ])
  })

  it('of a prop follows its use', () => {
    const level = castLevel(CORRIDOR, [{ cell: [0, 1], treeId: 't' }], (draft) => {
      draft.put('props', { id: 'p', name: '', cell: [2, 0], once: true })
      withTree(['useProp', { prop: 'p' }])(draft)
    })
    const playback = new Playback(level)
    const at = (tick) => (playback.seek(tick), playback.frame().props[0])
    expect([at(40), at(30), at(0)]).toMatchObject([
      { status: 'spent' },
      { status: 'inUse', progress: 0.5 },
      { status: 'reserved' },
    ])
    expect(captureFrame(stage(CORRIDOR, [walker])).props).toEqual([])
  })
})
