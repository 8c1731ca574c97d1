// The real window, driven with real input.
import { edit } from '@shared/edit/draft'
import { newLevel } from '@shared/model/new-level'
import { readFileSync } from 'node:fs'
import type { App } from '../support/app'
import { frameGaps, mean, ms, open, pause, redraws, timeRedraws } from './frames'
import { figure } from './report'

const SECONDS = 4

async function repeat(step: (count: number) => Promise<unknown>) {
  for (let count = 0, end = Date.now() + SECONDS * 1000; Date.now() < end; count++) await step(count)
}

function frameFigure(name: string, gaps: number[], idle: number) {
  const ratio = mean(gaps) / idle
  figure(name, `${ms(mean(gaps))} a frame, ${ratio.toFixed(2)}× idle`, { text: '≤ 1.25×', met: ratio <= 1.25 })
}

/** The proportional set size of all the app's processes where the system gives it, else the working set. */
async function megabytes(app: App) {
  const metrics = await app.electron.evaluate(({ app }) => app.getAppMetrics())
  const kilobytes = ({ pid, memory }) =>
    process.platform === 'linux'
      ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1])
      : memory.workingSetSize
  return metrics.reduce((sum, metric) => sum + kilobytes(metric), 0) / 1024
}

async function largeMap(idle: number, emptyMegabytes: number) {
  const rooms = edit(newLevel({ width: 1024, height: 1024 }), (draft) =>
    draft.paint('terrain', (set) => {
      for (let y = 0; y < 1024; y++)
        for (let x = 0; x < 1024; x++) if ((x % 32 === 0 && y % 32 > 4) || (y % 32 === 0 && x % 32 > 4)) set(x, y, 35)
    }),
  ).level
  const app = await open(rooms)
  const { editor } = app
  const { mouse, keyboard } = editor.page
  const sweep = (count: number) => mouse.move(700 + 250 * Math.sin(count / 20), 430 + 200 * Math.cos(count / 31))
  const sweeping = async (button: 'left' | 'middle') => {
    await sweep(0)
    await mouse.down({ button })
    await repeat(sweep)
    await mouse.up({ button })
  }
  let peak = 0
  const measure = async (name: string, work: () => Promise<unknown>) => {
    frameFigure(`1024×1024, ${name}`, await frameGaps(editor, work), idle)
    peak = Math.max(peak, await megabytes(app))
  }
  await measure('pan, whole map', () => sweeping('middle'))
  await editor.press('0')
  await keyboard.down('Control')
  await measure('zoom', () => repeat((count) => mouse.wheel(0, Math.floor(count / 60) % 2 ? 7 : -7)))
  await keyboard.up('Control')
  await editor.press('0', 'Mod+1')
  await measure('pan, at 100 %', () => sweeping('middle'))
  await editor.press('0', 'b', ']', ']')
  await measure('paint', () => sweeping('left'))
  await editor.press('Mod+z', 'f')

  const [fills, undos]: number[][] = [[], []]
  for (let round = 0; round < 5; round++) {
    await editor.hover([514, 514])
    await timeRedraws(editor, 0, 'pointerdown')
    await editor.click([514, 514])
    await pause(1200)
    fills.push(...(await redraws(editor)))
    await timeRedraws(editor, 0, 'keydown')
    await editor.press('Mod+z')
    await pause(1200)
    undos.push(...(await redraws(editor)))
    peak = Math.max(peak, await megabytes(app))
  }
  for (const [name, times] of [
    ['whole-map fill', fills],
    ['its undo', undos],
  ] as const) {
    const frames = Math.max(...times) / idle
    figure(
      `1024×1024, ${name}`,
      `slowest of ${times.length}: ${ms(Math.max(...times))}, ${frames.toFixed(1)} idle frames`,
      { text: '≤ 15 frames', met: frames <= 15 },
    )
  }
  const extra = peak - emptyMegabytes
  figure('1024×1024, memory over the empty editor', `${extra.toFixed(0)} MB`, { text: '≤ 250 MB', met: extra <= 250 })
  await app.kill()
}

async function crowd(idle: number) {
  const app = await open('examples/crowd.picket.json')
  await app.editor.page.locator('.count.fine:not(.stale)').waitFor()
  await app.editor.press('Space')
  await pause(1000)
  frameFigure('the crowd playing, cones on', await frameGaps(app.editor, () => pause(2 * SECONDS * 1000)), idle)
  await app.kill()
}

const empty = await open(newLevel({ width: 48, height: 32 }))
const idle = mean(await frameGaps(empty.editor, () => pause(2000)))
const emptyMegabytes = await megabytes(empty)
figure('the empty editor, 1440×900', `${ms(idle)} a frame, ${emptyMegabytes.toFixed(0)} MB`)
await empty.kill()
await largeMap(idle, emptyMegabytes)
await crowd(idle)
