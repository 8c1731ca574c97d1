import { edit } from '@shared/edit/draft'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from '../support/app'
import { picket, scratchFolder } from '../support/cli'
import { heist } from '../support/heist'
import { launchBrowser } from '../support/launch-browser'

const MARKUP = '</script></title><img src=x onerror=alert(1)>'

test('a mission is put together, kept as a test, and reviewed on a page that needs nothing else', async ({ start }) => {
  const open = edit(heist([]), (draft) => {
    draft.updateSettings({ name: MARKUP })
    draft.update('npcs', 'ada', { name: MARKUP })
  }).level
  const app = await start({ open, preferences: { dockTab: 'analysis' } })
  const { editor } = app
  const summary = editor.page.locator('.analysis .summary')
  await editor.button('Objectives').click()
  await expect(summary).toContainText('The door “Vault door” is closed, and needs the key “brass”.')
  for (const kind of ['Use a prop', 'Reach a marker', 'Use a prop']) await editor.pick('Add objective', kind)
  await expect(summary).toContainText('It fails at objective 2, Reach “Goal”.')
  await editor.button('Do earlier').last().click()
  await expect(summary).toContainText('All 3 objectives are met unseen')
  await editor.button('Sneak route').click()
  await editor.button('Keep as scenario').click()
  const kept = [...(await app.saved()).scenarios.values()].find(({ name }) => name === 'Sneak 1')!
  expect(kept.expectations.map(({ type }) => type)).toEqual([
    'neverSeen',
    'neverCaught',
    'propUsed',
    'propUsed',
    'canSneak',
  ])

  const file = join(scratchFolder(), 'review.html')
  await app.willPick(file)
  await app.menu('saveReview')
  await expect(editor.page.getByText('Saved review.html.')).toBeVisible({ timeout: 60_000 })
  expect(readFileSync(file, 'utf8')).not.toContain(MARKUP)

  const browser = await launchBrowser(scratchFolder())
  try {
    const page = await browser.firstWindow()
    const [requests, errors]: string[][] = [[], []]
    page.on('request', (request) => requests.push(request.url()))
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (entry) => entry.type() === 'error' && errors.push(entry.text()))
    await page.goto(pathToFileURL(file).href)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(MARKUP)
    await expect(page.locator('header')).toContainText('2/3 pass')
    await expect(page.getByRole('region', { name: 'Mission' })).toContainText('All 3 objectives are met unseen')

    await page.getByRole('button', { name: 'Play', exact: true }).click()
    await expect(page.getByRole('timer')).not.toContainText(/^0.00/)
    // A failed test leads to its moment, and the page's run is the command's, tick for tick.
    await page.getByRole('region', { name: 'Tests' }).getByRole('button', { name: MARKUP }).click()
    await expect(page.getByRole('combobox', { name: 'What to play' })).toHaveValue('scenario blunder')
    await page.getByRole('slider', { name: 'Time' }).press('End')
    const { hash } = picket('simulate', app.file, '--scenario', 'Blunder', '--json').json()
    await expect(page.locator('.controls')).toHaveAttribute('data-hash', hash)
    const drawn = () =>
      page
        .locator('canvas')
        .nth(2)
        .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL())
    const atEnd = await drawn()
    await page.getByRole('slider', { name: 'Time' }).press('Home')
    await expect.poll(drawn).not.toBe(atEnd)

    await page.setViewportSize({ width: 360, height: 700 })
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360)
    expect([await page.locator('img').count(), errors, requests]).toEqual([0, [], [pathToFileURL(file).href]])
  } finally {
    await browser.close()
  }
})
