import { writeLevel } from '@shared/model/file/write'
import { newLevel } from '@shared/model/new-level'
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { expect, test, type App } from '../support/app'
import { scratchFolder } from '../support/cli'
import { levelFile, wallsIn, yard } from '../support/files'
import { IS_LINUX } from '../support/system'
import { answering, expectNotice, paintWall, recoveredWalls, unsavedMark } from '../support/work'

const largeLevel = () => newLevel({ width: 640, height: 640 })
const closeWindow = ({ electron }: App) =>
  electron.evaluate(({ app, BrowserWindow }) => {
    // There the app outlives its last window.
    if (process.platform === 'darwin') app.once('window-all-closed', () => app.quit())
    setImmediate(() => BrowserWindow.getAllWindows()[0].close())
  })

test('a read-only file and a vanished folder each give a message, and the work stays open', async ({ start }) => {
  const folder = join(scratchFolder(), '我的 关卡')
  mkdirSync(folder)
  const app = await start({ open: levelFile(yard(), '庭院 一.picket.json', folder) })
  const { editor, file } = app
  await paintWall(editor, [2, 1])

  chmodSync(file, 0o444)
  await editor.press('Mod+s')
  await expectNotice(editor, /Not saved.*庭院 一.*read-only/)
  expect(wallsIn(file)).toEqual([])

  rmSync(folder, { recursive: true })
  await expectNotice(editor, 'is no longer on disk')
  await answering(app, ['Save'], () => editor.press('Mod+w'))
  await expectNotice(editor, /Not saved.*folder does not exist/)
  expect(await app.titles()).toEqual(['庭院 一.picket.json • – Picket'])

  mkdirSync(folder)
  await app.saved()
  expect(wallsIn(file)).toEqual(['2,1'])
  expect(readdirSync(folder)).toEqual(['庭院 一.picket.json'])
})

test('a disk that fills in mid-save leaves the old file, and the work is saved once there is room', async ({
  start,
}) => {
  test.skip(!IS_LINUX, 'Only Linux can limit the files of a process that is running')
  const level = { ...yard(), unknownKeys: { padding: 'x'.repeat(20_000_000) } }
  const app = await start({ open: level })
  const before = readFileSync(app.file)
  // Past the limit a write comes up short and the next one fails, as on a full disk. Only the signal differs.
  await app.electron.evaluate(() => void process.on('SIGXFSZ', () => {}))
  const limitFiles = (size: string) => execFileSync('prlimit', [`--pid=${app.pid}`, `--fsize=${size}:`])
  limitFiles('16000000')

  await paintWall(app.editor, [2, 1])
  await expectNotice(app.editor, /No recovery copy.*disk is full/)
  await app.editor.press('Mod+s')
  await expectNotice(app.editor, /Not saved.*disk is full/)
  expect(readFileSync(app.file).equals(before)).toBe(true)
  expect(readdirSync(dirname(app.file))).toEqual([basename(app.file)])

  limitFiles('unlimited')
  await app.saved()
  expect(wallsIn(app.file)).toEqual(['2,1'])
})

test('kill -9 at one step of a save after another leaves the old file or the new', async ({ start }) => {
  const file = levelFile(largeLevel())
  const withCellSize = (text: string, size: number) => text.replace(/"cellSize": \d+/, `"cellSize": ${size}`)
  for (const step of [1, 2, 3, 4]) {
    const before = readFileSync(file, 'utf8')
    const app = await start({ open: file })
    await app.editor.type('Cell size', step + 1)
    let seen = 0
    // Some systems report several steps as one, so the last step that can be seen is the file's own replacement.
    const watcher = watch(dirname(file), (_, name) => {
      if (++seen < step && name !== basename(file)) return
      watcher.close()
      void app.kill()
    })
    await Promise.all([once(app.child, 'exit'), app.menu('save').catch(() => {})])
    expect([before, withCellSize(before, step + 1)].includes(readFileSync(file, 'utf8'))).toBe(true)
  }
  const app = await start({ open: file })
  await app.editor.type('Cell size', 9)
  await app.saved()
  expect(readdirSync(dirname(file)), 'the next save clears up').toEqual([basename(file)])
})

