import { edit } from '@shared/edit/draft'
import { cloneLevel, TERRAIN_GRID } from '@shared/model/level'
import { newLevel } from '@shared/model/new-level'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { readOrigin } from '../../../electron/files/origin'
import { RecoveryFolder } from '../../../electron/files/recovery'
import { WorkingCopy } from '../../../electron/files/working-copy'
import { scratchFolder } from '../../support/cli'
import { levelFile, wallsIn, wallsOf, yard } from '../../support/files'

function open(path = levelFile(yard())) {
  const recovery = new RecoveryFolder(scratchFolder())
  const copy = new WorkingCopy(readOrigin(path), recovery, (error) => expect.fail(String(error)))
  const paintWall = (x: number) => {
    const { level, revision } = copy.snapshot
    const { patch } = edit(cloneLevel(level), (draft) =>
      draft.paint(TERRAIN_GRID, (set) => set(x, 0, '#'.charCodeAt(0))),
    )
    copy.revise({ revision: revision + 1, patch, state: `wall ${x}` })
  }
  return { path, recovery, copy, paintWall }
}

afterEach(() => void vi.useRealTimers())

test('a recovery copy is begun within a second of an edit, while edits go on and a save is stuck', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const { recovery, copy, paintWall } = open()
  const write = vi.spyOn(recovery, 'write')
  void copy.enqueue(() => new Promise(() => {}))
  for (let x = 0; x < 10; x++) {
    paintWall(x)
    await vi.advanceTimersByTimeAsync(100)
  }
  await write.mock.results[0].value
  expect(wallsOf(recovery.read(copy.id).level)).toContain('0,0')
})

test('saves asked for together run in turn, and the file ends with the last edit', async () => {
  const { path, recovery, copy, paintWall } = open()
  const saves = [0, 1, 2].map((x) => (paintWall(x), copy.save(path, false)))
  expect(await Promise.all(saves)).toEqual([true, true, true])
  expect([wallsIn(path), copy.isUnsaved, recovery.list()]).toEqual([['0,0', '1,0', '2,0'], false, []])
})

test('an edit made while a save runs is still unsaved, and has a recovery copy', async () => {
  const { path, recovery, copy, paintWall } = open()
  const saving = copy.save(path, false)
  await Promise.resolve()
  paintWall(3)
  await saving
  expect([wallsIn(path), copy.isUnsaved, wallsOf(recovery.read(copy.id).level)]).toEqual([[], true, ['3,0']])
  await copy.close()
  expect(recovery.list()).toEqual([])
})

test('a save does not replace a file that has changed on disk', async () => {
  const folder = scratchFolder()
  const { path, copy } = open(levelFile(yard(), 'a.picket.json', folder))
  levelFile(yard([9, 6]), 'a.picket.json', folder)
  expect([await copy.save(path, false), wallsIn(path)]).toEqual([false, ['9,6']])
})

test('a missed revision is refused, so that the whole level is asked for', () => {
  expect(open().copy.revise({ revision: 2, patch: [], state: 'later' })).toBe(false)
})

test('a level saved in another folder still finds its reference image', async () => {
  const folder = scratchFolder()
  const level = yard()
  level.settings.reference = { path: 'art/plan.png', opacityPercent: 60, pixelsPerCell: 16, x: 0, y: 0 }
  const moved = join(scratchFolder(), 'moved.picket.json')
  await open(levelFile(level, 'a.picket.json', folder)).copy.save(moved, true)
  expect(readFileSync(moved, 'utf8')).toMatch(/"path": "\.\.\/[^/]+\/art\/plan\.png"/)
  expect(readOrigin(moved).level.settings.reference?.path).toBe(join(folder, 'art/plan.png'))
})

test('an object that was added and saved stays at its place in the file when it is dragged', async () => {
  const { path, copy } = open(levelFile(newLevel({ width: 40, height: 8 })))
  for (const x of [20, 35]) {
    const { level, revision } = copy.snapshot
    const { patch } = edit(level, (draft) => draft.put('doors', { id: 'gate', name: 'Gate', cell: [x, 1] }))
    copy.revise({ revision: revision + 1, patch, state: `at ${x}` })
    await copy.save(path, false)
  }
  expect(JSON.parse(readFileSync(path, 'utf8')).objects).toMatchObject({ '16,0': [{ cell: [35, 1] }], '32,0': [] })
})
