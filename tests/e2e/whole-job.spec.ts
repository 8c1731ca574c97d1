import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/app'
import { picket, scratchFolder } from '../support/cli'

test('a designer makes a level from nothing, sees patrol, chase and retreat, saves, reopens and exports it', async ({
  start,
}) => {
  const folder = scratchFolder()
  const file = join(folder, 'gatehouse.picket.json')
  let app = await start()
  let { editor } = app

  await editor.button('New Level…').click()
  await editor.type('Name', 'gatehouse', 'Tab')
  await editor.type('Width', 24, 'Tab')
  await editor.type('Height', 16, 'Tab')
  await editor.type('Cell size', 2, 'Tab')
  await editor.type('World origin X', 100)
  await expect(editor.page.getByRole('heading', { name: 'gatehouse' })).toBeVisible()

  await editor.press('t')
  await editor.click([4, 8])
  await editor.click([18, 8])
  const lap = editor.page.getByRole('status', { name: 'Lap' })
  await expect(lap).toHaveText('walker: cost 280, lap 14.0 s')

  await editor.press('b')
  await editor.dragThrough([12, 5], [12, 11])
  await expect(lap, 'the route bends while the brush is still down').toContainText('cost 344')
  await editor.page.mouse.up()
  await editor.press('Mod+z')
  await expect(lap).toContainText('cost 280')
  await editor.press('Mod+Shift+z')
  await expect(lap).toContainText('cost 344')

  await editor.press('c')
  await editor.click([13, 10])
  await editor.type('Name', 'Pillar')
  await editor.press('n')
  await editor.click([4, 8])
  await expect(editor.outcome).toContainText('Patrol')

  await editor.press('p')
  await editor.dragThrough([20, 2], [9, 6])
  await expect(editor.outcome).toContainText('Chase: it sees the player')
  await editor.page.mouse.up()
  await editor.type('Health', 20)
  await expect(editor.outcome).toContainText('Retreat: health 20 % is below 30 %. Cover “Pillar”')

  await editor.press('Space')
  await expect(editor.outcome).toContainText('Heal')
  await editor.press('Space')
  await expect(editor.button('Play')).toBeVisible()
  await editor.button('Reset').click()
  await expect(editor.page.getByRole('timer')).toHaveText('At rest')

  await app.willPick(join(folder, 'gatehouse'))
  await app.saved(file)
  const bytes = readFileSync(file)
  await app.electron.close()

  app = await start({ profile: app.profile })
  editor = app.editor
  await editor.button('gatehouse.picket.json').click()
  await expect(editor.outcome).toContainText('Retreat')
  expect(await app.titles()).toEqual(['gatehouse.picket.json – Picket'])
  const copy = join(folder, 'copy.picket.json')
  await app.willPick(copy)
  await app.menu('saveAs')
  await expect(editor.page.getByRole('heading', { name: 'copy' })).toBeVisible()
  expect(readFileSync(copy)).toEqual(bytes)

  const exported = join(folder, 'gatehouse.json')
  await app.menu('export')
  await app.willPick(exported)
  await editor.button('Export').click()
  await expect(editor.page.getByText(`Exported to ${exported}`)).toBeVisible()
  const json = JSON.parse(readFileSync(exported, 'utf8'))
  expect(json).toMatchObject({ width: 24, height: 16, coverPoints: [{ name: 'Pillar' }], npcs: [{ health: 20 }] })
  expect(json.profiles[0].costs.slice(8 * 24 + 11, 8 * 24 + 14)).toEqual([1, 0, 1])
  picket('export', file, '--target', 'generic', '-o', join(folder, 'cli.json'))
  expect(readFileSync(join(folder, 'cli.json'))).toEqual(readFileSync(exported))
})