test('keys that this version does not know survive edits and a save from the window', async ({ start }) => {
  const json = JSON.parse(writeLevel(yard()))
  json.weather = { rain: [1, 2] }
  json.settings.music = 'drums'
  json.objects['0,0'][0].mood = 'wary'
  json.objects['0,0'][0].waypoints[0].bark = 'halt'
  const file = join(scratchFolder(), 'later.picket.json')
  writeFileSync(file, JSON.stringify(json))
  const app = await start({ open: file })
  await app.editor.type('Cell size', 3)
  await app.editor.press('r')
  await app.editor.drag([1, 4], [1, 2])
  await app.saved()
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
    weather: { rain: [1, 2] },
    settings: { music: 'drums', cellSize: 3 },
    objects: { '0,0': [{ mood: 'wary', waypoints: [{ cell: [1, 2], bark: 'halt' }, {}] }] },
  })
})

test('closing and quitting ask about unsaved work, and Save saves it', async ({ start }) => {
  const app = await start({ open: yard() })
  await paintWall(app.editor, [2, 1])
  const quit = () => app.electron.evaluate(({ app }) => void setImmediate(() => app.quit()))
  await answering(app, ['Cancel'], () => app.editor.press('Mod+w'))
  await answering(app, ['Cancel'], quit)
  expect(await app.questions()).toEqual(Array(2).fill('Save the changes to “level”?'))
  expect(wallsIn(app.file)).toEqual([])

  await app.willAnswer('Save')
  await Promise.all([once(app.electron.process(), 'exit'), quit()])
  expect(wallsIn(app.file)).toEqual(['2,1'])
  expect(recoveredWalls(app)).toEqual([])
})

test('what is half typed in a field counts as unsaved work when the system closes the window', async ({ start }) => {
  const app = await start({ open: yard() })
  await app.editor.type('Cell size', 7, 'End')
  await app.willAnswer('Save')
  await Promise.all([once(app.electron.process(), 'exit'), closeWindow(app)])
  expect(readFileSync(app.file, 'utf8')).toContain('"cellSize": 7')
})

test('an untitled level stays open when its save is called off, and Don’t Save lets it go', async ({ start }) => {
  const map = join(scratchFolder(), 'cave.txt')
  writeFileSync(map, '......\n'.repeat(4))
  const app = await start({ open: map })
  await paintWall(app.editor, [2, 1])
  await answering(app, ['Save'], () => app.menu('close'))
  await expect.poll(() => recoveredWalls(app)).toEqual([['2,1']])
  await expect(unsavedMark(app.editor)).toBeVisible()

  await app.willAnswer('Don’t Save')
  await Promise.all([once(app.electron.process(), 'exit'), closeWindow(app)])
  expect(recoveredWalls(app)).toEqual([])
  expect(readFileSync(map, 'utf8')).toBe('......\n'.repeat(4))
})

test('Save As asks before replacing a file, and leaves the first level’s export alone', async ({ start }) => {
  const app = await start({ open: yard() })
  const { editor } = app
  const exported = join(dirname(app.file), 'game.json')
  await app.menu('export')
  await editor.page.getByText('Export again on every save').click()
  await app.willPick(exported)
  await editor.page.getByRole('dialog').getByRole('button', { name: 'Export', exact: true }).click()
  await expectNotice(editor, 'Exported to')
  const before = readFileSync(exported, 'utf8')

  await paintWall(editor, [2, 1])
  const other = levelFile(yard([9, 6]), 'other.picket.json', dirname(app.file))
  for (const answer of ['Cancel', 'Overwrite']) {
    expect(wallsIn(other)).toEqual(['9,6'])
    await app.willPick(other.replace('.picket.json', ''))
    await answering(app, [answer], () => editor.press('Mod+Shift+s'))
  }
  await expect(unsavedMark(editor)).toBeHidden()
  await app.electron.close()
  expect(wallsIn(other)).toEqual(['2,1'])
  expect(readFileSync(exported, 'utf8')).toBe(before)
})
