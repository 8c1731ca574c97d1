import type { Page } from '@playwright/test'

const TILE = 24
/** The most that the runtime catches up on in one frame. */
const FRAME_SECONDS = 0.25

/** The Phaser example, on a clock that the caller moves, so that a run is the same on any machine. */
export class PhaserGame {
  private seconds = 0

  private constructor(readonly page: Page) {}

  static async open(page: Page, url: string) {
    await page.clock.install({ time: 0 })
    await page.goto(url)
    await page.getByText('do not get caught').waitFor()
    await page.clock.pauseAt(3_600_000)
    await page.keyboard.press('r')
    const game = new PhaserGame(page)
    await game.passUntil(FRAME_SECONDS)
    return game
  }

  async passUntil(seconds: number) {
    for (; this.seconds < seconds; this.seconds += FRAME_SECONDS)
      await this.page.clock.fastForward(FRAME_SECONDS * 1000)
  }

  async walk([x, y]: number[], until: number) {
    await this.page.locator('canvas').click({ position: { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE }, force: true })
    await this.passUntil(until)
  }

  /** Holds the key down for so long. */
  async press(key: string, until = this.seconds + FRAME_SECONDS) {
    await this.page.keyboard.down(key)
    await this.passUntil(until)
    await this.page.keyboard.up(key)
  }
}
