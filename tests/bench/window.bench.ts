// The real window, driven with real input. Frame times are the gaps between animation frames.
import { edit } from '@shared/edit/draft'
import { readTextMap } from '@shared/formats/import/text-map/read'
import { newLevel } from '@shared/model/new-level'
import { Navigator } from '@shared/navigation/navigator'
import { readFileSync } from 'node:fs'
import { launch, type App } from '../support/app'
import type { Editor } from '../support/editor'
import { figure, median, percentile } from './report'

const SECONDS = 4
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length
const ms = (value: number) => `${value.toFixed(1)} ms`
const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds))

/** The gaps between frames while `work` runs. */
async function frameGaps({ page }: Editor, work: () => Promise<unknown>): Promise<number[]> {
  await page.evaluate(() => {
    const times: number[] = (globalThis.frameTimes = [])
    const note = (time: number) => globalThis.frameTimes === times && (times.push(time), requestAnimationFrame(note))
    requestAnimationFrame(note)
  })
  await work()
  const times: number[] = await page.evaluate(() => [globalThis.frameTimes, (globalThis.frameTimes = null)][0])
  return times.slice(1).map((time, index) => time - times[index])
}

async function repeat(step: (count: number) => Promise<unknown>) {
  for (let count = 0, end = Date.now() + SECONDS * 1000; Date.now() < end; count++) await step(count)
}

function frameFigure(name: string, gaps: number[], idle: number) {
  const ratio = mean(gaps) / idle
  figure(name, `${ms(mean(gaps))} a frame, ${ratio.toFixed(2)}× idle`, { text: '≤ 1.25×', met: ratio <= 1.25 })
}

/** From each input event to the end of the first frame in which this canvas layer is drawn again. */
function timeRedraws({ page }: Editor, layer: number, eventType: string) {
  return page.evaluate(
    ([index, type]) => {
      const context = document.querySelectorAll<HTMLCanvasElement>('.canvas canvas')[index].getContext('2d')!
      let since: number | undefined
      globalThis.redraws = []
      window.addEventListener(type, (event) => (since = event.timeStamp), true)
      context.clearRect = (...args) => {
        CanvasRenderingContext2D.prototype.clearRect.apply(context, args)
        const start = since
        since = undefined
        if (start !== undefined) setTimeout(() => globalThis.redraws.push(performance.now() - start))
      }
    },
    [layer, eventType] as const,
  )
}
const redraws = ({ page }: Editor): Promise<number[]> => page.evaluate(() => globalThis.redraws.splice(0))

/** The proportional set size of all the app's processes where the system gives it, else the working set. */
async function megabytes(app: App) {
  const metrics = await app.electron.evaluate(({ app }) => app.getAppMetrics())
  const kilobytes = ({ pid, memory }) =>
    process.platform === 'linux'
      ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1])
      : memory.workingSetSize
  return metrics.reduce((sum, metric) => sum + kilobytes(metric), 0) / 1024
}

async function open(level): Promise<App> {
  const app = await launch({ open: level })
  await pause(2500)
  return app
}

function fiftyPatrols() {
  const map = readTextMap(readFileSync('tests/fixtures/weighted/weighted-200.txt', 'utf8'))
  const { grid } = new Navigator(map).router()
  const openCell = (x: number, y: number): [number, number] => (grid.isOpen(x, y) ? [x, y] : openCell((x + 1) % 200, y))
  return edit(map, (draft) => {
    for (let index = 0; index < 50; index++) {
      const [x, y] = [5 + (index % 10) * 17, 5 + Math.floor(index / 10) * 37]
      const waypoints = [openCell(x, y), openCell(x + 35, y), openCell(x + 35, y + 35), openCell(x, y + 35)].map(
        (cell) => ({ cell }),
      )
      draft.put('patrolRoutes', { id: `route${index}`, name: `Route ${index}`, waypoints })
      draft.put('npcs', {
        id: `npc${index}`,
        name: `Guard ${index}`,
        cell: waypoints[0].cell,
        routeId: `route${index}`,
      })
    }
  }).level
}

async function paintToRoute(idle: number) {
  const level = fiftyPatrols()
  const app = await open(level)
  const { editor } = app
  const navigator = new Navigator(level)
  await editor.press('b')
  await timeRedraws(editor, 1, 'pointerdown')
  // Each click walls the middle of a leg, so that each must change a route.
  for (const { waypoints } of level.patrolRoutes.values()) {
    for (const leg of [0, 1]) {
      const { cells } = navigator.route(null, waypoints[leg].cell, waypoints[leg + 1].cell)
      const [x, y] = cells[cells.length >> 1]
      const { level: next, patch } = edit(navigator.level, (draft) => draft.paint('terrain', (set) => set(x, y, 35)))
      navigator.update(next, patch)
      await editor.dragThrough([x, y])
      await pause(120)
      await editor.page.mouse.up()
    }
  }
  const times = await redraws(editor)
  const frames = percentile(times, 0.95) / idle
  const measured = `p95 ${ms(percentile(times, 0.95))}, ${frames.toFixed(1)} idle frames (median ${ms(median(times))}, ${times.length} cells)`
  figure('200×200 with 50 patrols, painted cell to redrawn route', measured, { text: '≤ 3 frames', met: frames <= 3 })
  await app.kill()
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
await paintToRoute(idle)
await largeMap(idle, emptyMegabytes)
await crowd(idle)
