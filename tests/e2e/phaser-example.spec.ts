import { expect, test } from '@playwright/test'
import { readPlaytest } from '@shared/model/file/playtest-file'
import { makeItem } from '@shared/model/level'
import { Simulation } from '@shared/simulation/simulation'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { serveExample } from '../../scripts/runtime/example.mjs'
import { launchBrowser } from '../support/launch-browser'
import { scratchFolder } from '../support/cli'
import { encounterLevel } from '../support/export-levels'

test('the Phaser example is played to its end, and the editor replays its playtest', async () => {
  const [server, profile] = [await serveExample(scratchFolder()), scratchFolder()]
  const browser = await launchBrowser(profile)
  try {
    const page = await browser.firstWindow()
    const status = page.getByRole('status')
    await page.clock.install({ time: 0 })
    await page.goto(server.resolvedUrls!.local[0])
    await expect(status).toContainText('Take the keycard')
    // From the restart on the test moves the clock, so the run is the same on any machine.
    await page.clock.pauseAt(3_600_000)
    const pass = async (seconds: number) => {
      for (let frame = 0; frame < seconds * 4; frame++) await page.clock.fastForward(250)
    }
    const click = (x: number, y: number) =>
      page.locator('canvas').click({ position: { x: (x + 0.5) * 28, y: (y + 0.5) * 28 }, force: true })
    await page.keyboard.press('r')
    await pass(0.5)

    await page.keyboard.down('ArrowUp')
    await pass(1)
    await page.keyboard.up('ArrowUp')
    await pass(0.25)
    await click(5, 1)
    await pass(3.5)
    await page.keyboard.press('e')
    await pass(1)
    await expect(status).toContainText('You have the keycard.')
    await click(18, 6)
    await pass(9)
    await expect(status).toContainText('You are in the vault!')

    await page.keyboard.press('p')
    await pass(0.25)
    const saved = () => readPlaytest(readFileSync(join(profile, 'keycard.picket-playtest.json'), 'utf8'))
    await expect(saved).toPass()
    const { seed, ...playtest } = saved()
    const editor = new Simulation(
      encounterLevel('keycard'),
      makeItem('scenarios', { id: 'a', name: '', seed, playtest }),
    )
    while (editor.tick < 20) editor.step()
    expect(editor.state.players[0].y).toBeLessThan(9.5)
    while (editor.tick < playtest.ticks) editor.step()
    expect(editor.hash).toBe(playtest.hash)
  } finally {
    await browser.close()
    await server.close()
  }
})
