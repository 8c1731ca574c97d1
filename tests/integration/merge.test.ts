import { addLayer, adoptTerrain, removeItems } from '@shared/edit/definitions'
import { edit, type Recipe } from '@shared/edit/draft'
import { resizeLevel } from '@shared/edit/resize'
import { moveNode, removeNode } from '@shared/edit/tree-edits'
import { moveEntry } from '@shared/edit/waypoints'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import { gridOf, type Level } from '@shared/model/level'
import { newLevel } from '@shared/model/new-level'
import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../support/cli'
import { mergeWithGit } from '../support/git-merge'
import { lookAlikeLevel } from '../support/merge-edits'
import { problemsOnReopening } from '../support/repairs'

const textAfter = (...recipes: Recipe[]) =>
  writeLevel(recipes.reduce((level, recipe) => edit(level, recipe).level, newLevel({ width: 96, height: 96 })))

function merge(ours: Recipe, theirs: Recipe) {
  const cwd = scratchFolder()
  const files = { ours: textAfter(ours), base: textAfter(), theirs: textAfter(theirs) }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text)
  return spawnSync('git', ['merge-file', '-p', ...Object.keys(files)], { cwd, encoding: 'utf8' })
}

const paint =
  (x: number, y: number, grid = 'terrain'): Recipe =>
  (draft) =>
    draft.paint(grid, (set) => set(x, y, 35))
const guard =
  (id: string, x: number, y: number): Recipe =>
  (draft) =>
    draft.put('npcs', { id, name: id, cell: [x, y] })

test.each([
  ['left and right', paint(2, 10), paint(90, 10)],
  ['up and down', paint(10, 2), paint(10, 90)],
  ['the last row of a block and the first of the next', paint(2, 31), paint(40, 0)],
  ['a cost layer and the terrain', paint(5, 5, 'danger'), paint(5, 5)],
  ['two new objects', guard('ann', 2, 2), guard('bob', 90, 2)],
  ['new objects in neighbouring regions', guard('ann', 2, 2), guard('bob', 17, 2)],
])('git merges edits to %s', (_, ours, theirs) => {
  const { status, stdout } = merge(ours, theirs)
  expect(status).toBe(0)
  expect(stdout).toBe(textAfter(ours, theirs))
})

test('a real conflict is named as one, with its line', () => {
  const { stdout } = merge(paint(2, 2), paint(3, 2))
  const line = stdout.split('\n').findIndex((text) => text.startsWith('<<<<<<<')) + 1
  expect(() => readLevel(stdout)).toThrow(`Line ${line} is a git conflict marker`)
})

const BASE = writeLevel(lookAlikeLevel())
const editedBase = (...recipes: Recipe[]) =>
  recipes.reduce((level, recipe) => edit(level, recipe).level, readLevel(BASE).level)

/** The level that both diff algorithms give, or null if both find a conflict. */
function merged(ours: Recipe, theirs: Recipe): Level | null {
  const sides = { base: BASE, ours: writeLevel(editedBase(ours)), theirs: writeLevel(editedBase(theirs)) }
  const [[myers], [histogram]] = mergeWithGit([sides])
  expect(histogram).toBe(myers)
  return myers === null ? null : readLevel(myers).level
}

const all =
  (...recipes: Recipe[]): Recipe =>
  (draft) =>
    recipes.forEach((recipe) => recipe(draft))
const layer =
  (id: string): Recipe =>
  (draft) =>
    addLayer(draft, { id, name: id, color: '#123456' })
const paintWith =
  (id: string, x: number, y: number): Recipe =>
  (draft) =>
    draft.paint('terrain', (set) => set(x, y, draft.level.terrains.get(id)!.symbol.charCodeAt(0)))
const terrain =
  (id: string, symbol: string): Recipe =>
  (draft) =>
    adoptTerrain(draft, { ...draft.level.terrains.get('mud')!, id, name: id, symbol })
const remove =
  (table, id: string): Recipe =>
  (draft) =>
    removeItems(draft, table, [id])
const update =
  (table, id: string, changesOf: (item) => object): Recipe =>
  (draft) =>
    draft.update(table, id, changesOf(draft.level[table].get(id)))
const terrainAt = (level: Level, x: number, y: number) =>
  [...level.terrains.values()].find(
    ({ symbol }) => symbol.charCodeAt(0) === gridOf(level, 'terrain')[y * level.width + x],
  )!.id
const troubleIn = (level: Level) => problemsOnReopening(level).map(({ code, subject }) => `${code} ${subject.id}`)

