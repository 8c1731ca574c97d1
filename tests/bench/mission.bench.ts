import { analyzeSneak } from '@shared/analysis/analyze'
import { edit } from '@shared/edit/draft'
import type { Level } from '@shared/model/level'
import type { Objective } from '@shared/model/objectives'
import { EXAMPLES } from '../../scripts/examples'
import { figure, median } from './report'

/** The courtyard with a key and a light switch, each about as far to fetch as the goal is. */
const mission = (...objectives: Objective[]): Level =>
  edit(EXAMPLES.courtyard(), (draft) => {
    draft.put('lamps', { id: 'lamp', name: 'lamp', cell: [38, 10] })
    draft.put('props', { id: 'key', name: 'key', cell: [45, 29], effects: [{ type: 'ability', ability: 'key' }] })
    draft.put('props', { id: 'switch', name: 'switch', cell: [1, 3], effects: [{ type: 'lamp', lampId: 'lamp' }] })
    draft.updateSettings({ objectives })
  }).level

const milliseconds = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000

/** In processor time. The work can be dropped between any two slices. */
function timed(level: Level, measures: boolean) {
  const runs = Array.from({ length: 3 }, () => {
    const [start, slices] = [milliseconds(), analyzeSneak(level, { seconds: 180, measures })]
    for (let longest = 0; ;) {
      const [before, slice] = [milliseconds(), slices.next()]
      longest = Math.max(longest, milliseconds() - before)
      if (!slice.done) continue
      if (!slice.value.found) throw new Error('The mission has no route')
      return { time: milliseconds() - start, longest }
    }
  })
  return { time: median(runs.map(({ time }) => time)), longest: median(runs.map(({ longest }) => longest)) }
}

const goal: Objective = { type: 'reach', targetId: 'goal' }
const [one, three] = [
  mission(goal),
  mission({ type: 'use', targetId: 'key' }, { type: 'use', targetId: 'switch' }, goal),
]
timed(three, false)
for (const measures of [false, true]) {
  const [first, all] = [timed(one, measures), timed(three, measures)]
  const ratio = all.time / first.time
  figure(
    `three objectives against one, ${measures ? 'with the widest margins' : 'the route'}`,
    `${all.time.toFixed(0)} ms against ${first.time.toFixed(0)} ms: ${ratio.toFixed(1)} times`,
    { text: 'at most 4 times', met: ratio <= 4 },
  )
  if (measures)
    figure('longest wait for a chance to cancel', `${all.longest.toFixed(0)} ms`, {
      text: '100 ms',
      met: all.longest <= 100,
    })
}
