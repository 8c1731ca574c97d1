import { expect, test } from '@playwright/test'
import { readPlaytest } from '@shared/model/file/playtest-file'
import { makeItem } from '@shared/model/level'
import { Simulation } from '@shared/simulation/simulation'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { serveExample } from '../../scripts/runtime/example.mjs'
import { launchBrowser } from '../support/launch-browser'
import { scratchFolder } from '../support/cli'
import { heistLevels } from '../support/export-levels'
import { PhaserGame } from '../support/phaser'

test('a mission is played in the Phaser example, and the editor replays its playtest', async () => {
  const [server, profile] = [await serveExample(scratchFolder()), scratchFolder()]
  const browser = await launchBrowser(profile)
  try {
    const page = await browser.firstWindow()
    const game = await PhaserGame.open(page, server.resolvedUrls!.local[0])
    await game.press('ArrowUp', 1.25)
    await game.passUntil(1.5)
    await game.walk([17, 2], 17)
    await game.press('e', 18)
    await expect(page.locator('.met')).toHaveText('Use “Office key”')
    await game.walk([21, 6], 24)
    await expect(page.getByRole('status')).toContainText('Night watchman caught you.')

    await game.press('p')
    const saved = () => readPlaytest(readFileSync(join(profile, '1-pawnshop.picket-playtest.json'), 'utf8'))
    await expect(saved).toPass()
    const { seed, ...playtest } = saved()
    const editor = new Simulation(heistLevels()[0], makeItem('scenarios', { id: 'a', name: '', seed, playtest }))
    while (editor.tick < 20) editor.step()
    expect(editor.state.players[0].y).toBeLessThan(19.5)
    while (editor.tick < playtest.ticks) editor.step()
    expect(editor.hash).toBe(playtest.hash)
  } finally {
    await browser.close()
    await server.close()
  }
})
