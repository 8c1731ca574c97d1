import { edit, type Recipe } from '@shared/edit/draft'
import { moveToProject } from '@shared/edit/project/moving'
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { openLevel } from '../../../electron/files/open-level'
import { readOrigin } from '../../../electron/files/origin'
import { ProjectCopy } from '../../../electron/files/project-copy'
import { RecoveryFolder } from '../../../electron/files/recovery'
import { WorkingCopy } from '../../../electron/files/working-copy'
import { scratchFolder } from '../../support/cli'
import { projectOnDisk, setType, watchedHall } from '../../support/projects'

function open(winner: 'disk' | 'edits' = 'disk') {
  const disk = projectOnDisk({ docks: watchedHall(), keep: watchedHall() })
  const settle = vi.fn(async () => winner)
  const project = new ProjectCopy(disk.path, settle)
  const recovery = new RecoveryFolder(scratchFolder())
  /** A window that hears nothing of the other's edits, as if every message were slow. */
  const windowOn = (name: string) => {
    const copy = new WorkingCopy(readOrigin(disk.pathOf(name)), recovery, (error) => expect.fail(String(error)))
    copy.setProject(project)
    project.events.on('changed', () => copy.noteSharedEdits())
    const change = (recipe: Recipe) => {
      const { patch } = edit(copy.snapshot.level, recipe)
      const revision = copy.snapshot.revision + 1
      copy.revise({ revision, patch, state: `edit ${revision}` })
      return project.apply(
        copy.id,
        patch.filter((each) => each.type === 'shared'),
      )
    }
    return { copy, change, save: (path = disk.pathOf(name)) => copy.save(path, path !== disk.pathOf(name)) }
  }
  const guard = () => disk.project().npcTypes.get('guard')
  return { disk, project, settle, recovery, guard, docks: windowOn('docks'), keep: windowOn('keep') }
}

test('two windows that edit one type at the same moment both keep their edits', async () => {
  const { docks, keep, guard } = open()
  docks.change(setType('guard', { sightRange: 20 }))
  expect(keep.change(setType('guard', { speed: 7 }))).toEqual([])
  await Promise.all([docks.save(), keep.save()])
  expect(guard()).toMatchObject({ sightRange: 20, speed: 7 })
  expect([docks.copy.isUnsaved, keep.copy.isUnsaved]).toEqual([false, false])
})

test('when both set one value the first stays, and the second window is told', () => {
  const { docks, keep, project } = open()
  docks.change(setType('guard', { speed: 3 }))
  expect(keep.change(setType('guard', { speed: 7 }))).toHaveLength(1)
  expect(project.project.npcTypes.get('guard')!.speed).toBe(3)
})

test('closing a window without saving takes back its edits, and only those', async () => {
  const { docks, keep, guard } = open()
  docks.change(setType('guard', { sightRange: 20 }))
  keep.change(setType('guard', { speed: 7 }))
  await docks.copy.close()
  await keep.save()
  expect(guard()).toMatchObject({ sightRange: 8, speed: 7 })
})

test('a save keeps what a pull has put in the project’s file', async () => {
  const { disk, docks, guard, settle } = open()
  docks.change(setType('guard', { sightRange: 20 }))
  disk.setOnDisk('guard', { health: 50 })
  await docks.save()
  expect(guard()).toMatchObject({ sightRange: 20, health: 50 })
  expect(settle).not.toHaveBeenCalled()
})

test.each([
  ['disk', 11],
  ['edits', 20],
] as const)(
  'where the file and an edit set one value, the answer “%s” decides that value alone',
  async (winner, sightRange) => {
    const { disk, docks, guard } = open(winner)
    docks.change(setType('guard', { sightRange: 20, speed: 7 }))
    disk.setOnDisk('guard', { sightRange: 11, health: 50 })
    await docks.save()
    expect(guard()).toMatchObject({ sightRange, speed: 7, health: 50 })
  },
)

test('a save that edits nothing shared leaves the project’s file as it was typed', async () => {
  const { disk, docks } = open()
  const typed = JSON.stringify(JSON.parse(readFileSync(disk.path, 'utf8')))
  writeFileSync(disk.path, typed)
  docks.change((draft) => draft.update('npcs', 'sentry', { speed: 1 }))
  await docks.save()
  expect(readFileSync(disk.path, 'utf8')).toBe(typed)
})

test.each([
  ['read-only', (path: string) => chmodSync(path, 0o444)],
  ['in conflict', (path: string) => writeFileSync(path, '<<<<<<< HEAD\n{}')],
  ['newer', (path: string) => writeFileSync(path, '{ "projectVersion": 99 }')],
])('while the project’s file is %s, a level is not saved without what it gave to the project', async (_, spoil) => {
  const { disk, docks } = open()
  docks.change((draft) => draft.put('npcTypes', { id: 'brute', name: 'Brute' }))
  await docks.save()
  docks.change(moveToProject({ table: 'npcTypes', id: 'brute' }))
  spoil(disk.path)
  const before = [disk.path, disk.pathOf('docks')].map((path) => readFileSync(path, 'utf8'))
  await expect(docks.save()).rejects.toThrow()
  expect([disk.path, disk.pathOf('docks')].map((path) => readFileSync(path, 'utf8'))).toEqual(before)
  expect([before[1].includes('Brute'), docks.copy.isUnsaved]).toEqual([true, true])
})

test('a save puts back a project file that has gone', async () => {
  const { disk, docks, guard } = open()
  rmSync(disk.path)
  await docks.save()
  expect(guard()!.name).toBe('Guard')
})

test('a level saved in a subfolder stays in the project, and one saved outside takes what it uses', async () => {
  const { disk, docks } = open()
  docks.change(setType('guard', { sightRange: 20 }))
  mkdirSync(join(disk.folder, 'act2'))
  const outside = join(scratchFolder(), 'docks.picket.json')
  for (const path of [disk.pathOf('act2/docks'), outside]) await docks.save(path)
  expect(disk.level('act2/docks').project?.path).toBe('../game.picket-project.json')
  const { level } = openLevel(outside)
  expect([level.project, level.npcs.get('sentry')!.sightRange]).toEqual([null, 20])
})

test('a recovery copy brings back edits of the project, on top of what its file has gained since', async () => {
  const { disk, docks, recovery, guard } = open()
  docks.change(setType('guard', { sightRange: 20 }))
  await vi.waitFor(() => expect(recovery.list()).toHaveLength(1), 20_000)
  disk.setOnDisk('guard', { health: 50 })

  const restored = new WorkingCopy({ ...recovery.read(docks.copy.id), isUnsaved: true }, recovery, () => {})
  expect(restored.snapshot.level.npcs.get('sentry')).toMatchObject({ sightRange: 20, health: 50 })
  restored.setProject(new ProjectCopy(disk.path, async () => 'disk'))
  await restored.save(disk.pathOf('docks'), false)
  expect(guard()).toMatchObject({ sightRange: 20, health: 50 })
})
