import { expect, test } from '../support/app'
import { blankRows, drawLevel } from '../support/levels'

const ROWS = ['.....H....###', '.....#....#.#', '.....#....###', '.....#.......', '.....#.......', ...blankRows(13, 2)]
const level = () =>
  drawLevel(ROWS, (draft) => {
    draft.put('patrolRoutes', {
      id: 'beat',
      name: 'Beat',
      mode: 'once',
      waypoints: [{ cell: [3, 0] }, { cell: [7, 0] }],
    })
    draft.put('npcs', { id: 'ann', name: 'Ann', cell: [0, 6], facing: 180, sightRange: 0 })
  })

test('editing the palette and a profile changes the routes at once', async ({ start }) => {
  const { editor } = await start({ open: level() })
  const expectCost = async (cost: number) => {
    await editor.press('r')
    await editor.click([3, 0])
    await expect(editor.page.getByRole('status', { name: 'Lap' })).toContainText(`cost ${cost},`)
  }
  await expectCost(128)
  await editor.button('stone').click()
  await editor.type('Cost', 2)
  await expectCost(256)
  await editor.page.getByRole('tab', { name: 'Library' }).click()
  await editor.button('walker').click()
  await editor.choose('Moves in', '4 directions')
  await expectCost(280)
  await editor.button('walker').click()
  await editor.type('Abilities', 'swim, climb')
  await editor.type('climbable wall', 9)
  await expectCost(150)
})

test('Alt-click probes a route from the selection, and the overlays show cost and reach for a profile', async ({
  start,
}) => {
  const { editor } = await start({ open: level() })
  const stone = await editor.colorAt([2, 6])
  await editor.click([0, 6])
  await editor.click([12, 6], { hold: 'Alt' })
  await expect.poll(async () => Math.min(...(await editor.colorAt([4, 6])))).toBeGreaterThan(200)
  await editor.press('Escape', 'Escape')
  await expect.poll(() => editor.colorAt([4, 6])).toEqual(stone)

  await editor.pick('Overlays', 'Final Cost')
  await editor.hover([5, 0])
  await expect(editor.page.locator('.readout')).toHaveText('5, 0 · world 5.5, 6.5 · climbable wall · blocked')
  const blocked = await editor.colorAt([4.7, -0.3])
  await editor.choose('Profile', 'climber')
  await expect(editor.page.locator('.readout')).toContainText('cost 4')
  await expect.poll(() => editor.colorAt([4.7, -0.3])).not.toEqual(blocked)

  await editor.pick('Overlays', 'Reachable Cells')
  await editor.click([1, 1], { hold: 'Alt' })
  await expect.poll(async () => (await editor.colorAt([8, 3]))[1]).toBeGreaterThan(stone[1])
  expect((await editor.colorAt([11, 1]))[1]).toBeLessThan(stone[1])
})

test('the Route lab compares algorithms and profiles, steps through the search, and says why a goal is not reached', async ({
  start,
}) => {
  const { editor } = await start({ open: level() })
  const stone = await editor.colorAt([8, 2])
  await editor.press('4')
  await editor.drag([2, 1], [8, 1])
  await editor.choose('Second profile', 'climber')
  const cost = (profile: string) =>
    editor.page.getByRole('table', { name: profile }).getByRole('row', { name: 'A*, octile' }).getByRole('cell').nth(3)
  await expect(cost('walker')).toHaveText('116')
  await expect(cost('climber')).toHaveText('98')
  await expect(editor.page.getByRole('row', { name: 'Manhattan' }).first()).toContainText('inexact')
  await expect(editor.field('The route').last()).toHaveValue(/^\[\[2,1\],/)
  await editor.choose('Read the route in', 'World positions')
  await expect(editor.field('The route').last()).toHaveValue(/^\[\[2.5,5.5\],/)
  await editor.type('Heuristic weight', 3)
  await expect(editor.page.getByRole('row', { name: 'A*, octile' }).first()).toContainText('inexact')
  await editor.page.getByRole('slider', { name: 'Search step' }).fill('0')
  await expect.poll(() => editor.colorAt([8, 2])).toEqual(stone)
  await editor.button('One step on').click()
  await expect.poll(() => editor.colorAt([8, 2])).not.toEqual(stone)
  await editor.drag([8, 1], [11, 1])
  await expect(editor.page.locator('.summary.bad').first()).toContainText('cut off')
})
