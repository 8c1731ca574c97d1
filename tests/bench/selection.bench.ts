// npm run bench -- selection DIR. Edits of everything at once in `town-4990`, in the real window.
import { launch } from '../support/app'
import { withLargeLevel } from './every-limit'
import { FRAME_MS, frameStalls, inFrames, processorSeconds } from './processor-time'
import { figure } from './report'

// With the whole map selected a nudge has nowhere to go, so the flip is the edit that moves every object.
const STEPS = [
  ['select all', 'Mod+a'],
  ['nudge', 'ArrowRight'],
  ['undo', 'Mod+z'],
  ['flip', 'x'],
  ['undo the flip', 'Mod+z'],
]

await withLargeLevel('town-4990', async (path) => {
  const app = await launch()
  const { editor } = app
  await app.willPick(path)
  await editor.press('Mod+o')
  await editor.page.locator('.canvas[data-view]').waitFor({ timeout: 120_000 })
  /** By work done and not by the clock, so that the worker's answers are drawn even on a busy machine. */
  const settle = async () => {
    const [end, latest] = [(await processorSeconds(app)) + 6, Date.now() + 60_000]
    for (
      let last = 0, now;
      (now = await processorSeconds(app)) < end && now > last + 0.01 && Date.now() < latest;
      last = now
    )
      await editor.page.waitForTimeout(1000)
  }
  await settle()
  for (const [name, key] of STEPS) {
    const { wall, busy } = await frameStalls(app, () => editor.press(key).then(settle))
    figure(`${name}, longest stall`, inFrames({ busy, wall }), { text: '≤ 30 frames', met: busy <= 30 * FRAME_MS })
  }
  await app.kill()
})
