import { failureOf } from '@shared/analysis/summary'
import { edit } from '@shared/edit/draft'
import { setParameters } from '@shared/edit/own-nodes'
import { readProject, writeProject } from '@shared/model/file/project-file'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import { expect, test } from 'vitest'
import { encounterLevel, encounterLevels } from '../../support/export-levels'
import { pasted } from '../../support/pasting'
import { gathered } from '../../support/projects'

const failures = (level) => [...level.scenarios.values()].flatMap((scenario) => failureOf(level, scenario) ?? [])

test('the encounters play as before from one project, which names no object of theirs', () => {
  const { project, levels } = gathered(...encounterLevels())
  expect(project.propTypes.get('light-switch')!.effects[0]).toMatchObject({ lampId: '#hall lamp' })
  for (const level of levels) {
    const text = writeLevel(level)
    expect(JSON.parse(text)).toMatchObject({ propTypes: [], variables: [], ownNodes: [] })
    expect(failures(readLevel(text, () => readProject(writeProject(project))).level)).toEqual([])
  }
})

test('a prop follows its type but for what it overrides, and its file has only that', () => {
  const { level } = edit(encounterLevel('alarm'), (draft) =>
    draft.update('propTypes', 'fuse-box', { seconds: 3, effects: [{ type: 'noise', place: '@here', loudness: 5 }] }),
  )
  expect(level.props.get('fuse-box')).toMatchObject({ seconds: 3, overrides: ['effects'], effects: [{ type: 'prop' }] })
  const stored = Object.values(JSON.parse(writeLevel(level)).objects)
    .flat()
    .find(({ id }) => id === 'north-panel')
  expect(Object.keys(stored).sort()).toEqual([
    'cell',
    'enabled',
    'facing',
    'id',
    'kind',
    'name',
    'properties',
    'typeId',
  ])
})

test('deleting a variable takes its effects and frees what was bound to it', () => {
  const { level } = edit(encounterLevel('own-nodes'), (draft) => {
    draft.update('ownNodes', 'shoot', { seconds: { variable: 'ammo' } })
    draft.remove('variables', 'ammo')
  })
  expect(level.ownNodes.get('shoot')).toMatchObject({ seconds: 1, effects: [] })
  expect(level.ownNodes.get('has-ammo')!.comparison.variableId).toBeNull()
})

test('renaming a parameter renames it in the stand-in and in every tree', () => {
  const before = encounterLevel('own-nodes')
  const parameters = before.ownNodes
    .get('reload')!
    .parameters.map((each) => ({ ...each, name: each.name.toUpperCase() }))
  const renamed = new Map([
    ['seconds', 'SECONDS'],
    ['rounds', 'ROUNDS'],
  ])
  const { level } = edit(before, (draft) => setParameters(draft, 'reload', parameters, renamed))
  expect(Object.keys(level.trees.get('gunfight')!.root.children[1].params).sort()).toEqual(['ROUNDS', 'SECONDS'])
  expect(failures(level)).toEqual([])
})

test.each([
  ['lamps', 257, { cell: [0, 0] }, 'limit.lamps'],
  ['variables', 1001, {}, 'limit.definitions'],
  ['zones', 1, { cell: [0, 0], onEnter: Array(33).fill({ type: 'noise' }) }, 'file.'],
])('too much in %s is refused', (table, count, fields, key) => {
  const items = Array.from({ length: count }, (_, index) => ({ id: `x${index}`, name: '', ...fields }))
  expect(() => edit(encounterLevel('tripwire'), (draft) => draft.putAll(table, items))).toThrow(
    expect.objectContaining({ detail: expect.objectContaining({ key: expect.stringContaining(key) }) }),
  )
})

test('objects that are pasted bring their definitions, and act on each other’s copies', async () => {
  const items = ['fuse-box', 'north-panel'].map((id) => ({ table: 'props', id }))
  const { level } = (await pasted(encounterLevel('alarm'), (selection) => selection.select({ items }))).session
  const idOf = (name) => [...level.props.values()].find((prop) => prop.name === name)!.id
  expect(level.props.get(idOf('Fuse box'))!.effects).toMatchObject([{ propId: idOf('North panel') }])
  expect([[...level.propTypes.keys()].sort(), [...level.variables.keys()]]).toEqual([
    ['alarm-panel', 'fuse-box'],
    ['alarm-raised'],
  ])
})

test('a node that is pasted brings its subtree, own nodes and variables, and one undo takes them all', async () => {
  const { session, run } = await pasted(encounterLevel('own-nodes'), (selection) =>
    selection.selectNode('sentry', 'n2'),
  )
  expect(session.level.trees.get('guard')!.root.children.at(-1)!.children[1].params).toEqual({ tree: 'gunfight' })
  expect([session.level.ownNodes.size, session.level.variables.size]).toEqual([3, 1])
  await run('undo')
  expect([session.level.ownNodes.size, session.level.trees.has('gunfight')]).toEqual([0, false])
})

test('a definition that is pasted names by tag what it named by id, and a second paste makes a second one', async () => {
  const { session, run } = await pasted(encounterLevel('lights-out'), (selection) =>
    selection.selectItem('propTypes', 'light-switch'),
  )
  expect(session.level.propTypes.get('light-switch')!.effects).toMatchObject([
    { lampId: '#hall lamp' },
    { variableId: 'dark' },
  ])
  await run('paste')
  expect([...session.level.propTypes.values()].map(({ name }) => name)).toEqual(['Light switch', 'Light switch 2'])
})
