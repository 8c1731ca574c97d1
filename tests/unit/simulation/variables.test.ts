import { flattenTree } from '@shared/behavior/flat-tree'
import { edit } from '@shared/edit/draft'
import { Playback } from '@shared/simulation/playback/playback'
import { variableValue } from '@shared/simulation/reactions/values'
import { describe, expect, it } from 'vitest'
import { castLevel, openGround, outcomeOf, play, stage, withTree } from '../../support/simulation'

const ground = openGround(12, 6)
const staged = (sketch, cast = [{}], recipe = (_) => {}, scenario = {}) =>
  stage(
    ground,
    cast.map((npc, y) => ({ cell: [0, y], treeId: 't', ...npc })),
    scenario,
    (draft) => {
      draft.put('variables', { id: 'own', name: 'Own', scope: 'npc', type: 'number', value: 0 })
      draft.put('variables', { id: 'all', name: 'All', type: 'number', value: 0 })
      draft.put('variables', { id: 'spot', name: 'Spot', scope: 'npc', type: 'place', value: { place: '' } })
      recipe(draft)
      withTree(sketch)(draft)
    },
  )
const add = (variableId, value = 1) => ['setVariable', { variableId, how: 'add', value }]

describe('a variable', () => {
  it('is each NPC’s own, or one for the level', () => {
    const simulation = staged(['sequence', {}, add('own'), add('all')], [{}, {}])
    play(simulation, 0.1)
    const valuesOf = (id) => simulation.state.npcs.map((npc) => variableValue(simulation, npc, id))
    expect([valuesOf('own'), valuesOf('all')]).toEqual([
      [3, 3],
      [6, 6],
    ])
  })

  it.each([
    ['equal', 1, true],
    ['notEqual', 1, false],
    ['below', 1, false],
    ['atMost', 1, true],
    ['above', 0.9, true],
    ['atLeast', 1.1, false],
    ['notEqual', 'one', false],
  ])('of ten tenths is %s %s: %s', (is, value, holds) => {
    const simulation = staged([
      'sequence',
      {},
      ...Array(10).fill(add('own', 0.1)),
      ['compare', { variableId: 'own', is, value }],
      ['wait'],
    ])
    expect(outcomeOf(simulation, 'a')).toBe(holds ? 'Wait: “Own” is 1.' : 'Idle: no action in its tree is running.')
  })

  it('can remember a place, for an action to head for', () => {
    const note = ['setVariable', { variableId: 'spot', value: { place: '@here' } }]
    const trip = [
      'sequence',
      { memory: true },
      note,
      ['moveTo', { zone: '#lamp' }],
      ['moveTo', { zone: { variable: 'spot' }, pace: 200 }],
      ['wait', { seconds: 60 }],
    ]
    const simulation = staged(trip, [{}], (draft) => {
      for (const x of [9, 4]) draft.put('lamps', { id: `at${x}`, name: '', cell: [x, 0], tags: ['lamp'] })
    })
    const xs = []
    play(simulation, 3, () => xs.push(simulation.state.npcs[0].x))
    expect([Math.max(...xs), xs.at(-1)].map((x) => Math.floor(x))).toEqual([4, 0])
    // Back at twice the pace.
    expect(xs[20] - xs[19]).toBeCloseTo(0.1)
    expect(xs[45] - xs[44]).toBeCloseTo(-0.2)
  })
})

it.each(['patrol', 'chase', 'retreat', 'investigate'])('%s can head for a tag, at a pace', (type) => {
  const simulation = staged(
    [type, { place: '#there', pace: 50 }],
    [{}],
    (draft) => draft.put('zones', { id: 'z', name: '', cell: [4, 0], tags: ['there'] }),
    { playerStart: [0, 5] },
  )
  play(simulation, 2)
  expect(simulation.state.npcs[0]).toMatchObject({ x: expect.closeTo(2.5), y: 0.5 })
})

describe('a parameter', () => {
  const ticksWaited = (npc, node = ['wait', { seconds: { property: 'nap' } }]) => {
    const simulation = staged(['sequence', { memory: true }, ['succeed', {}, node], ['patrol']], [npc])
    while (simulation.state.npcs[0].brain.state === 'wait' && simulation.tick < 200) simulation.step()
    return simulation.tick
  }
  const nap = (type, value) => ({ properties: [{ name: 'nap', type, value }] })

  it('takes a property of the NPC, kept within its range', () => {
    expect([ticksWaited(nap('float', 2.5)), ticksWaited(nap('int', -4))]).toEqual([50, 0])
    expect(ticksWaited(nap('int', 2), ['timeout', { seconds: { property: 'nap' } }, ['wait', { seconds: 9 }]])).toBe(40)
  })

  it('has its default where the property is missing or of another type', () => {
    expect([ticksWaited({}), ticksWaited(nap('string', '3'))]).toEqual([20, 20])
  })
})

