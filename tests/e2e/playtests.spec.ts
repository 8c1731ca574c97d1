import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/app'
import { picket, scratchFolder } from '../support/cli'
import { depot, playDepot } from '../support/games'

function playtestFile(text = playDepot().playtest()) {
  const path = join(scratchFolder(), 'odd guard.picket-playtest.json')
  writeFileSync(path, text)
  return path
}

test('a playtest is scrubbed to a spawned NPC’s lit branch, and becomes a test', async ({ start }) => {
  const app = await start({ open: depot(), size: [1280, 720] })
  const { editor } = app
  const { page } = editor
  await app.willPick(playtestFile())
  await app.menu('openPlaytest')
  const timeline = page.getByRole('region', { name: 'Timeline' })
  await expect(timeline).toContainText('Plays exactly as it did in the game.')
  await expect(timeline).toContainText(`Trace ${playDepot().hash}`)
  await expect(timeline.locator('.lane')).toContainText(['', 'Events', 'Player 1', 'Player 2', 'Ann', 'Bob'])

  await timeline.getByRole('button', { name: 'Bob' }).click()
  await timeline.getByRole('slider').click()
  await expect(editor.inspector).toContainText('The game spawned it at 0.5 s.')
  await expect(editor.outcome).toContainText('Radio')
  await editor.button('Behavior tree').click()
  await expect(page.locator('.tree-node.action.running').filter({ hasText: 'Radio' })).toBeVisible()

  await editor.click([5, 5])
  await expect(editor.inspector).not.toContainText('Spawned NPC')
  await editor.click([3, 3])
  await expect(editor.inspector).toContainText('Spawned NPC')

  await editor.button(/^Scenarios/).click()
  await editor.button(/^odd guard/).click()
  await editor.pick('Add an expectation', 'Is never in a state')
  await editor.choose('NPC', 'Bob')
  await expect(page.getByRole('group', { name: 'odd guard' })).toContainText('never entered by Bob')
  await app.saved()
  expect(picket('test', app.file)).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('never entered by Bob'),
  })

  await editor.press('b')
  await editor.click([3, 0])
  await expect(editor.page.getByRole('group', { name: 'odd guard' })).toContainText('Does not play as it did')
})

test('a playtest that is opened with no level, or is damaged, is refused with the cause', async ({ start }) => {
  const app = await start({ open: playtestFile() })
  await expect(app.editor.page.getByRole('alert')).toContainText('Open “Depot” first.')
  await app.willPick(playtestFile(playDepot().playtest().replace('"seed":5', '"seed":"5"')))
  await app.menu('open')
  await expect(app.editor.page.getByRole('alert').last()).toContainText('The playtest is damaged. “seed” is wrong')
})
