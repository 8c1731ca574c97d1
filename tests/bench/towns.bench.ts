// The large towns, against the first release. They are no part of the project: name the folder that holds them.
import { analyze } from '@shared/analysis/analyze'
import { TICKS_PER_SECOND } from '@shared/behavior/ticks'
import { readLevel } from '@shared/model/file/read'
import { finish } from '@shared/navigation/slices'
import { Simulation } from '@shared/simulation/simulation'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { importRelease } from './release'
import { figure, milliseconds, percentile } from './report'

const SECONDS = 30

const folder = process.argv.slice(2).find((each) => existsSync(join(each, 'town-50.picket.json.gz')))
if (!folder) {
  console.log('  Name the folder of the large towns.')
  process.exit()
}
const textOf = (name: string) => gunzipSync(readFileSync(join(folder, `${name}.picket.json.gz`))).toString()

const today = { Simulation, readLevel }
const release = {
  ...(await importRelease('shared/simulation/simulation.ts')),
  ...(await importRelease('shared/level/file/read.ts')),
}

function play(version: typeof today, name: string, health?: number) {
  const { level } = version.readLevel(textOf(name))
  const [scenario] = level.scenarios.values()
  const npcHealth = Object.fromEntries(health ? Array.from(level.npcs.keys(), (id) => [id, health]) : [])
  const ticks: number[] = []
  let hash = ''
  globalThis.gc?.()
  const time = milliseconds(() => {
    const simulation = new version.Simulation(level, { ...scenario, npcHealth })
    // A tick is timed by the clock, as the threads that compile and collect beside it do not hold it up.
    for (let began = performance.now(); ticks.length < SECONDS * TICKS_PER_SECOND; began = performance.now()) {
      simulation.step()
      ticks.push(performance.now() - began)
    }
    hash = simulation.hash
  })
  return { seconds: time / 1000, p99: percentile(ticks, 0.99), hash }
}

const within25 = (name: string, p99: number) =>
  figure(`${name}, 99 % of ticks`, `${p99.toFixed(0)} ms`, { text: '25 ms', met: p99 <= 25 })

for (const name of ['town-2000', 'town-4990']) {
  const [before, now] = [play(release, name), play(today, name)]
  const share = now.seconds / before.seconds
  const trace = now.hash === before.hash ? 'the same trace' : 'another trace'
  figure(
    `${name}, ${SECONDS} s`,
    `${now.seconds.toFixed(1)} s, ${share.toFixed(2)} of the release's ${before.seconds.toFixed(1)} s, ${trace}`,
    {
      text: 'half',
      met: share <= 0.5,
    },
  )
  if (name === 'town-2000') within25(name, now.p99)
}
within25('town-2000 with all retreating at once', play(today, 'town-2000', 10).p99)

function analysisSeconds(name: string) {
  const { level } = readLevel(textOf(name))
  return milliseconds(() => finish(analyze(level))) / 1000
}

// The first run warms the compiler up.
const [, short] = [analysisSeconds('town-50'), analysisSeconds('town-50')]
figure('analysis of town-50, sight 8', `${short.toFixed(1)} s`)
for (const [sight, most] of [
  [32, 4],
  [128, 15],
]) {
  const times = analysisSeconds(`town-50-sight-${sight}`) / short
  figure(`the same with sight ${sight}`, `${times.toFixed(1)}× the time`, { text: `${most}×`, met: times <= most })
}