test.each([
  [5, 0],
  [32, 0],
  [7, 40],
])('work stays where it was put while the map grows by %i leftwards and %i upwards', (dx, dy) => {
  const level = merged(
    resizeLevel({ width: 44 + dx, height: 36 + dy }, [dx, dy]),
    all(paintWith('wall', 20, 20), guard('ann', 21, 20)),
  )!
  expect(terrainAt(level, 20 + dx, 20 + dy)).toBe('wall')
  expect(level.npcs.get('ann')!.cell).toEqual([21 + dx, 20 + dy])
  expect(troubleIn(level)).toEqual([])
})

test('a layer that is added while the map gains rows has no cost in them', () => {
  const level = merged(resizeLevel({ width: 44, height: 40 }, [0, 4]), all(layer('fog'), paint(3, 3, 'fog')))!
  expect([...gridOf(level, 'fog').entries()].filter(([, cost]) => cost > 0)).toEqual([[7 * 44 + 3, 35]])
  expect(troubleIn(level)).toEqual([])
})

test('an NPC and paint in a strip that was cropped are listed', () => {
  const theirs = all(guard('ann', 43, 20), layer('fog'), paint(43, 20, 'fog'))
  const level = merged(resizeLevel({ width: 42, height: 36 }, [0, 0]), theirs)!
  expect(troubleIn(level)).toEqual(['off-map ann', 'off-map fog'])
})

test('cells of a deleted terrain are listed, and never become the terrain that took its symbol', () => {
  const level = merged(all(remove('terrains', 'moss'), terrain('ash', 'u')), paintWith('moss', 40, 30))!
  expect(terrainAt(level, 40, 30)).toBe('moss')
  expect(troubleIn(level)).toEqual(['missing-definition moss'])
})

test('two new terrains with one symbol each keep their own cells', () => {
  const level = merged(
    all(terrain('ash', 'k'), paintWith('ash', 2, 2)),
    all(terrain('tar', 'k'), paintWith('tar', 2, 8)),
  )!
  expect([terrainAt(level, 2, 2), terrainAt(level, 2, 8)]).toEqual(['ash', 'tar'])
  expect(troubleIn(level)).toEqual([])
})

test('two new goals are listed', () => {
  const goal =
    (id: string, x: number): Recipe =>
    (draft) =>
      draft.put('markers', { id, name: id, role: 'goal', cell: [x, 20] })
  expect(troubleIn(merged(goal('exit', 2), goal('vault', 40))!)).toEqual(['one-too-many vault'])
})

const drag = (id: string, x: number) => update('npcs', id, () => ({ cell: [x, 30] }))
const hurry = (id: string) => update('npcs', id, () => ({ speed: 9 }))
const changeRoot = (change) => update('trees', 'classic', ({ root }) => ({ root: change(root) }))
const changeWaypoints = (change) =>
  update('patrolRoutes', 'd-route', ({ waypoints }) => ({ waypoints: change(waypoints) }))

test('edits to neighbouring guards merge', () => {
  expect(writeLevel(merged(drag('d-npc', 40), hurry('h-npc'))!)).toBe(
    writeLevel(editedBase(drag('d-npc', 40), hurry('h-npc'))),
  )
})

test.each<[string, Recipe, Recipe]>([
  ['dragging a guard and setting its speed', drag('d-npc', 40), hurry('d-npc')],
  ['dragging a guard and deleting it', drag('d-npc', 40), remove('npcs', 'd-npc')],
  [
    'giving a scenario its first event, twice',
    update('scenarios', 'd-scenario', ({ playerPath }) => ({
      events: [{ type: 'gait' }],
      playerPath: playerPath.slice(1),
    })),
    update('scenarios', 'd-scenario', () => ({ events: [{ type: 'steer' }] })),
  ],
  ['dragging a guard to two places', drag('d-npc', 40), drag('d-npc', 20)],
  ['replacing a layer and painting it', all(remove('layers', 'danger'), layer('dark')), paint(9, 9, 'danger')],
  [
    'growing leftwards and rightwards',
    resizeLevel({ width: 76, height: 36 }, [32, 0]),
    resizeLevel({ width: 76, height: 36 }, [0, 0]),
  ],
  [
    'moving a node and deleting it',
    changeRoot((root) => moveNode(root, 'n3', 'n5', 1)),
    changeRoot((root) => removeNode(root, 'n3')),
  ],
  [
    'moving a waypoint and deleting it',
    changeWaypoints((list) => moveEntry(list, 1, 3)),
    changeWaypoints((list) => list.toSpliced(1, 1)),
  ],
  [
    'adding layers that would together pass the limit',
    all(...[...'abcdefgh'].map((id) => layer(`a${id}`))),
    all(...[...'abcdefg'].map((id) => layer(`z${id}`))),
  ],
])('%s is a conflict', (_, ours, theirs) => {
  expect(merged(ours, theirs)).toBeNull()
})
