import { byId } from '@shared/model/level'
import { expect, test } from '../support/app'
import { picket } from '../support/cli'
import { blankRows, drawLevel, rowsOf } from '../support/levels'

const hall = () =>
  drawLevel(blankRows(24, 12), (draft) => {
    draft.put('npcs', { id: 'ann', name: 'Ann', cell: [4, 2], health: 20 })
    draft.put('markers', { id: 'player', name: 'Player', role: 'player', cell: [9, 2] })
  })
const types = (node) => node.children.map((child) => child.type)

test('a tree is edited by mouse and keys, lights its running branch, and is marked where it is malformed', async ({
  start,
}) => {
  const app = await start({ open: hall() })
  const { editor } = app
  const node = (name: RegExp) => editor.page.getByRole('treeitem', { name })
  const root = async () => (await app.saved()).trees.get('classic')!.root
  await editor.click([4, 2])
  await editor.choose('Behavior tree', 'Classic')
  await editor.press('2')
  await expect(node(/^Chase · Running/)).toBeVisible()

  await node(/^Health below/).click()
  await editor.press('ArrowUp', 'Alt+ArrowLeft')
  await expect(node(/^Retreat.*Running/)).toBeVisible()
  await editor.press('ArrowDown')
  await editor.type('Per cent', 10)
  await expect(node(/^Chase · Running/)).toBeVisible()

  await node(/^Patrol/).click()
  await editor.press('Enter')
  await editor.page.getByRole('menuitem', { name: 'Parallel' }).click()
  await expect(editor.inspector.getByRole('alert').first()).toBeVisible()
  await expect(editor.page.locator('.tree-node.error')).toHaveText(/Parallel/)
  await editor.view()
  await node(/^Patrol/).dragTo(node(/^Parallel/), { steps: 8 })
  await editor.press('Mod+d')
  expect(types(await root())).toEqual(['sequence', 'sequence', 'parallel'])
  expect(types((await root()).children[2])).toEqual(['patrol', 'patrol'])
  await editor.press('Alt+ArrowUp', 'ArrowLeft', 'Delete')
  expect(types(await root())).toEqual(['sequence', 'sequence', 'patrol'])
  await editor.press('Mod+z')
  expect(types(await root())).toEqual(['sequence', 'sequence', 'parallel', 'patrol'])
})

test('the window and the command line give the same trace, also after scrubbing back and playing on', async ({
  start,
}) => {
  const file = 'examples/warehouse.picket.json'
  const { hash } = picket('simulate', file, '--scenario', 'breach', '--json').json()
  const { editor } = await start({ open: file })
  await editor.choose('Scenario', 'breach')
  await editor.choose('Playback speed', '8×')
  await editor.press('1', 'Space')
  const trace = editor.page.locator('.trace-hash')
  await expect(trace).toHaveText(`Trace ${hash}`)
  await expect(editor.page.locator('.lane', { hasText: 'Sergeant' })).toContainText('Chase')
  await editor.page.getByRole('slider', { name: 'Time' }).click({ position: { x: 10, y: 10 } })
  await expect(editor.outcome.getByRole('button', { name: 'Sergeant' })).toContainText('Patrol')
  await expect(trace).not.toHaveText(`Trace ${hash}`)
  await editor.press('Space')
  await expect(trace).toHaveText(`Trace ${hash}`)
})

test('driving the player and dropping things leave the level alone, and the recording replays exactly', async ({
  start,
}) => {
  const app = await start({ open: hall() })
  const { editor } = app
  const timer = editor.page.getByRole('timer')
  const playOn = async () => expect(timer).not.toHaveText((await timer.textContent())!)
  await editor.press('1', 'v')
  await expect(timer).toHaveText(/^\d/)
  for (const key of ['s', 'Shift', 'x']) {
    await editor.page.keyboard.down(key)
    await playOn()
  }
  for (const key of ['x', 'Shift', 's']) await editor.page.keyboard.up(key)
  await editor.click([20, 9])
  for (const action of ['Noise', 'Smoke', 'Hazard']) {
    await editor.button(action).click()
    await editor.click([12, 8])
  }
  await playOn()
  await editor.press('Space')
  const trace = editor.page.locator('.trace-hash')
  await expect(trace).toContainText('Trace')
  const hash = (await trace.textContent())!.replace('Trace ', '')
  await expect(editor.button('Undo')).toBeDisabled()
  await editor.button('Keep Play as Scenario').first().click()
  await expect(editor.field('Name')).toHaveValue('Recording 1')
  const [{ events }] = byId((await app.saved()).scenarios)
  expect(new Set(events.map(({ type }) => type))).toEqual(
    new Set(['steer', 'gait', 'goTo', 'noise', 'smoke', 'hazard']),
  )
  expect(picket('simulate', app.file, '--scenario', 'Recording 1', '--json').json().hash).toBe(hash)
})

