// Timing the real window by the clock. Frame times are the gaps between animation frames.
import { launch, type App } from '../support/app'
import type { Editor } from '../support/editor'

export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length
export const ms = (value: number) => `${value.toFixed(1)} ms`
export const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds))

/** The gaps between frames while `work` runs. */
export async function frameGaps({ page }: Editor, work: () => Promise<unknown>): Promise<number[]> {
  await page.evaluate(() => {
    const times: number[] = (globalThis.frameTimes = [])
    const note = (time: number) => globalThis.frameTimes === times && (times.push(time), requestAnimationFrame(note))
    requestAnimationFrame(note)
  })
  await work()
  const times: number[] = await page.evaluate(() => [globalThis.frameTimes, (globalThis.frameTimes = null)][0])
  return times.slice(1).map((time, index) => time - times[index])
}

/** From each input event to the end of the first frame in which this canvas layer is drawn again. */
export function timeRedraws({ page }: Editor, layer: number, eventType: string) {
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
export const redraws = ({ page }: Editor): Promise<number[]> => page.evaluate(() => globalThis.redraws.splice(0))

export async function open(level): Promise<App> {
  const app = await launch({ open: level })
  await pause(2500)
  return app
}
