import { findProblems } from '@shared/analysis/problems/find'
import { failureOf } from '@shared/analysis/summary'
import { addLayer } from '@shared/edit/definitions'
import { catchUp, edit, type Recipe } from '@shared/edit/draft'
import { copyToLevel, takeFromProject } from '@shared/edit/project/moving'
import { readProject, writeProject } from '@shared/model/file/project-file'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import type { Level } from '@shared/model/level'
import { standalone } from '@shared/model/project/usage'
import { Navigator } from '@shared/navigation/navigator'
import { describe, expect, test } from 'vitest'
import { encounterLevel } from '../../support/export-levels'
import { pasted } from '../../support/pasting'
import { gathered, setType, watchedHall } from '../../support/projects'

const FLANK = { table: 'placeChoices', id: 'flank' } as const
const edited = (level: Level, ...recipes: Recipe[]) => recipes.reduce((each, next) => edit(each, next).level, level)
const firefight = () => encounterLevel('firefight')
const flankOf = ({ placeChoices }: Pick<Level, 'placeChoices'>) => placeChoices.get('flank')!
const codesOf = (level: Level) => findProblems(new Navigator(level)).map(({ code }) => code)
const setFlank =
  (changes: object): Recipe =>
  (draft) =>
    draft.update('placeChoices', 'flank', changes)

/** A choice that names an object and a layer, and a tree that goes by it. */
const dryLocker: Recipe = (draft) => {
  addLayer(draft, { id: 'wet', name: 'Wet', color: '#123456' })
  draft.put('props', { id: 'p1', name: 'Tall Locker', cell: [4, 1] })
  const tests = [{ measure: 'layer', layerId: 'wet', amount: -1 }]
  draft.put('placeChoices', { id: 'dry', name: 'Dry', among: 'props', propId: 'p1', tests })
  draft.put('trees', { id: 'hider', name: 'Hider', root: { id: 'n', type: 'takePosition', params: { choice: 'dry' } } })
}

describe('pasting', () => {
  test('an NPC brings the choice that its tree goes by, and no other', async () => {
    const { session, run } = await pasted(firefight(), (selection) => selection.selectItem('npcs', 'cy'))
    expect([...session.level.placeChoices.values()]).toEqual([flankOf(firefight())])
    expect(codesOf(session.level)).not.toContain('missing-reference')
    await run('undo')
    expect([session.level.npcs.size, session.level.placeChoices.size]).toEqual([0, 0])
  })

  test('a node brings its choice, and a second paste leaves that as it has since become', async () => {
    const level = firefight()
    const node = level.trees.get('flanker')!.root.children[0].children.find(({ type }) => type === 'takePosition')!
    const { session, run } = await pasted(level, (selection) => selection.selectNode('flanker', node.id))
    expect(flankOf(session.level)).toEqual(flankOf(level))
    session.document.change('edit.change', setFlank({ reach: 3 }))
    await run('paste')
    expect([...session.level.placeChoices.values()]).toMatchObject([{ id: 'flank', reach: 3 }])
    const users = session.level.trees.get('guard')!.root.children.filter(({ params }) => params.choice === 'flank')
    expect(users).toHaveLength(2)
  })

  test('a tree whose id the level already has brings its choice too, in one undo step', async () => {
    const level = edited(firefight(), (draft) => {
      const root = { id: 'n', type: 'takePosition', params: { choice: 'flank' } }
      draft.update('trees', 'guard', { root })
    })
    const { session, run } = await pasted(level, (selection) => selection.selectItem('trees', 'guard'))
    expect([...session.level.trees.values()].at(-1)!.root.params.choice).toBe('flank')
    expect([...session.level.placeChoices.values()]).toEqual([flankOf(level)])
    await run('undo')
    expect(session.level.placeChoices.size).toBe(0)
  })

  test('a choice brings its layer and names its prop by tag, and a second paste makes a second one', async () => {
    const level = watchedHall('guard', dryLocker)
    const { session, run, workingCopy } = await pasted(level, (selection) =>
      selection.selectItem('placeChoices', 'dry'),
    )
    expect(session.level.layers.get('wet')).toMatchObject({ name: 'Wet' })
    await run('paste')
    const choice = { propId: '#tall locker', tests: level.placeChoices.get('dry')!.tests }
    expect([...session.level.placeChoices.values()]).toMatchObject([
      { ...choice, name: 'Dry' },
      { ...choice, name: 'Dry 2' },
    ])
    expect(writeLevel(workingCopy())).toBe(writeLevel(session.level))
  })
})

describe('in a project', () => {
  const sharedOf = (level: Level) => level.project!.shared
  const following = (level: Level, other: Level) => catchUp(level, [{ type: 'project', shared: sharedOf(other) }]).level
  const reread = (level: Level) => readLevel(writeLevel(level), () => readProject(writeProject(sharedOf(level)))).level
  const failureIn = (level: Level) => failureOf(level, level.scenarios.get('in-the-open')!)

  test('an edit of a choice changes the fight in another level, and neither level’s file', () => {
    const [docks, keep] = gathered(firefight(), firefight()).levels
    expect(JSON.parse(writeLevel(docks)).placeChoices).toEqual([])
    expect(failureIn(reread(keep))).toBeFalsy()
    const changed = edited(docks, setFlank({ reach: 1 }))
    const other = following(keep, changed)
    expect([changed, other].map(writeLevel)).toEqual([docks, keep].map(writeLevel))
    expect(failureIn(reread(other))).toBeTruthy()
  })

  test('a level’s own version of a choice hides the project’s until it is given up', () => {
    const [docks] = gathered(firefight()).levels
    const own = reread(edited(docks, copyToLevel(FLANK), setFlank({ reach: 3 })))
    expect([flankOf(own).reach, flankOf(sharedOf(own)).reach]).toEqual([3, 18])
    expect(flankOf(edited(own, takeFromProject(FLANK))).reach).toBe(18)
  })

  test('a type takes its tree’s choice along, which then names its prop by a tag', () => {
    const [docks, keep] = gathered(watchedHall(), watchedHall()).levels
    const shared = reread(edited(docks, dryLocker, setType('guard', { treeId: 'hider' })))
    expect(sharedOf(shared).placeChoices.get('dry')!.propId).toBe('#tall locker')
    expect(codesOf(shared)).not.toContain('missing-tag')
    const other = following(keep, shared)
    expect(other.layers.has('wet')).toBe(true)
    expect(codesOf(other)).toContain('missing-tag')
  })

  test('a level that leaves keeps the choices that it uses, and no more', () => {
    const [, hall] = gathered(firefight(), watchedHall()).levels
    const flanking = edited(hall, (draft) => draft.update('npcs', 'sentry', { treeId: 'flanker' }))
    const alone = readLevel(writeLevel(standalone(flanking))).level
    expect([...alone.placeChoices.values()]).toEqual([flankOf(firefight())])
  })
})