describe('a subtree', () => {
  it('has a state of its own for each use', () => {
    const call = ['subtree', { tree: 'once' }]
    const simulation = staged(
      ['sequence', {}, call, call],
      [{}],
      withTree(['cooldown', { seconds: 9 }, add('own')], 'once'),
    )
    play(simulation, 1)
    expect(variableValue(simulation, simulation.state.npcs[0], 'own')).toBe(2)
  })

  it('fails where it would go round in a circle, and the rest runs', () => {
    const simulation = staged(
      ['selector', {}, ['subtree', { tree: 't' }], ['subtree', { tree: 'rest' }]],
      [{}],
      withTree(['wait'], 'rest'),
    )
    expect(outcomeOf(simulation, 'a')).toBe('Wait. In the subtree “rest”.')
  })

  it('cannot double its way past the limit', () => {
    const level = castLevel(ground, [], (draft) => {
      withTree(['wait'], 't15')(draft)
      for (let depth = 14; depth >= 0; depth--)
        withTree(['sequence', {}, ...Array(4).fill(['subtree', { tree: `t${depth + 1}` }])], `t${depth}`)(draft)
    })
    expect(flattenTree(level, level.trees.get('t0')!).length).toBeLessThanOrEqual(5 + 4096)
  })

  it('starts again when its tree is edited in play, but not when another is', () => {
    const level = castLevel(ground, [{ cell: [0, 0], treeId: 't' }], (draft) => {
      withTree(['wait', { seconds: 1 }], 'nap')(draft)
      withTree(['sequence', { memory: true }, ['subtree', { tree: 'nap' }], ['patrol']])(draft)
    })
    const stateAfterEditing = (id) => {
      const playback = new Playback(level)
      playback.advance(15)
      playback.applyEdit(edit(level, (draft) => draft.update('trees', id, { name: 'new' })).patch)
      playback.advance(10)
      return playback.frame().npcs[0].state
    }
    expect([stateAfterEditing('nap'), stateAfterEditing('classic')]).toEqual(['wait', 'patrol'])
  })
})

describe('an own node', () => {
  const own = (fields) => (draft) => draft.put('ownNodes', { id: 'o', name: 'Reload', ...fields })

  it('runs its stand-in under its own name, with the parameters that the node gives', () => {
    const definition = own({
      parameters: [
        { name: 'time', type: 'number', value: 9 },
        { name: 'rounds', type: 'number', value: 6 },
      ],
      seconds: { parameter: 'time' },
      result: 'failure',
      effects: [{ type: 'setVariable', variableId: 'own', value: { parameter: 'rounds' } }],
    })
    const simulation = staged(
      ['selector', { memory: true }, ['ownAction', { ownId: 'o', time: 2 }], ['patrol']],
      [{}],
      definition,
    )
    play(simulation, 0.5)
    expect(outcomeOf(simulation, 'a')).toBe('Reload. Its stand-in has 1.5 s to go.')
    expect(play(simulation, 1.5)).toEqual(['ownAction', 'patrol'])
    expect(variableValue(simulation, simulation.state.npcs[0], 'own')).toBe(6)
  })

  it.each([
    [{ answer: 'always' }, 200, 200],
    [{ answer: 'never' }, 0, 0],
    [{ answer: 'chance', percent: 25 }, 30, 70],
    [{ answer: 'comparison', comparison: { variableId: 'own', is: 'below', value: 7 } }, 7, 7],
  ])('that is a condition holds as its stand-in says: %o', (fields, least, most) => {
    const simulation = staged(
      ['sequence', {}, ['ownCondition', { ownId: 'o' }], add('own')],
      [{}],
      own({ group: 'condition', ...fields }),
    )
    play(simulation, 9.95)
    const count = variableValue(simulation, simulation.state.npcs[0], 'own')
    expect(count).toBeGreaterThanOrEqual(least)
    expect(count).toBeLessThanOrEqual(most)
  })
})
