// Processor time of the real app, which other programs on the machine do not add to as they do to wall time.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { App } from '../support/app'
import { releaseFolder } from './release'

export const FRAME_MS = 1000 / 60

export const inFrames = ({ busy, wall }: { busy: number; wall: number }) =>
  `${(busy / FRAME_MS).toFixed(1)} frames at work, ${(wall / FRAME_MS).toFixed(1)} by the clock`

export function builtRelease() {
  const folder = releaseFolder()
  if (!existsSync(join(folder, 'out/cli/picket.js')))
    execFileSync(process.execPath, ['scripts/build.mjs'], { cwd: folder })
  return folder
}

/** Of all its processes. */
export const processorSeconds = (app: App): Promise<number> =>
  app.electron.evaluate(({ app }) => app.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage!, 0))

/** The longest that the main process's event loop stands still during `work`, in ms: by the clock, and at work. */
export async function longestBlock(app: App, work: () => Promise<unknown>): Promise<{ wall: number; busy: number }> {
  await app.electron.evaluate(() => {
    const { readFileSync } = process.getBuiltinModule('node:fs')
    // Linux tells how long one thread has run. Elsewhere the clock stands in.
    const busy = () =>
      process.platform === 'linux'
        ? parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8')) / 1e6
        : performance.now()
    const longest = (globalThis.longestBlock = { wall: 0, busy: 0 })
    let last = { wall: performance.now(), busy: busy() }
    globalThis.blockTimer = setInterval(() => {
      const now = { wall: performance.now(), busy: busy() }
      for (const key of ['wall', 'busy']) longest[key] = Math.max(longest[key], now[key] - last[key])
      last = now
    }, 10)
  })
  await work()
  return app.electron.evaluate(() => (clearInterval(globalThis.blockTimer), globalThis.longestBlock))
}

/** The gaps between the page's frames during `work`, in ms: by the clock, and of its main thread at work. */
export async function frameStalls({ editor: { page } }: App, work: () => Promise<unknown>) {
  const devtools = await page.context().newCDPSession(page)
  const frames: { ts: number; tts: number }[] = []
  devtools.on('Tracing.dataCollected', ({ value }) => {
    // The trace leaves the thread's time off some events, which can only make a gap seem longer.
    for (const { name, ts, tts } of value) if (name === 'FireAnimationFrame' && tts) frames.push({ ts: +ts, tts: +tts })
  })
  await devtools.send('Tracing.start', { traceConfig: { includedCategories: ['devtools.timeline'] } })
  await page.evaluate(async () => {
    const tick = () => (globalThis.ticker = requestAnimationFrame(tick))
    tick()
    await new Promise(requestAnimationFrame)
  })
  await work()
  await page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame)
    cancelAnimationFrame(globalThis.ticker)
  })
  await Promise.all([
    new Promise((done) => devtools.once('Tracing.tracingComplete', done)),
    devtools.send('Tracing.end'),
  ])
  await devtools.detach()
  frames.sort((a, b) => a.ts - b.ts)
  const longest = (key: 'ts' | 'tts') =>
    Math.max(...frames.slice(1).map((frame, index) => frame[key] - frames[index][key])) / 1000
  return { wall: longest('ts'), busy: longest('tts') }
}
