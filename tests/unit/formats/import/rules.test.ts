import { edit } from '@shared/edit/draft'
import { joinProject } from '@shared/edit/project/joining'
import { storedSource } from '@shared/formats/import/refreshing/baseline'
import { withRolesIn, withWallLayers } from '@shared/formats/import/rules/editing'
import { refreshFromSource } from '@shared/formats/import/refreshing/refresh'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import { makeItem } from '@shared/model/level'
import { newProject } from '@shared/model/project/project'
import { expect, test } from 'vitest'
import {
  box,
  drawn,
  entities,
  entity,
  intGrid,
  ldtk,
  objects,
  picture,
  propertiesOf,
  spot,
  tiled,
  tiles,
} from '../../../support/drawn-maps'
import { imported, sourceOf } from '../../../support/imports'
import { rowsOf } from '../../../support/levels'

const office = (furniture = ['.....', '.23..', '.....']) =>
  tiled(
    [5, 3],
    [
      tiles('Walls', ['11111', '.....', '.....']),
      tiles('Stuff', furniture),
      objects('Things', spot(0, 2, { name: 'Imp 7' }), box(3, 2, 2, 1, { type: 'Sofa' })),
    ],
    { 2: { type: 'Desk' }, 3: { properties: propertiesOf({ material: 'glass' }) } },
  )

test.each([
  ['a layer', { Stuff: 'low wall' }, ['#####', '.==..', '.....']],
  ['a tile', { 'set:2': 'wall' }, ['#####', '..#..', '.....']],
  ['a tile’s class', { desk: 'low wall' }, ['#####', '.=...', '.....']],
  ['a property', { material: 'wall' }, ['#####', '..#..', '.....']],
  ['a property’s value', { 'property:material=glass': 'door' }, ['#####', '..D..', '.....']],
  ['a layer’s empty cells', { 'empty:Stuff': 'wall' }, ['#####', '#..##', '#####']],
  ['cells that are empty in every layer', { empty: 'pit' }, ['#####', '#..##', '#####']],
  ['an object’s name, without its number', { Imp: 'npc' }, ['#####', '.....', 'N....']],
  ['an object’s class', { Sofa: 'low wall' }, ['#####', '.....', '...==']],
  ['a tile before its layer', { Stuff: 'wall', Desk: 'nothing' }, ['#####', '..#..', '.....']],
  ['a layer that is left out before a property', { Stuff: 'nothing', material: 'wall' }, ['#####', '.....', '.....']],
])('a rule can name %s', (_, roles, expected) => expect(drawn(office(), roles).picture).toEqual(expected))

test('a rule can name a tag, an IntGrid value, or a number of a CSV grid', () => {
  const source = ldtk(
    [4, 1],
    [entities(entity('Vase', 3, 0, [], { __tags: ['fragile'] })), intGrid('Map', ['123.'], ['wall', 'moss', null])],
  )
  expect(drawn(source, { fragile: 'low wall', moss: 'wall', 'value:3': 'floor' }).picture).toEqual(['##.='])
  expect(drawn(sourceOf('a.csv', '0,1,7'), { 7: 'npc' }).picture).toEqual(['#.N'])
})

test('an NPC takes the type that a rule names, and a type that there is not is made', () => {
  const scout = drawn(office(), { Imp: 'Scout' }).level
  expect([...scout.npcs.values()]).toMatchObject([{ typeId: 'scout', speed: 3, profileId: 'cautious', overrides: [] }])
  const { level } = drawn(office(), { Imp: 'npc:Imp', Sofa: 'prop', Desk: 'lamp' })
  expect([level.npcTypes.get('imp')?.name, [...level.npcs.values()][0].typeId]).toEqual(['Imp', 'imp'])
  expect([...level.props.values()]).toMatchObject([{ typeId: 'sofa', usedBy: 'nobody', overrides: [] }])
  expect([[...level.lamps.values()][0].cell, level.settings.lightLayerId]).toEqual([[1, 1], 'light'])
  expect(readLevel(writeLevel(level)).warnings).toEqual([])
})

