// Follows docs/tutorial-mission.md to the letter, checks what it says, and takes its pictures.
import { expect } from '@playwright/test'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { App } from '../../tests/support/app'
import { picket, scratchFolder } from '../../tests/support/cli'
import { launchBrowser } from '../../tests/support/launch-browser'
import { PhaserGame } from '../../tests/support/phaser'
import { serveExample } from '../runtime/example.mjs'
import { takePicture } from './pictures'

const SLOW = { timeout: 120_000 }

/** Gives the playtest's path. */
async function playInPhaser(exported: string): Promise<string> {
  const [server, profile] = [await serveExample(scratchFolder(), [exported]), scratchFolder()]
  const browser = await launchBrowser(profile)
  try {
    const page = await browser.firstWindow()
    await page.setViewportSize({ width: 900, height: 670 })
    const game = await PhaserGame.open(page, String(server.resolvedUrls?.local[0]))
    await game.walk([28, 17], 11)
    await game.press('e', 12.25)
    await expect(page.locator('.met')).toHaveText('Use “Brass key”')
    await takePicture(page, 'tutorial-game')
    await game.press('p')
    const playtest = join(profile, 'vault.picket-playtest.json')
    await expect.poll(() => existsSync(playtest)).toBe(true)
    return playtest
  } finally {
    await browser.close()
    await server.close()
  }
}

/** `app` is as the first tutorial leaves it, with the level saved as `file`. */
export async function followMissionTutorial(app: App, file: string): Promise<void> {
  const { editor } = app
  const { page } = editor
  const summary = page.locator('.analysis .summary')

  await page
    .getByRole('group', { name: 'Sneak 1' })
    .getByRole('button', { name: /^Sneak 1/ })
    .click()
  await editor.button('Delete from the Level').click()
  await editor.press('j')
  await editor.click([23, 4])
  await editor.inspector.getByRole('checkbox', { name: 'Open' }).click()
  await editor.choose('Opened by', 'Whoever has the key')
  await editor.type('Key', 'brass')
  await editor.press('6')
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('which nobody has or can get')

  await editor.press('h')
  await editor.click([29, 17])
  await editor.type('Name', 'Brass key')
  await editor.choose('Used by', 'The player')
  await editor.pick('Add an effect: On use', 'Key or ability')
  await editor.type('Ability', 'brass')
  await expect(page.locator('.dock-tabs .count')).toHaveCount(0)

  await page.getByRole('tab', { name: 'Library' }).click()
  await editor.button('New NPC Type').click()
  await editor.type('Name', 'Lookout')
  await editor.choose('Icon', 'Eye')
  await editor.type('Speed', 1)
  await editor.type('Range', 6)
  await editor.press('t')
  await editor.click([22, 12])
  await editor.click([29, 12])
  await editor.press('Enter', 'n')
  await editor.click([29, 12])
  await expect(editor.field('Name')).toHaveValue('Lookout 1')
  await editor.press('6', 'r')
  await editor.click([29, 17])
  await editor.field('Ability').scrollIntoViewIfNeeded()
  await takePicture(page, 'tutorial-key')

  await editor.press('5')
  await editor.button('Objectives').click()
  await expect(summary).toContainText('“Brass key” opens the way', SLOW)
  for (const kind of ['Use a prop', 'Reach a marker', 'Reach a marker']) await editor.pick('Add objective', kind)
  await editor.choose('Target of objective 3', 'Player')
  await expect(summary).toContainText(/All 3 objectives are met unseen.*The widest margin is/, SLOW)
  await page.getByText('Up to date').waitFor(SLOW)
  await takePicture(page, 'tutorial-objectives')

  await editor.button('Sneak route').click()
  await editor.button('Keep as scenario').click()
  await app.saved(file)
  expect(picket('check', file).stdout).toContain('0 errors and 0 warnings')
  expect(picket('test', file).stdout).toContain('4 passed, 0 failed')

  const exported = file.replace('.picket', '.generic')
  await editor.press('Mod+Shift+e')
  await page.getByRole('radio', { name: 'Generic JSON' }).click()
  await app.willPick(exported)
  await editor.button('Export').click()
  await expect.poll(() => existsSync(exported), SLOW).toBe(true)

  await app.willPick(await playInPhaser(exported))
  await app.menu('openPlaytest')
  await editor.inspector.getByText('Plays exactly').waitFor(SLOW)
  await editor.outcome.getByRole('button', { name: 'Lookout 1' }).click()
  await editor.press('3')
  await page
    .getByRole('group', { name: 'vault' })
    .getByRole('button', { name: /^vault/ })
    .click()
  await editor.pick('Add an expectation', 'The player is never caught')
  await app.saved(file)
  expect(picket('test', file).stdout).toContain('5 passed, 0 failed')
}
