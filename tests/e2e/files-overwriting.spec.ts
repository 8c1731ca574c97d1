import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test, type App } from '../support/app'
import { picket, scratchFolder } from '../support/cli'
import { levelFile, wallsIn, yard } from '../support/files'
import { answering, expectNotice, paintWall } from '../support/work'

/** A fixture under this name, and the level that was imported from it. */
function importedFrom(fixture: string, name: string) {
  const source = join(scratchFolder(), name)
  copyFileSync(`tests/fixtures/import/${fixture}`, source)
  const level = join(dirname(source), 'castle.picket.json')
  picket('import', source, '-o', level)
  return { source, level, bytes: readFileSync(source) }
}

const exportButton = ({ editor }: App) => editor.page.getByRole('dialog').getByRole('button', { name: /^Export/ })

test('an export onto the level’s source is not suggested, is asked about, and is never made unasked on a save', async ({
  start,
}) => {
  const { source, level, bytes } = importedFrom('small.tmj', 'castle.tmj')
  const app = await start({ open: level })
  const { editor } = app
  await app.menu('export')
  await editor.page.getByRole('radio', { name: 'Tiled' }).click()
  await editor.page.getByText('Export again on every save').click()
  await app.willPick(source)
  await answering(app, ['Cancel'], () => exportButton(app).click())
  expect(await app.lastSuggestion()).toBe(source.replace('.tmj', '-2.tmj'))
  expect(await app.lastDetail()).toContain('“castle.tmj”, the source of a level')
  await expect(exportButton(app)).toBeEnabled()
  expect([readFileSync(source), existsSync(source.replace('.tmj', '.tiles.png'))]).toEqual([bytes, false])

  await answering(app, ['Overwrite'], () => exportButton(app).click())
  await expectNotice(editor, 'Exported to')
  expect(readFileSync(source, 'utf8')).toContain('castle.tiles.png')
  await editor.press('Mod+s')
  await expectNotice(editor, 'Exported to')

  writeFileSync(source, bytes)
  await editor.press('Mod+s')
  await expectNotice(editor, /Not exported.*“castle.tmj”, the source/)
  expect(readFileSync(source)).toEqual(bytes)
  expect(await app.questions()).toEqual(Array(2).fill('Overwrite “castle.tmj”?'))
})

test('an export replaces the earlier one with no question', async ({ start }) => {
  const level = levelFile(yard())
  const out = join(dirname(level), 'yard.tmj')
  picket('export', level, '--target', 'tiled', '-o', out)
  const before = readFileSync(out, 'utf8')
  const app = await start({ open: level })
  await paintWall(app.editor, [2, 1])
  await app.menu('export')
  await app.editor.page.getByRole('radio', { name: 'Tiled' }).click()
  await app.willPick(out)
  await exportButton(app).click()
  await expectNotice(app.editor, 'Exported to')
  expect([await app.lastSuggestion(), await app.questions()]).toEqual([out, []])
  expect(readFileSync(out, 'utf8')).not.toBe(before)
})

test('an overlay is not saved over the source image unasked', async ({ start }) => {
  const { source, level, bytes } = importedFrom('yard.png', 'castle-cost.png')
  const app = await start({ open: level })
  await app.editor.press('Shift+O')
  const save = () => app.editor.button('Save Overlay as PNG…').click()
  await app.willPick(source)
  await answering(app, ['Cancel'], save)
  expect(await app.lastSuggestion()).toBe(source.replace('.png', '-2.png'))
  expect(readFileSync(source)).toEqual(bytes)
  await app.willPick(source)
  await answering(app, ['Overwrite'], save)
  await expect.poll(() => readFileSync(source).equals(bytes)).toBe(false)
})

test('a map that was opened untitled is not exported over, and Save As passes over a level of its name', async ({
  start,
}) => {
  const map = join(scratchFolder(), 'cave.txt')
  writeFileSync(map, '......\n'.repeat(4))
  const other = levelFile(yard([9, 6]), 'cave.picket.json', dirname(map))
  // With it among the recent files, its folder is the one that is suggested.
  const first = await start({ open: other })
  await first.electron.close()
  const app = await start({ open: map, profile: first.profile })
  await app.willPick(other)
  await answering(app, ['Cancel'], () => app.menu('saveAs'))
  expect(await app.lastSuggestion()).toBe(join(dirname(map), 'cave-2.picket.json'))
  expect(await app.lastDetail()).toContain('a level, “cave.picket.json”')

  await app.menu('export')
  await app.willPick(map)
  await answering(app, ['Cancel'], () => exportButton(app).click())
  await expect(exportButton(app)).toBeEnabled()
  expect([wallsIn(other), readFileSync(map, 'utf8')]).toEqual([['9,6'], '......\n'.repeat(4)])
})
