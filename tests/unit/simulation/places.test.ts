import { cellOf, distance } from '@shared/grid/cell'
import { Choosing } from '@shared/simulation/places/choose'
import { Simulation } from '@shared/simulation/simulation'
import { expect, test } from 'vitest'
import { encounterLevel } from '../../support/export-levels'
import { dice } from '../../support/navigation-levels'
import { play, scenarioWith, stage, withTree } from '../../support/simulation'
import { MEASURES } from '@shared/model/definitions/place-choice'

const ROOM = [
  '..........', //
  '....#.....',
  '....#.....',
  '..........',
]
const testOf = ([measure, role, amount]) => ({ measure, role, amount, layerId: 'danger' })
const chooser = (rows, choice, cast = [{ cell: [5, 0], treeId: 't', sightAngle: 360 }], more = () => {}) =>
  stage(rows, cast, { playerStart: [0, 0] }, (draft) => {
    draft.put('placeChoices', { id: 'c', name: 'c', among: 'cells', ...choice, tests: choice.tests.map(testOf) })
    withTree(['takePosition', { choice: 'c' }])(draft)
    more(draft)
  })
const chosenIn = (simulation) => simulation.state.npcs[0].refuge?.cell

test.each([
  ['the cheapest, which is where it stands', [['routeCost', 'score', -1]], [5, 0]],
  ['the furthest from the threat', [['threatDistance', 'score', 1]], [9, 3]],
  [
    'the nearest that is far enough',
    [
      ['threatDistance', 'atLeast', 8],
      ['routeCost', 'score', -1],
    ],
    [8, 0],
  ],
  [
    'the nearest out of sight',
    [
      ['lineOfSight', 'atMost', 0],
      ['routeCost', 'score', -1],
    ],
    [5, 1],
  ],
  ['the most painted', [['layer', 'score', 1]], [2, 3]],
  ['none, when a filter drops them all', [['threatDistance', 'atLeast', 50]], undefined],
])('it chooses %s', (_, tests, cell) => {
  const simulation = chooser(ROOM, { tests }, undefined, (draft) => draft.paint('danger', (set) => set(2, 3, 9)))
  expect(chosenIn(simulation)).toEqual(cell)
})

test('among props it stands by one with the tag', () => {
  const simulation = chooser(
    ROOM,
    { among: 'props', propId: '#seat', tests: [['routeCost', 'score', -1]] },
    undefined,
    (draft) => {
      draft.put('props', { id: 'near', name: '', cell: [6, 0] })
      draft.put('props', { id: 'far', name: '', cell: [9, 3], tags: ['seat'] })
    },
  )
  play(simulation, 4)
  expect(cellOf(simulation.state.npcs[0])).toEqual([9, 3])
})

test('four who want the same place take four that are apart', () => {
  const cast = [5, 6, 7, 8].map((x) => ({ cell: [x, 0], treeId: 't', sightAngle: 360 }))
  const simulation = chooser(ROOM, { tests: [['threatDistance', 'score', 1]] }, cast)
  play(simulation, 8)
  const { npcs } = simulation.state
  for (const npc of npcs) expect(npcs.filter((other) => distance(npc, other) < 1.5)).toEqual([npc])
})

test.each([1, 2, 3, 4, 5, 6])('skipping hopeless candidates never loses the best, seed %i', (seed) => {
  const roll = dice(seed)
  for (let round = 0; round < 25; round++) {
    const rows = Array.from({ length: 8 }, (_, y) =>
      Array.from({ length: 12 }, () => (y ? roll.of('.....#=3^') : '.')).join(''),
    )
    const tests = Array.from({ length: 3 }, () => [
      roll.of(MEASURES),
      roll.of(['score', 'score', 'atLeast', 'atMost']),
      roll.below(7) - 3,
    ])
    const simulation = chooser(rows, { tests })
    const [[npc], [player]] = [simulation.state.npcs, simulation.state.players]
    const choosing = new Choosing(
      simulation,
      npc,
      simulation.navigator.router(),
      simulation.level.placeChoices.get('c'),
      player,
    )
    const scores = choosing
      .candidates()
      .map((each) => choosing.judge(each))
      .filter(({ dropped }) => dropped === null)
      .map(({ score }) => score)
    expect(choosing.best()?.score ?? -Infinity).toBe(Math.max(...scores))
  }
})

test('a choice with more than 16 tests is refused', () => {
  expect(() => chooser(ROOM, { tests: Array(17).fill(['routeCost', 'score', -1]) })).toThrow()
})

const played = (name: string, scenarioId: string) => {
  const level = encounterLevel(name)
  return new Simulation(level, level.scenarios.get(scenarioId))
}

test('in the firefight nobody shares a place, Ada peeks out and back, and Cy fires from another side', () => {
  const simulation = played('firefight', 'in-the-open')
  const [ada, , cy] = simulation.state.npcs
  const adasRows = [5]
  play(simulation, 12, () => {
    const places = simulation.state.npcs.flatMap(({ refuge }) => (refuge ? String(refuge.cell) : []))
    expect(new Set(places).size).toBe(places.length)
    if (ada.refuge?.reached && cellOf(ada)[1] !== adasRows.at(-1)) adasRows.push(cellOf(ada)[1])
  })
  expect(adasRows.slice(0, 5)).toEqual([5, 6, 5, 6, 5])
  expect(cy.x).toBeLessThan(simulation.state.players[0].x + 1)
})

test('searchers never head for the same cell, and share out the four rooms', () => {
  const simulation = played('search', 'got-away')
  const { npcs } = simulation.state
  const roomsOf = npcs.map(() => new Set())
  play(simulation, 12, () => {
    const goals = npcs.flatMap(({ lookup }) => (lookup ? String(lookup.cell) : []))
    expect(new Set(goals).size).toBe(goals.length)
    npcs.forEach(({ x, y }, index) => (x < 8 || x > 21) && y < 12 && roomsOf[index].add(`${x < 8} ${y < 6}`))
  })
  expect(new Set(roomsOf.flatMap((rooms) => [...rooms])).size).toBe(4)
  expect(roomsOf.filter((rooms) => rooms.size > 0).length).toBeGreaterThanOrEqual(3)
})

test('fighters whose target has gone do not hold their positions for ever, but search', () => {
  const level = encounterLevel('firefight')
  const playerPath = [
    { cell: [9, 6], wait: 3 },
    { cell: [1, 11], gait: 'run' },
  ]
  const simulation = new Simulation(level, scenarioWith({ playerStart: [9, 6], playerPath }))
  expect(play(simulation, 15)).toContain('search')
})
