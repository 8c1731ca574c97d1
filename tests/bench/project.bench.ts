// A project of 100 levels: how soon it opens in the real window, and how many levels a change runs again.
import { edit } from '@shared/edit/draft'
import { readLevel } from '@shared/model/file/read'
import { readFileSync } from 'node:fs'
import { launch } from '../support/app'
import { levelFile } from '../support/files'
import { projectOnDisk } from '../support/projects'
import { figure, median } from './report'

const [LEVELS, ROUNDS, EVERY] = [100, 5, 20]
const courtyard = readLevel(readFileSync('examples/courtyard.picket.json', 'utf8')).level
const withScout = edit(courtyard, (draft) => draft.update('npcs', 'captain', { typeId: 'scout' })).level
const names = Array.from({ length: LEVELS }, (_, index) => `level-${index + 1}`)
const disk = projectOnDisk(
  Object.fromEntries(names.map((name, index) => [name, index % EVERY === 1 ? withScout : courtyard])),
)

/** From the welcome screen's Open to the first simulated frame, and for a project to its whole list too. */
async function open(path: string, cards: number) {
  const app = await launch({ preferences: { dockTab: cards > 0 ? 'project' : 'problems' } })
  const { page } = app.editor
  await app.willPick(path)
  await page.waitForTimeout(1500)
  const milliseconds = await page.evaluate(async (count) => {
    const start = performance.now()
    ;[...document.querySelectorAll('button')].find((button) => button.textContent === 'Open…')!.click()
    while (!document.querySelector('.outcome .chip') || document.querySelectorAll('.level-card').length < count)
      await new Promise(requestAnimationFrame)
    return performance.now() - start
  }, cards)
  return { app, milliseconds }
}

const [alone, together]: number[][] = [[], []]
for (let round = 0; round < ROUNDS; round++) {
  for (const [times, path, cards] of [
    [alone, levelFile(courtyard), 0],
    [together, disk.path, LEVELS],
  ] as const) {
    const { app, milliseconds } = await open(path, cards)
    times.push(milliseconds)
    await app.kill()
  }
}
const ratio = median(together) / median(alone)
figure(
  `a project of ${LEVELS} levels, its list and a level`,
  `${median(together).toFixed(0)} ms, ${ratio.toFixed(2)}× the ${median(alone).toFixed(0)} ms of the level alone`,
  { text: '≤ 2×', met: ratio <= 2 },
)

const { app } = await open(disk.path, LEVELS)
const { page } = app.editor
const settled = () =>
  page.waitForFunction(() => !document.querySelector('.level-card[aria-busy=true]'), null, { timeout: 600_000 })
const start = Date.now()
await settled()
figure('checking every level in the background', `${((Date.now() - start) / 1000).toFixed(1)} s`)
await page.evaluate(() => {
  const rerun = (globalThis.rerun = new Set())
  const note = (changes: MutationRecord[]) => changes.forEach(({ target }) => rerun.add(target))
  new MutationObserver(note).observe(document.querySelector('.level-cards')!, {
    subtree: true,
    attributeFilter: ['aria-busy'],
  })
})
await page.getByRole('tab', { name: 'Library' }).click()
await page.getByRole('region', { name: 'NPC types' }).getByRole('button', { name: 'Scout' }).click()
await app.editor.type('Speed', 4)
await page.waitForTimeout(3000)
await settled()
// The level in which the edit is made is looked at again too.
const [rerun, wanted] = [await page.evaluate(() => globalThis.rerun.size), LEVELS / EVERY + 1]
figure(`levels run again after a change to a type that ${LEVELS / EVERY} use`, String(rerun), {
  text: `those and the open one`,
  met: rerun <= wanted,
})
await app.kill()