test('in play an NPC can be hurt, a door shut and a wall broken', async ({ start }) => {
  const app = await start({
    open: drawLevel(['........', '...%....', '........'], (draft) => {
      draft.put('npcs', { id: 'ann', name: 'Ann', cell: [1, 1], health: 60 })
      draft.put('doors', { id: 'gate', name: 'Gate', cell: [6, 1] })
    }),
  })
  const { editor } = app
  await editor.press('.')
  await expect(editor.button('Reset')).toBeEnabled()
  await editor.press('v')
  for (const [action, cell] of [
    ['Break wall', [3, 1]],
    ['Switch', [6, 1]],
  ] as const) {
    const before = await editor.colorAt([cell[0] + 0.3, 1.3])
    await editor.button(action).click()
    await editor.click([...cell])
    await editor.hover([0, 0])
    await expect.poll(() => editor.colorAt([cell[0] + 0.3, 1.3])).not.toEqual(before)
  }
  await editor.button('Hurt NPC').click()
  await editor.click([1, 1])
  await editor.click([1, 1])
  await editor.press('.')
  await expect(editor.outcome).toContainText('Down')
  await expect(editor.button('Undo')).toBeDisabled()
})

test('painting in play is an ordinary edit that reaches the run and discards its later ticks', async ({ start }) => {
  const app = await start({ open: hall() })
  const { editor } = app
  await editor.click([4, 2])
  await editor.type('Health', 100)
  await editor.press('1', ...new Array(8).fill('.'))
  await expect(editor.page.getByRole('timer')).toHaveText('0.4 s')
  await editor.press(...new Array(6).fill(','))
  await expect(editor.page.getByRole('timer')).toHaveText('0.1 s')
  await expect(editor.page.locator('.span').last()).toHaveAttribute('title', /Chase .*–0.4 s/)
  await editor.press('b')
  await editor.drag([7, 0], [7, 5])
  await expect(editor.page.locator('.span').last()).toHaveAttribute('title', /–0.1 s/)
  await editor.press('.')
  await expect(editor.outcome).toContainText('it saw the player a moment ago')
  await editor.press('Mod+z')
  expect(rowsOf(await app.saved())).toEqual(blankRows(24, 12))
})

test('a scenario made in the window runs again after an edit, and its failure jumps to the tick', async ({ start }) => {
  const app = await start({ open: hall() })
  const { editor } = app
  await editor.press('3')
  await editor.button('New Scenario').click()
  await editor.type('Duration', 5)
  await editor.pick('Set an NPC’s health', 'Ann')
  await editor.type('Ann', 100)
  await editor.pick('Add an expectation', 'Is in a state by')
  await editor.type('By', 2)
  await editor.button('Add steps on the map').click()
  await editor.click([10, 3])
  await editor.press('Escape')
  await editor.pick('Add an event', 'Smoke')
  await editor.type('At', 4)
  const row = editor.page.getByRole('group', { name: 'Scenario 1' })
  await expect(row.getByLabel('Passed')).toBeVisible()
  await editor.press('b')
  await editor.drag([7, 0], [7, 11])
  await row.getByLabel('Failed').click()
  await expect(editor.page.getByRole('timer')).toHaveText('2.0 s')
  const [scenario] = byId((await app.saved()).scenarios)
  expect(scenario).toMatchObject({ playerPath: [{ cell: [10, 3] }], events: [{ type: 'smoke', at: 4 }] })
  expect(picket('test', app.file).status).toBe(1)
})
