import { analyze } from '@shared/analysis/analyze'
import { edit } from '@shared/edit/draft'
import type { Cell } from '@shared/grid/cell'
import type { Level } from '@shared/model/level'
import { newLevel } from '@shared/model/new-level'
import { finish } from '@shared/navigation/slices'
import { EXAMPLES } from '../../scripts/examples'
import { fill, markers, outline } from '../../scripts/examples/drawing'
import { figure, median } from './report'

/**
 * 200×200: a hundred yards with gates, pillars and low walls, and a guard on a round through every other one.
 * With a camera on the goal there is no route, so the search has to try everything that is in reach.
 */
function compound(isGoalWatched: boolean): Level {
  return edit(newLevel({ width: 200, height: 200 }), (draft) => {
    for (let yard = 0; yard < 100; yard++) {
      const [x, y] = [(yard % 10) * 20, Math.floor(yard / 10) * 20]
      fill(draft, '#', [x, y, x + 19, y], [x, y, x, y + 19], [x + 9, y + 9, x + 10, y + 10])
      fill(draft, '.', [x + 8, y, x + 11, y], [x, y + 8, x, y + 11])
      fill(draft, '=', [x + 7, y + 12, x + 12, y + 12])
      if ((x + y) % 40 !== 0) continue
      const corners: Cell[] = [
        [x + 4, y + 4],
        [x + 16, y + 4],
        [x + 16, y + 16],
        [x + 4, y + 16],
      ]
      const waypoints = corners.map((cell, index) => ({ cell, wait: (yard + index) % 3, sweep: 90 }))
      const id = `guard-${yard}`
      draft.put('patrolRoutes', { id, name: id, waypoints })
      draft.put('npcs', { id, name: id, cell: corners[yard % 4], startWaypoint: yard % 4, routeId: id })
    }
    outline(draft, '#', [0, 0, 199, 199])
    markers(draft, isGoalWatched ? [110, 82] : [22, 2], [178, 182])
    if (isGoalWatched) draft.update('npcs', 'guard-99', { cell: [175, 182], facing: 0, speed: 0, routeId: null })
  }).level
}

function timed(level: Level, seconds: number, runs = 3) {
  let found = false
  const times = Array.from({ length: runs }, () => {
    globalThis.gc?.()
    const start = performance.now()
    found = finish(analyze(level, { seconds })).sneak.found
    return (performance.now() - start) / 1000
  })
  return { found, time: median(times) }
}

figure('courtyard, 120 s, first run', `${timed(EXAMPLES.courtyard(), 120, 1).time.toFixed(2)} s`)
const refresh = timed(EXAMPLES.courtyard(), 120).time
figure('courtyard, 120 s, refresh', `${refresh.toFixed(2)} s`, { text: 'under 1 s', met: refresh < 1 })

const [open, shut] = [compound(false), compound(true)]
for (const level of [open, shut]) {
  const { found, time } = timed(level, 120)
  const name = `200×200, ${level.npcs.size} guards, 120 s, ${found ? 'route found' : 'no route'}`
  figure(name, `${time.toFixed(2)} s, 1/${Math.floor(120 / time)} of the time`, { text: '6 s', met: time <= 6 })
}
const megabytes = process.resourceUsage().maxRSS / 1024
figure('peak memory of the process', `${megabytes.toFixed(0)} MB`, { text: '300 MB', met: megabytes <= 300 })

// From 240 s on, as it takes the player most of the first two minutes to have the whole map in reach.
const growth = timed(shut, 480, 1).time / timed(shut, 240, 1).time
figure('480 s against 240 s, no route', `${growth.toFixed(1)} times as long`, {
  text: 'about 2, at most 2.6',
  met: growth <= 2.6,
})
