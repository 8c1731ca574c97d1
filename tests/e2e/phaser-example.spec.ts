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

test('a mission is played in the Phaser example, and the editor replays its playtest', async () => {
  const [server, profile] = [await serveExample(scratchFolder()), scratchFolder()]
  const browser = await launchBrowser(profile)
  try {
    const page = await browser.firstWindow()
    const status = page.getByRole('status')
    await page.clock.install({ time: 0 })
    await page.goto(server.resolvedUrls!.local[0])
    await expect(status).toContainText('do not get caught')
    // From the restart on the test moves the clock, so the run is the same on any machine.
    await page.clock.pauseAt(3_600_000)
    let now = 0
    const passUntil = async (seconds: number) => {
      for (; now < seconds; now += 0.25) await page.clock.fastForward(250)
    }
    const walk = async (x: number, y: number, until: number) => {
      await page.locator('canvas').click({ position: { x: (x + 0.5) * 24, y: (y + 0.5) * 24 }, force: true })
      await passUntil(until)
    }
    await page.keyboard.press('r')
    await passUntil(0.25)

    await page.keyboard.down('ArrowUp')
    await passUntil(1.25)
    await page.keyboard.up('ArrowUp')
    await passUntil(1.5)
    await walk(17, 2, 17)
    await page.keyboard.press('e')
    await passUntil(18)
    await expect(page.locator('.met')).toHaveText('Use “Office key”')
    await walk(21, 6, 24)
    await expect(status).toContainText('Night watchman caught you.')

    await page.keyboard.press('p')
    await passUntil(24.25)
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
