// From a painted cell to its redrawn route, in the real window.
import { edit } from '@shared/edit/draft'
import { readTextMap } from '@shared/formats/import/text-map/read'
import { Navigator } from '@shared/navigation/navigator'
import { readFileSync } from 'node:fs'
import { frameGaps, mean, ms, open, pause, redraws, timeRedraws } from './frames'
import { figure, median, percentile } from './report'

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

async function paintToRoute() {
  const level = fiftyPatrols()
  const app = await open(level)
  const { editor } = app
  const idle = mean(await frameGaps(editor, () => pause(2000)))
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
  figure('200×200 with 50 patrols, painted cell to redrawn route', measured, { text: '≤ 2 frames', met: frames <= 2 })
  await app.kill()
}

await paintToRoute()
