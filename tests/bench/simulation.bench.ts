import { TICKS_PER_SECOND } from '@shared/behavior/ticks'
import type { Level } from '@shared/model/level'
import { Navigator } from '@shared/navigation/navigator'
import { Playback } from '@shared/simulation/playback/playback'
import { preview } from '@shared/simulation/playback/preview'
import { Simulation } from '@shared/simulation/simulation'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ensureMono } from '../../scripts/engines.mjs'
import { crowd } from '../../scripts/examples/crowd'
import { dotnetIn, startProgram } from '../engines/dotnet'
import { exportedJson } from '../support/export-levels'
import { importRelease, releaseFolder } from './release'
import { figure, median, milliseconds } from './report'

const SECONDS = 30

function timeCrowd(level: Level, Version = Simulation) {
  globalThis.gc?.()
  return milliseconds(() => {
    const simulation = new Version(level)
    while (simulation.tick < SECONDS * TICKS_PER_SECOND) simulation.step()
  })
}

// Both crowds are on the same map, so the larger is also five times as dense. They take turns, after one round that
// warms the compiler up, so that a busy spell of the machine falls on both.
const levels = [crowd(200), crowd(1000)]
const rounds = Array.from({ length: 6 }, () => levels.map((each) => timeCrowd(each))).slice(1)
const [small, large] = levels.map((_, index) => median(rounds.map((round) => round[index])))
const speed = (SECONDS * 1000) / small
figure(`crowd example, ${SECONDS} s`, `${speed.toFixed(0)}× real time`, { text: '4×', met: speed >= 4 })
figure('1,000 NPCs against 200', `${(large / small).toFixed(1)}×`, { text: 'at most 7×', met: large <= 7 * small })

const release = {
  ...(await importRelease('shared/simulation/simulation.ts')),
  ...(await importRelease('shared/level/file/read.ts')),
}
const released = release.readLevel(readFileSync(join(releaseFolder(), 'examples/crowd.picket.json'), 'utf8')).level
const share = median(Array.from({ length: 7 }, () => timeCrowd(levels[0]) / timeCrowd(released, release.Simulation)))
figure("the crowd's time against the first release's", share.toFixed(2), { text: 'at most 1.2', met: share <= 1.2 })

const level = crowd()
const playback = new Playback(level)
playback.advance(100)
const { cones } = playback.frame()
figure(
  'a frame with 200 cones',
  `${milliseconds(() => playback.frame(), 200).toFixed(1)} ms, ${cones.points.length / 2} points`,
)
const navigator = new Navigator(level)
preview(navigator, null)
figure('the crowd at rest, routes cached', `${milliseconds(() => preview(navigator, null), 200).toFixed(1)} ms`)

const folder = mkdtempSync(join(tmpdir(), 'picket-bench-'))
const [dotnet, job, exported] = [dotnetIn(folder), join(folder, 'job.json'), join(folder, 'crowd.json')]
writeFileSync(exported, JSON.stringify(exportedJson(levels[0], 'unity')))
writeFileSync(job, JSON.stringify({ export: exported, scenario: '{}', ticks: SECONDS * TICKS_PER_SECOND }))
ensureMono()
await dotnet.build('Play')
const ports = {
  '.NET': await dotnet.run('Play', 'bench', job),
  Mono: await startProgram('mono', [dotnet.assembly('Play'), 'bench', job]),
}
for (const [name, [line]] of Object.entries(ports)) {
  const port = JSON.parse(line)
  const own = (SECONDS * 1000) / median(port.milliseconds)
  figure(`the crowd in C# on ${name}`, `${own.toFixed(0)}× real time`, { text: "TypeScript's", met: own >= speed })
  figure(`its ${port.quietTicks} quiet ticks allocate`, `${port.bytes} bytes`, { text: '0', met: port.bytes === 0 })
}
rmSync(folder, { recursive: true })
