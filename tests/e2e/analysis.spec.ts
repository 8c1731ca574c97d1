import type { Page } from '@playwright/test'
import { decode } from 'fast-png'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/app'
import { picket, scratchFolder } from '../support/cli'
import { sneakLevel } from '../support/sneaking'

const preferences = { dockTab: 'analysis' }
const statusOf = (page: Page) => page.getByRole('status', { name: 'Analysis' })

/** A camera looks down the shaft for 3 s in every 5. */
const corridor = () =>
  sneakLevel(
    ['####.####', '####.####', 'S.......G', '#########'],
    [{ name: 'Camera', cell: [4, 0], facing: 90, speed: 0, sightAngle: 40, turnRate: 3600 }],
    (draft) => {
      const waypoints = [90, 270].map((facing) => ({
        cell: [4, 0] as [number, number],
        facing,
        wait: facing === 90 ? 3 : 2,
      }))
      draft.put('patrolRoutes', { id: 'blink', name: 'blink', waypoints })
      draft.update('npcs', 'a', { routeId: 'blink' })
    },
  )

test('coverage is drawn with its figures, goes stale on an edit, and is refreshed', async ({ start }) => {
  const { editor } = await start({ open: corridor(), preferences })
  const { page } = editor
  await expect(statusOf(page)).toHaveText('Up to date')
  await editor.hover([4, 2])
  await expect(page.locator('.reading')).toHaveText(
    '4, 2 is seen 60 % of the time, by Camera. Its longest unseen gap is 2 s.',
  )

  const bare = await editor.colorAt([2, 2])
  await editor.button('Blind spots 8 cells').click()
  await expect.poll(() => editor.colorAt([2, 2])).not.toEqual(bare)

  await editor.press('b')
  await editor.dragThrough([4, 1])
  await expect(statusOf(page)).toHaveText('Out of date')
  await page.mouse.up()
  await expect(editor.button('Blind spots 9 cells')).toBeVisible()
  await expect(statusOf(page)).toHaveText('Up to date')
})

test('a sneak route is watched, kept as a scenario that passes, and lost to a wider margin', async ({ start }) => {
  const app = await start({ open: corridor(), preferences })
  const { editor } = app
  const { page } = editor
  const summary = page.locator('.analysis .summary')
  await editor.button('Sneak route').click()
  await expect(summary).toContainText('Unseen to the goal in 5.15 s, with one wait.')

  await editor.button(/^Wait 1.95 s at 3, 2/).click()
  await expect(page.getByRole('timer')).toContainText('1.2')
  await editor.button('Watch').click()
  await expect(editor.button('Pause')).toBeVisible()
  await expect(editor.button('Play')).toBeVisible({ timeout: 20_000 })
  await expect(page.getByRole('timer')).toHaveText('5.15 s')
  await expect(page.getByRole('img', { name: 'Unsaved changes' })).toBeHidden()

  await editor.button('Keep as scenario').click()
  expect((await app.saved()).scenarios.size).toBe(1)
  expect(picket('test', app.file, '--json').json()).toMatchObject({ passed: 3, failed: 0 })

  await editor.type('Safety margin', 1)
  await expect(summary).toContainText('No unseen route within 120 s.')
  await expect(summary).toContainText('The player gets as far as 3, 2')
  await expect(page.getByRole('group', { name: 'Guards in the way' })).toContainText('Camera')
})

test('suggested cover is accepted one by one or all at once, and cost layers are made', async ({ start }) => {
  const open = sneakLevel(['.........', '.........', '=========', '.........', '.........'])
  const app = await start({ open, preferences })
  const { editor } = app
  const rows = editor.page.getByRole('table', { name: 'Cover points' }).locator('tbody tr')
  await editor.button('Cover points').click()
  await editor.button('Accept the point at 0, 1').click()
  await expect(rows).toHaveCount(1)
  await expect(rows).toContainText('never taken')
  await editor.button('Accept by clicking on the map').click()
  await editor.click([3, 3])
  await expect(rows).toHaveCount(2)
  await editor.button('Accept all').click()
  await expect(rows).toHaveCount(6)

  await editor.button('Make a cost layer').click()
  const made = async (name: string) => {
    await expect(editor.field('Name')).toHaveValue(name)
    const level = await app.saved()
    return level.grids.get([...level.layers.values()].find((layer) => layer.name === name)!.id)!
  }
  await editor.button('From wall distance').click()
  expect((await made('wall distance 1'))[0]).toBe(10)
  await editor.button('From a noise…').click()
  await editor.click([2, 0])
  expect((await made('noise 1'))[2]).toBe(255)
  await editor.button('From coverage').click()
  expect(Math.max(...(await made('coverage 1')))).toBe(0)
})

test('each kind of overlay saves as a PNG', async ({ start }) => {
  const app = await start({ open: corridor(), preferences })
  const folder = scratchFolder()
  await expect(statusOf(app.editor.page)).toHaveText('Up to date')
  const pixels = []
  for (const overlay of ['coverage', 'cost', 'reach']) {
    await app.willPick(join(folder, overlay))
    if (overlay === 'coverage') {
      await app.menu('saveOverlay')
    } else {
      // The legend's button is enabled only once the worker has answered.
      await app.editor.press(overlay === 'cost' ? 'Shift+O' : 'Shift+R')
      const legend = app.editor.page.getByRole('group', { name: overlay === 'cost' ? 'Final Cost' : 'Reachable Cells' })
      await legend.getByRole('button', { name: 'Save Overlay as PNG…' }).click()
    }
    const file = join(folder, `${overlay}.png`)
    await expect.poll(() => existsSync(file)).toBe(true)
    const { width, height, data } = decode(readFileSync(file))
    expect(height, 'there is a legend below the map').toBeGreaterThan(4 * 32 + 64)
    const watched = (96 * width + 160) * 3
    pixels.push(String(data.slice(watched, watched + 3)))
  }
  expect(new Set(pixels).size).toBe(3)
})

test('a long analysis shows its progress and can be cancelled', async ({ start }) => {
  const { editor } = await start({ open: 'examples/crowd.picket.json', preferences })
  await expect(editor.page.getByRole('progressbar', { name: 'Analysing…' })).toBeVisible()
  await editor.button('Cancel the analysis').click()
  await expect(statusOf(editor.page)).toHaveText('Out of date')
  await editor.type('Time analysed', 0.5)
  await expect(statusOf(editor.page)).toHaveText('Up to date', { timeout: 30_000 })
})
