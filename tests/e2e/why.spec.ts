import { alarm } from '../../scripts/examples/encounters/alarm'
import { expect, test } from '../support/app'
import { forgetfulAlarm } from '../support/explaining'

test('a mistake is found from the window: by decisions, the timeline, the outline, the log and a breakpoint', async ({
  start,
}) => {
  const { editor } = await start({ open: forgetfulAlarm(), size: [1280, 720] })
  const { page } = editor
  const timer = page.getByRole('timer')
  await editor.choose('Scenario', 'Spotted')
  await editor.click([14, 7])
  await editor.press('Shift+Y', '9', '1')
  await expect(editor.inspector).toContainText('Not seen: too far: 11.7 cells, and its range is 8')
  await editor.hover([10, 7])
  await expect(page.getByRole('region', { name: 'A player in cell 10, 7' })).toContainText(
    'Seen: in view, 4 cells away',
  )

  await editor.press('PageDown')
  await expect(timer).toHaveText('2.2 s')
  await editor.press('PageDown')
  await expect(timer).toHaveText('2.35 s')
  await expect(page.locator('.track .break')).toHaveAttribute('title', /broke off, as “Sees player” failed/)
  await expect(page.locator('.timeline-legend')).toBeInViewport({ ratio: 1 })
  await page.getByRole('treeitem', { name: /^Use prop/ }).click()
  await expect(page.getByRole('group', { name: 'Last result' })).toContainText(
    /Halted at 2.35 s.*outside its cone: 58°/,
  )

  await editor.press('F9', '8')
  await page.getByRole('button', { name: /^0.00 s.*Patrol/ }).click()
  await expect(timer).toHaveText('0.0 s')
  await editor.choose('Playback speed', '8×')
  await editor.press('Space')
  await expect(page.getByText('Paused: “Watchman” runs “Use prop”.')).toBeVisible()
  await expect(timer).toHaveText('2.2 s')
})

test('the outline is searched, folded, dragged and cut from, and no key in a panel edits the map', async ({
  start,
}) => {
  const app = await start({ open: alarm(), size: [1280, 720] })
  const { editor } = app
  const { page } = editor
  const node = (name: RegExp) => page.getByRole('treeitem', { name })
  await editor.press('1')
  for (const name of ['cracked wall', 'Hide Props']) await expect(editor.button(name)).toBeInViewport({ ratio: 1 })
  await editor.click([14, 7])
  await editor.press('.', '9')
  await page.getByRole('slider', { name: 'Time' }).click()
  await editor.press('Delete', 'Mod+x')
  await page.getByRole('tree').click({ position: { x: 100, y: 300 } })
  await editor.press('Delete', 'Mod+d')
  await editor.press('3')
  await page.locator('.scenario [data-focus] .entry').first().click()
  await editor.press('Delete', '5')
  await expect(editor.button('Undo')).toBeDisabled()
  for (const name of ['Log', 'Save Overlay as PNG…']) await expect(editor.button(name)).toBeInViewport({ ratio: 1 })

  await editor.button('Fold Sequence').click()
  await expect(page.getByRole('treeitem')).toHaveCount(3)
  await page.keyboard.type('sees')
  await expect(node(/^Sees player/)).toHaveAttribute('aria-selected', 'true')
  await editor.press('Enter', 'Mod+x')
  await expect(node(/^Sees player/)).toBeHidden()
  await editor.press('Mod+v')
  await node(/^Sees player/).dragTo(node(/^Compare/), { targetPosition: { x: 80, y: 2 }, steps: 4 })
  await editor.press('ArrowLeft', 'Mod+Shift+G')
  const { trees, npcs } = await app.saved()
  const [call] = trees.get('watchman')!.root.children
  expect(trees.get(String(call.params.tree))!.root.children.map(({ type }) => type)).toEqual([
    'seesPlayer',
    'compare',
    'useProp',
  ])
  expect(npcs.size).toBe(3)
})