test('a rule can name the project’s terrain and types, also in a refresh', () => {
  const start = newProject('Game')
  const glass = makeItem('terrains', { id: 'g1', name: 'Glass', symbol: 'g', color: '#aaccff', blocked: true })
  const brute = makeItem('npcTypes', { id: 'b1', name: 'Brute', speed: 1 })
  const project = {
    ...start,
    terrains: new Map([...start.terrains, ['g1', glass]]),
    npcTypes: new Map([['b1', brute]]),
  }
  const { level } = drawn({ ...office(), known: project }, { material: 'glass', Imp: 'brute' })
  const joined = joinProject(level, project, 'game.picket-project.json')
  expect([...joined.npcs.values()]).toMatchObject([{ typeId: 'b1', speed: 1, overrides: [] }])
  const refreshed = edit(joined, refreshFromSource(office(['.....', '....3', '.....'])).recipe).level
  expect(picture(refreshed)).toEqual(['#####', '....#', 'N....'])
})

test('a tile that names a terrain of the project gets it, and keeps it through a renaming', () => {
  const start = newProject('Game')
  const water = makeItem('terrains', { id: 'w1', name: 'Water', symbol: 'w', color: '#aaccff', blocked: true })
  const withWater = (name: string) => new Map([...start.terrains, ['w1', { ...water, name }]])
  const pond = (row: string) =>
    tiled([4, 1], [tiles('Ground', [row])], { 1: { properties: propertiesOf({ terrain: 'water' }) } })
  const { level } = drawn({ ...pond('1...'), known: { ...start, terrains: withWater('Water') } })
  expect([...level.terrains.keys()].sort()).toEqual([...withWater('').keys()].sort())
  expect(rowsOf(level)).toEqual(['w...'])
  const renamed = readLevel(writeLevel({ ...level, terrains: withWater('Pond') })).level
  expect(rowsOf(edit(renamed, refreshFromSource(pond('11..')).recipe).level)).toEqual(['ww..'])
})

test('a refresh keeps what was guessed, though the source would now be guessed otherwise', () => {
  const map = (rows: string[]) => tiled([4, 3], [tiles('Layer', rows)])
  const level = readLevel(writeLevel(drawn(map(['1111', '1..1', '1111'])).level)).level
  expect(picture(edit(level, refreshFromSource(map(['....', '.1..', '....'])).recipe).level)).toEqual([
    '....',
    '.#..',
    '....',
  ])
})

test('saying what a layer is takes the place of what was guessed about it', () => {
  const source = tiled([4, 1], [tiles('Walkable', ['11..'])])
  const { level, picture: guessed } = drawn(source)
  const options = withRolesIn(source, storedSource(level).options, [['any:walkable', 'wall']])
  expect([guessed, picture(edit(level, refreshFromSource(source, options).recipe).level)]).toEqual([['..##'], ['##..']])
})

test('a role that there is not is refused, with those that there are', () => {
  expect(() => drawn(office(), { Sofa: 'couch' })).toThrow(/“couch”.*npc.*low wall/)
  expect(() => drawn(office(), { empty: 'npc' })).toThrow('Give them a terrain')
})

test.each([
  [{}, { open: true, opensFor: 'nobody' }],
  [{ locked: true }, { open: false, opensFor: 'nobody' }],
  [{ locked: false, key: 'red' }, { open: true }],
  [
    { locked: true, key: 'red' },
    { open: false, opensFor: 'key', key: 'red' },
  ],
  [{ lockedWith: 'KeyA' }, { open: false, opensFor: 'key', key: 'KeyA' }],
])('a wide door with %j is one door, with its lock', (values, lock) => {
  const { level } = drawn(
    tiled([5, 3], [objects('Things', box(1, 1, 3, 1, { type: 'Door', properties: propertiesOf(values) }))]),
  )
  expect([...level.doors.values()]).toMatchObject([{ cell: [1, 1], width: 3, height: 1, ...lock }])
})

test('named wall layers are all that blocks, whatever water or locked doors the map has', () => {
  const door = entity('Door', 2, 0, [['locked', 'Bool', true]])
  const source = ldtk(
    [3, 1],
    [entities(door), intGrid('Map', ['21.'], ['wall', 'water']), intGrid('Moss', ['1..'], ['moss'])],
  )
  const { level } = imported(source, (options) => withWallLayers(source, options, ['Moss']))
  expect([picture(level), [...level.doors.values()][0].open]).toEqual([['#.D'], true])
})

test('a teleporter that points at another is a link', () => {
  const far = entity('Teleporter', 2, 0)
  const { level } = drawn(
    ldtk([3, 1], [entities(entity('Teleporter', 0, 0, [['to', 'EntityRef', { entityIid: far.iid }]]), far)]),
  )
  expect([...level.links.values()]).toMatchObject([{ from: [0, 0], to: [2, 0], bothWays: false }])
})
