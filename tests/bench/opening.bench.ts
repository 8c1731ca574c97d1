// npm run bench -- opening DIR. A level at every limit in the real window, here and in the first release.
import { launch, type App } from '../support/app'
import { withEveryLimit } from './every-limit'
import { builtRelease, FRAME_MS, inFrames, longestBlock, processorSeconds } from './processor-time'
import { figure } from './report'

/** From the welcome screen's Open to the drawn map. Gives how many steps the progress bar showed. */
const open = ({ editor }: App) =>
  editor.page.evaluate(async () => {
    const shown = new Set<number>()
    ;[...document.querySelectorAll('button')].find((button) => button.textContent === 'Open…')!.click()
    await new Promise<void>((done) => {
      const observer = new MutationObserver(() => {
        for (const bar of document.querySelectorAll('progress')) shown.add(bar.value)
        if (document.querySelector('.canvas[data-view]')) done(observer.disconnect())
      })
      observer.observe(document.body, { subtree: true, childList: true, attributes: true })
    })
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame)
    return shown.size
  })

async function inApp<T>(path: string, checkout: string, measure: (app: App) => Promise<T>) {
  const app = await launch({ checkout })
  await app.willPick(path)
  await app.editor.page.waitForTimeout(2000)
  return measure(app).finally(() => app.kill())
}

async function timed(app: App) {
  const start = await processorSeconds(app)
  const steps = await open(app)
  return { steps, seconds: (await processorSeconds(app)) - start }
}

await withEveryLimit(async (path) => {
  const now = await inApp(path, '.', timed)
  const before = await inApp(path, builtRelease(), timed)
  const share = now.seconds / before.seconds
  figure(
    'processor time of all processes',
    `${now.seconds.toFixed(1)} s, ${share.toFixed(2)} of the first release's ${before.seconds.toFixed(1)} s`,
    { text: '≤ 0.33', met: share <= 1 / 3 },
  )
  figure('steps of the progress bar', String(now.steps), { text: 'several', met: now.steps > 2 })
  // In a run of its own, as watching takes processor time. It goes on while the scenarios are handed to their thread.
  const { busy, wall } = await inApp(path, '.', (app) =>
    longestBlock(app, () => open(app).then(() => app.editor.page.waitForTimeout(5000))),
  )
  figure('longest block of the main process', inFrames({ busy, wall }), {
    text: '≤ 15 frames',
    met: busy <= 15 * FRAME_MS,
  })
})
