import { expect, test } from '../support/app'
import { picket } from '../support/cli'
import { blankRows, drawLevel } from '../support/levels'

test('a designer builds the alarm from an empty level', async ({ start }) => {
  const app = await start({ open: drawLevel(blankRows(26, 14)) })
  const { editor } = app
  const { page } = editor
  const node = (name: RegExp) => page.getByRole('treeitem', { name })
  const addNode = async (name: string) => {
    await editor.button('Add Node').click()
    await page.getByRole('menuitem', { name, exact: true }).click()
  }
  const addEffect = (name: string) => editor.pick('Add an effect: On use', name)

  await editor.press('n')
  await editor.click([22, 11])
  await editor.type('Name', 'Backup')
  await editor.inspector.getByRole('checkbox', { name: 'In reserve until woken' }).check()
  await editor.command('New Variable')
  await editor.type('Name', 'Alarm')

  await editor.press('h')
  await editor.click([10, 2])
  await editor.type('Name', 'Near panel')
  await editor.type('Tags', 'alarm')
  await addEffect('Set variable')
  await addEffect('Wake')
  await addEffect('Alert a team')
  await editor.choose('Where', 'Where the player was')
  await editor.button('Save as a new type').click()
  await editor.type('Name', 'Panel')
  await editor.choose('Icon', 'Bell')
  await editor.click([20, 2])

  await editor.press('n')
  await editor.click([8, 7])
  await editor.type('Name', 'Watchman')
  await editor.press('p')
  await editor.click([13, 7])
  await editor.press('r', '2')
  await node(/^Selector/)
    .first()
    .click()
  await addNode('Sequence')
  await editor.inspector.getByRole('checkbox', { name: 'With memory' }).check()
  await node(/^Sequence/)
    .last()
    .click()
  await editor.press(...Array(7).fill('Alt+ArrowLeft'))
  await addNode('Compare')
  await editor.choose('Variable', 'Alarm')
  await editor.choose('Value', 'no')
  await addNode('Sees player')
  await addNode('Use prop')
  await editor.choose('Prop', 'Tagged “alarm”')
  await expect(editor.outcome).toContainText(
    'Use: “Alarm” is no, and it sees the player, 5 cells away. Heading for “Near panel”.',
  )

  // Switching the panel off sends him to the other, and undo brings him back.
  await editor.click([10, 2])
  await expect(editor.outcome).toContainText('“Near panel” is reserved by “Watchman”.')
  await editor.inspector.getByRole('checkbox', { name: 'Switched on' }).uncheck()
  await editor.click([8, 7])
  await expect(editor.outcome).toContainText('Heading for “Panel 1”; “Near panel” is switched off.')
  await editor.press('Mod+z')

  await editor.command('New Scenario')
  await editor.pick('Add an expectation', 'A prop is used')
  await editor.choose('Prop', 'Near panel')
  await editor.pick('Add an expectation', 'Is in a state by')
  await editor.choose('NPC', 'Backup')
  await editor.choose('State', 'Search')
  await editor.field('By').last().fill('8')
  await editor.press('Enter')
  await expect(page.locator('.scenario').getByLabel('Passed')).toHaveCount(2)
  await page.getByRole('button', { name: /Backup entered Search/ }).click()
  await expect(editor.outcome.locator('.variables')).toHaveText('Alarmyes')

  await app.saved()
  expect(picket('test', app.file, '--json').json()).toMatchObject({ passed: 2, failed: 0 })
})

test('a lamp’s light follows it while it is dragged, and a wall casts a shadow', async ({ start }) => {
  const { editor } = await start({ open: drawLevel(blankRows(24, 12).with(6, '..........#####.........')) })
  const redAt = async (cell) => (await editor.colorAt(cell))[0]
  const plain = await redAt([12, 4])
  await editor.press('Shift+H')
  await editor.click([3, 3])
  // The first lamp makes night of the rest.
  await expect.poll(() => redAt([12, 4])).toBeLessThan(plain - 30)
  const dark = await redAt([12, 4])
  await editor.dragThrough([3, 3], [8, 3], [12, 5])
  await expect.poll(() => redAt([11, 4])).toBeGreaterThan(dark + 30)
  expect([await redAt([3, 4]), await redAt([12, 7])]).toEqual([dark, dark])
})

test('an own action is declared, given a parameter, and runs under its own name', async ({ start }) => {
  const { editor } = await start({
    open: drawLevel(blankRows(12, 8), (draft) =>
      draft.put('npcs', { id: 'ann', name: 'Ann', cell: [4, 2], treeId: 'classic' }),
    ),
  })
  await editor.command('New Own Action')
  await editor.type('Name', 'Reload')
  await editor.button('Add a parameter').click()
  await editor.pick('Where Takes comes from', 'Parameter')
  await editor.click([4, 2])
  await editor.press('2')
  await editor.page.getByRole('treeitem', { name: /^Patrol/ }).click()
  await editor.choose('Type', 'Reload')
  await editor.type('parameter 1', 4)
  await expect(editor.outcome).toContainText('Reload. Its stand-in has 4.0 s to go.')
  await editor.press('Space', '1')
  await expect(editor.page.locator('.track .span')).toHaveAttribute('title', /^Reload/)
})
