import { expect, test } from '../support/app'
import { encounterLevel } from '../support/export-levels'

test('the map colours places by their scores, and follows the player and the weights', async ({ start }) => {
  const { editor } = await start({ open: encounterLevel('firefight') })
  const { page, outcome } = editor
  const isBest = async (cell) => {
    const [red, green, blue] = await editor.colorAt(cell)
    return red > 170 && green > 150 && blue < 110
  }
  await editor.press('p')
  await editor.click([9, 6])
  await editor.press('r')
  await editor.click([21, 2])
  await expect(outcome).toContainText('“Flank” chose cell 5, 5.')
  await expect.poll(() => isBest([5, 3])).toBe(true)

  await editor.drag([9, 6], [13, 7])
  await editor.click([21, 2])
  await expect(outcome).not.toContainText('chose cell 5, 5.')
  await expect.poll(() => isBest([5, 3])).toBe(false)
  await editor.press('ControlOrMeta+z')

  await page.getByRole('tab', { name: 'Library' }).click()
  await page.getByRole('button', { name: 'Flank', exact: true }).click()
  await expect.poll(() => isBest([5, 3])).toBe(true)
  await editor.inspector.getByText('Angle from allies × 0.2').click()
  const measure = editor.inspector.getByRole('combobox', { name: 'Measure' }).last()
  const cutOff = await measure.evaluate((select: HTMLElement) => {
    const shown = select.offsetWidth
    select.style.minWidth = 'max-content'
    return select.offsetWidth - shown
  })
  expect(cutOff, 'every measure fits its drop-down').toBe(0)
  await editor.inspector.getByRole('group').filter({ hasText: 'Angle from allies ×' }).getByLabel('Value').fill('-5')
  await editor.press('Enter')
  await expect.poll(() => isBest([5, 3])).toBe(false)
})

test('a designer drives the player up behind a sentry and takes him down', async ({ start }) => {
  const { editor } = await start({ open: encounterLevel('body') })
  await editor.press('p')
  await editor.click([8, 3])
  await editor.press('v', '.')
  await expect(editor.page.getByRole('group', { name: 'Play' })).not.toContainText('At rest')
  await editor.press('q', '.')
  await expect(editor.outcome.getByText('Down')).toBeVisible()
})
