import { byId } from '@shared/model/level'
import { expect, test } from '../support/app'
import { picket } from '../support/cli'
import { blankRows, drawLevel } from '../support/levels'

const yard = (recipe?) => drawLevel([...blankRows(24, 12), '....####................', ...blankRows(24, 3)], recipe)

test('each object tool places its object, and a drag shapes it in the same undo step', async ({ start }) => {
  const app = await start({ open: yard() })
  const { editor } = app
  await editor.press('n')
  await editor.choose('NPC type', 'Scout')
  await editor.drag([2, 2], [2, 6])
  await editor.press('c')
  await editor.click([5, 13])
  await editor.drag([12, 13], [10, 13])
  await editor.press('j')
  await editor.click([8, 12])
  await editor.page.getByRole('checkbox', { name: 'Open' }).click()
  await editor.press('k')
  await editor.drag([14, 2], [20, 4])
  await editor.type('Cost', 25)
  await editor.press('q')
  await editor.drag([20, 10], [17, 8])
  await editor.press('g')
  await editor.click([22, 14])
  await editor.press('p')
  await editor.click([1, 14])
  await editor.click([2, 14])
  const level = await app.saved()
  expect(byId(level.npcs)).toMatchObject([{ cell: [2, 2], facing: 90, speed: 3, profileId: 'cautious' }])
  expect(Object.fromEntries(byId(level.coverPoints).map(({ name, facing }) => [name, facing]))).toEqual({
    'Cover 1': 270,
    'Cover 2': 180,
  })
  expect(byId(level.doors)).toMatchObject([{ cell: [8, 12], open: false }])
  expect(byId(level.links)).toMatchObject([{ from: [14, 2], to: [20, 4], cost: 25 }])
  expect(byId(level.zones)).toMatchObject([{ cell: [17, 8], width: 4, height: 3 }])
  expect(Object.fromEntries(byId(level.markers).map(({ role, cell }) => [role, cell]))).toEqual({
    player: [2, 14],
    goal: [22, 14],
  })
  await editor.press(...new Array(11).fill('Mod+z'))
  await expect(editor.button('Undo')).toBeDisabled()
  await expect(editor.outcome).toContainText('Place an NPC')
})

test('waypoints are inserted on a leg, dragged, edited, reordered, deleted and reversed', async ({ start }) => {
  const app = await start({ open: yard() })
  const { editor } = app
  await editor.press('t')
  for (const cell of [
    [2, 2],
    [20, 2],
    [20, 9],
  ] as const)
    await editor.click([...cell])
  await editor.choose('Mode', 'Back and forth')
  await expect(editor.page.getByRole('status', { name: 'Lap' })).toContainText('cost 500')
  await editor.drag([10, 2], [10, 5])
  await editor.type('Wait', 2)
  await expect(editor.button('Add an effect: On reaching it')).toBeHidden()
  await editor.inspector.getByText('More').click()
  await expect(editor.button('Add an effect: On reaching it')).toBeVisible()
  await editor.type('Facing', 90)
  await expect(editor.page.getByRole('status', { name: 'Lap' })).toContainText('cost 548')
  await editor.press('r')
  await editor.page.mouse.dblclick(...(await editor.pixelOf([20, 6])))
  await editor.button('Move down').click()
  await editor.drag([2, 2], [3, 8])
  await editor.click([20, 2])
  await editor.press('Delete')
  await editor.button('Reverse Route').click()
  const [route] = byId((await app.saved()).patrolRoutes)
  expect(route.mode).toBe('backAndForth')
  expect(route.waypoints).toMatchObject([
    { cell: [20, 6] },
    { cell: [20, 9] },
    { cell: [10, 5], wait: 2, facing: 90 },
    { cell: [3, 8] },
  ])
})

test('handles set facing, sight range, cone and arc', async ({ start }) => {
  const app = await start({
    open: yard((draft) => {
      draft.put('npcs', { id: 'ann', name: 'Ann', cell: [4, 4] })
      draft.put('coverPoints', { id: 'crate', name: 'Crate', cell: [18, 8], arc: 180 })
    }),
  })
  const { editor } = app
  await editor.click([4, 4])
  await editor.drag([12, 4], [9, 4])
  await editor.drag([4 + 5 * Math.SQRT1_2, 4 + 5 * Math.SQRT1_2], [4, 9])
  await editor.drag([5.4, 4], [4, 1])
  await editor.click([18, 8])
  await editor.drag([18, 9.96], [20, 10])
  const level = await app.saved()
  expect(level.npcs.get('ann')).toMatchObject({ sightRange: 5, loseSightRange: 7, sightAngle: 180, facing: 270 })
  expect(level.coverPoints.get('crate')!.arc).toBe(90)
})

test('problems follow the edits, locate their object, match the command line and have a quick fix', async ({
  start,
}) => {
  const app = await start({
    open: yard((draft) =>
      draft.put('patrolRoutes', { id: 'beat', name: 'Beat', waypoints: [{ cell: [2, 2] }, { cell: [9, 2] }] }),
    ),
  })
  const { editor } = app
  await editor.press('6', 'b')
  await editor.click([9, 2])
  const problem = editor.page.getByRole('listitem')
  await expect(problem).toHaveCount(1)
  await app.saved()
  await expect(problem).toContainText(picket('check', app.file, '--json').json().problems[0].message)
  await problem.getByRole('button').first().click()
  await expect(editor.inspector.getByRole('heading', { name: 'Waypoint 2' })).toBeVisible()
  await expect(editor.page.getByRole('status', { name: 'Lap' })).toContainText('cannot walk 1→2')
  await problem.getByRole('button').last().click()
  await expect(editor.page.getByText('No problems.')).toBeVisible()
})

test('a level is resized about an anchor, and takes definitions from another', async ({ start }) => {
  const app = await start({ open: yard((draft) => draft.put('doors', { id: 'gate', name: 'Gate', cell: [8, 12] })) })
  const { editor } = app
  await editor.button('Resize…').click()
  await editor.type('Width', 30, 'Tab')
  await editor.page.getByRole('radio', { name: 'Bottom right' }).click()
  await editor.type('Height', 10)
  await app.willPick(`${process.cwd()}/examples/courtyard.picket.json`)
  await editor.command('Take from Another Level')
  await editor.page.getByRole('dialog').getByRole('button', { name: /^Take/ }).click()
  await expect(editor.button('grass')).toBeVisible()
  const level = await app.saved()
  expect(level).toMatchObject({ width: 30, height: 10 })
  expect(level.doors.get('gate')!.cell).toEqual([14, 6])
})
