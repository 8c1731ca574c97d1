import { findProblems } from '@shared/analysis/problems/find'
import { catchUp, edit, type Recipe } from '@shared/edit/draft'
import { History } from '@shared/edit/history'
import { copyToLevel, moveToLevel, moveToProject, takeFromProject } from '@shared/edit/project/moving'
import { writeProject } from '@shared/model/file/project-file'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import { cloneLevel, gridOf, TERRAIN_GRID, terrainCode, type Level } from '@shared/model/level'
import { newLevelIn } from '@shared/model/project/new-level'
import { isLinked } from '@shared/model/project/project'
import { standalone } from '@shared/model/project/usage'
import { Navigator } from '@shared/navigation/navigator'
import { expect, test } from 'vitest'
import { gathered, PROJECT_FILE, setType, watchedHall } from '../../support/projects'

const GUARD = { table: 'npcTypes', id: 'guard' } as const
const sharedOf = (level: Level) => level.project!.shared
const following = (level: Level, other: Level) => catchUp(level, [{ type: 'project', shared: sharedOf(other) }]).level
const edited = (level: Level, ...recipes: Recipe[]) => recipes.reduce((each, next) => edit(each, next).level, level)
const reread = (level: Level) => readLevel(writeLevel(level), () => sharedOf(level)).level
const sightOf = (level: Level) => level.npcs.get('sentry')!.sightRange
const codesOf = (level: Level) => findProblems(new Navigator(level)).map(({ code }) => code)
const twoHalls = (recipe?: Recipe) => gathered(watchedHall('guard', recipe), watchedHall()).levels

const goToZone: Recipe = (draft) => {
  draft.put('zones', { id: 'z1', name: 'Great Hall', cell: [5, 1] })
  draft.put('trees', { id: 'goer', name: 'Goer', root: { id: 'n', type: 'moveTo', params: { zone: 'z1' } } })
}

test('an edit of a shared type reaches the NPCs of every level, and changes no level’s file', () => {
  const [docks, keep] = twoHalls()
  const changed = edited(docks, setType('guard', { sightRange: 20 }))
  expect([changed, following(keep, changed)].map(sightOf)).toEqual([20, 20])
  expect(writeLevel(changed)).toBe(writeLevel(docks))
  expect(writeLevel(changed)).not.toMatch(/sightRange|catchDistance/)
  expect(writeProject(sharedOf(changed))).toContain('"sightRange": 20')
})

test('an override stays when the type changes, even one that was equal to it for a while', () => {
  const [docks] = twoHalls()
  const own = edited(docks, (draft) => draft.update('npcs', 'sentry', { sightRange: 12 }))
  const equal = reread(edited(own, setType('guard', { sightRange: 12 })))
  expect(sightOf(edited(equal, setType('guard', { sightRange: 3 })))).toBe(12)
})

test('undo takes back this window’s edit, and leaves what another has since done to the same type', () => {
  const [docks, keep] = twoHalls()
  const [mine, history] = [edit(docks, setType('guard', { sightRange: 20 })), new History('')]
  history.record('edit.add', mine.inverse)
  const theirs = edited(following(keep, mine.level), setType('guard', { speed: 7 }))
  const undone = history.undo(following(mine.level, theirs))!.level
  expect(sharedOf(undone).npcTypes.get('guard')).toMatchObject({ sightRange: 8, speed: 7 })
  expect(undone.npcs.get('sentry')).toMatchObject({ sightRange: 8, speed: 7 })
})

test('a level’s own version hides the project’s until it is given up', () => {
  const [docks] = twoHalls()
  const own = reread(edited(docks, copyToLevel(GUARD), setType('guard', { sightRange: 3 })))
  expect([sightOf(own), sharedOf(own).npcTypes.get('guard')!.sightRange]).toEqual([3, 8])
  expect(sightOf(edited(own, takeFromProject(GUARD)))).toBe(8)
  expect(sharedOf(edited(own, moveToProject(GUARD))).npcTypes.get('guard')!.sightRange).toBe(3)
})

test('a type that is moved out of the project is an error in the levels that still use it', () => {
  const [docks, keep] = twoHalls()
  const moved = edited(docks, moveToLevel(GUARD))
  expect([isLinked(moved, GUARD), sharedOf(moved).npcTypes.has('guard'), codesOf(moved)]).toEqual([
    false,
    false,
    codesOf(docks),
  ])
  const left = following(keep, moved)
  expect(codesOf(left)).toContain('missing-reference')
  expect(sightOf(following(reread(left), docks))).toBe(8)
})

test('a type takes its tree to the project, where the tree names its zone by a tag', () => {
  const [docks, keep] = twoHalls()
  const shared = edited(docks, goToZone, setType('guard', { treeId: 'goer' }))
  expect(sharedOf(shared).trees.get('goer')!.root.params.zone).toBe('#great hall')
  expect(shared.zones.get('z1')!.tags).toEqual(['great hall'])
  expect(codesOf(shared)).not.toContain('missing-tag')

  const other = following(keep, shared)
  expect(codesOf(other)).toContain('missing-tag')
  const tagged = edited(other, (draft) =>
    draft.put('zones', { id: 'z9', name: 'B', cell: [9, 1], tags: ['great hall'] }),
  )
  expect(codesOf(tagged)).not.toContain('missing-tag')
})

test('cells keep a terrain that the project loses, and take it back when it returns', () => {
  const paintMud: Recipe = (draft) =>
    draft.paint(TERRAIN_GRID, (set) => set(3, 0, terrainCode(draft.level.terrains.get('mud')!)))
  const [docks, keep] = twoHalls(paintMud)
  const without = edited(cloneLevel(keep), (draft) => draft.remove('terrains', 'mud'))
  const left = reread(following(docks, without))
  expect(gridOf(left, TERRAIN_GRID)[3]).toBe(terrainCode(left.terrains.get('mud')!))
  expect(codesOf(left)).toContain('missing-definition')
  const back = following(left, keep)
  expect([back.terrains.get('mud')!.cost, codesOf(back)]).toEqual([3, codesOf(docks)])
})

test('a level that leaves its project keeps what it uses, and no more', () => {
  const [docks] = gathered(watchedHall('scout')).levels
  const alone = readLevel(writeLevel(standalone(edited(docks, setType('scout', { sightRange: 2 }))))).level
  expect([alone.project, sightOf(alone)]).toEqual([null, 2])
  expect([alone.npcTypes, alone.trees, alone.profiles, alone.layers].map((table) => [...table.keys()].sort())).toEqual([
    ['scout'],
    ['guard'],
    ['cautious', 'walker'],
    ['danger'],
  ])
})

test('the game’s settings are shared, and a level’s name is not', () => {
  const [docks, keep] = twoHalls()
  const changed = edited(docks, (draft) => draft.updateSettings({ playerRunSpeed: 9, name: 'Docks' }))
  expect(following(keep, changed).settings).toMatchObject({ playerRunSpeed: 9, name: keep.settings.name })
  expect(sharedOf(changed).settings.name).toBe('game')
})

test('a new level of a project has nothing of its own', () => {
  const { project } = gathered(watchedHall())
  const file = JSON.parse(writeLevel(newLevelIn(project, PROJECT_FILE, { width: 4, height: 4 })))
  expect(file).toMatchObject({ project: PROJECT_FILE, terrains: [], layers: [], profiles: [], trees: [], npcTypes: [] })
})
