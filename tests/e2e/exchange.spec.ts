import { encode } from 'fast-png'
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/app'
import { scratchFolder } from '../support/cli'
import { drawLevel, rowsOf } from '../support/levels'

/** A 4×3 Tiled map of green tiles, with trees where the text has a 1. */
function writeTiledMap(folder: string, trees: string) {
  writeFileSync(
    join(folder, 'tiles.png'),
    encode({
      width: 8,
      height: 8,
      channels: 3,
      data: new Uint8Array(192).map((_, index) => (index % 3 === 1 ? 200 : 0)),
    }),
  )
  const layer = (name: string, data: number[]) => ({ type: 'tilelayer', name, width: 4, height: 3, data })
  const tileset = {
    firstgid: 1,
    name: 'tiles',
    image: 'tiles.png',
    imagewidth: 8,
    imageheight: 8,
    tilewidth: 8,
    tileheight: 8,
    columns: 1,
    tilecount: 1,
  }
  const layers = [layer('Grass', new Array(12).fill(1)), layer('<img onerror=alert(1)>', [...trees].map(Number))]
  const path = join(folder, 'glade.json')
  writeFileSync(
    path,
    JSON.stringify({
      type: 'map',
      orientation: 'orthogonal',
      width: 4,
      height: 3,
      tilewidth: 8,
      tileheight: 8,
      tilesets: [tileset],
      layers,
    }),
  )
  return path
}

test('a Tiled map is imported with a live preview, shows its art, and refreshes in one undo step', async ({
  start,
}) => {
  const folder = scratchFolder()
  const file = join(folder, 'glade.picket.json')
  let app = await start()
  let { editor } = app
  await app.willPick(writeTiledMap(folder, '110000000000'))
  await editor.button('Open…').click()
  const preview = () =>
    editor.page
      .getByRole('img', { name: 'Preview of the level' })
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL())
  await expect(editor.page.getByRole('region', { name: 'Left out' })).toContainText('<img onerror=alert(1)>')
  const guessed = await preview()
  const { width, height } = (await editor.page.getByRole('img', { name: 'Preview of the level' }).boundingBox())!
  const firstTree = { x: width / 2 - height / 2, y: height / 6 }
  await editor.page.getByRole('img', { name: 'Preview of the level' }).click({ position: firstTree })
  await expect(editor.page.getByRole('region', { name: 'Taken' })).toContainText('<img onerror=alert(1)>')
  await expect.poll(preview).not.toBe(guessed)
  await editor.button('Import').click()
  await expect.poll(() => editor.colorAt([2, 1])).toEqual([0, 200, 0])
  await editor.press('c')
  await editor.click([0, 1])
  await app.willPick(file)
  expect((await app.saved(file)).settings.source!.path).toBe('glade.json')
  await app.electron.close()

  writeTiledMap(folder, '100000000011')
  app = await start({ open: file })
  editor = app.editor
  await editor.press('Mod+r')
  await expect(editor.button('Undo Refresh')).toBeEnabled()
  const refreshed = await app.saved()
  expect([rowsOf(refreshed), refreshed.coverPoints.size]).toEqual([['#...', '....', '..##'], 1])
  await editor.press('Mod+z')
  expect(rowsOf(await app.saved())).toEqual(['##..', '....', '....'])
})

test('a PNG is imported by a threshold that the designer moves', async ({ start }) => {
  const path = join(scratchFolder(), 'CAVE.PNG')
  writeFileSync(path, encode({ width: 4, height: 1, channels: 1, data: Uint8Array.of(0, 100, 200, 255) }))
  const app = await start({ open: path })
  await app.editor.page.getByRole('combobox', { name: /^Use of/ }).selectOption({ label: 'Walls, by threshold' })
  await app.editor.page.getByRole('slider', { name: 'Threshold' }).fill('220')
  await app.editor.button('Import').click()
  await app.editor.canvas.waitFor()
  await app.willPick(`${path}.picket.json`)
  expect(rowsOf(await app.saved(`${path}.picket.json`))).toEqual(['###.'])
})

test('a PNG becomes a cost layer of the level that is open', async ({ start }) => {
  const path = join(scratchFolder(), 'lamps.png')
  writeFileSync(path, encode({ width: 3, height: 1, channels: 1, data: Uint8Array.of(10, 100, 255) }))
  const app = await start({ open: drawLevel(['.#', '..']) })
  await app.willPick(path)
  await app.editor.press('Mod+i')
  await app.editor.page.getByRole('combobox', { name: /^Use of/ }).selectOption({ label: 'Cost layer' })
  await app.editor.type('Cost layer', 'light', 'Tab')
  await expect(app.editor.page.getByRole('region', { name: 'Taken' })).toContainText('light')
  await app.editor.button(/^Add Only the Cost Layers/).click()
  const level = await app.saved()
  expect([rowsOf(level), [...level.grids.get('light')!]]).toEqual([
    ['.#', '..'],
    [10, 100, 0, 0],
  ])
})

test('export shows errors first, remembers its target and place, repeats with one key and can follow each save', async ({
  start,
}) => {
  const out = join(scratchFolder(), 'keep.unity.json')
  let app = await start({
    open: drawLevel(['#..', '...'], (draft) => {
      draft.put('npcs', { id: 'ann', name: 'Ann', cell: [0, 0], treeId: null })
      draft.put('patrolRoutes', { id: 'lap', name: 'Lap', waypoints: [{ cell: [0, 1] }, { cell: [2, 1] }] })
    }),
  })
  await expect(app.editor.button(/^Problems ?1/)).toBeVisible()
  await app.editor.press('Mod+e')
  await expect(app.editor.page.getByRole('dialog')).toContainText('The level has 1 error')
  await app.editor.page.getByRole('radio', { name: 'Unity' }).click()
  await app.editor.page.getByRole('checkbox', { name: 'Export again on every save' }).click()
  await app.editor.page.getByRole('checkbox', { name: 'Include the patrol routes’ legs' }).click()
  await app.willPick(out)
  await app.editor.button('Export Anyway').click()
  await expect(app.editor.page.getByRole('dialog')).toBeHidden()
  const costs = () => existsSync(out) && JSON.parse(readFileSync(out, 'utf8')).profiles[0].costs
  expect(costs()).toEqual([1, 1, 1, 0, 1, 1])
  await app.electron.close()

  app = await start({ open: app.file, profile: app.profile })
  await app.editor.press('e')
  await app.editor.click([0, 0])
  await app.saved()
  await expect.poll(costs).toEqual([1, 1, 1, 1, 1, 1])
  await expect(app.editor.button('Problems')).toBeVisible()
  rmSync(out)
  await app.editor.press('Mod+e')
  await expect.poll(costs).toEqual([1, 1, 1, 1, 1, 1])
  expect(JSON.parse(readFileSync(out, 'utf8')).patrolRoutes[0].legs).toEqual([])
})
