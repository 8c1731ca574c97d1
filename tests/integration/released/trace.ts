import { createHash } from 'node:crypto'
import { focusOf, sceneOf } from './shown'
import { captureFrame, Navigator, preview, readLevel, Simulation, toTicks } from './source'
import type { Frame, FrameOptions, Level, Scenario } from './source'

/** Past this many NPCs, frames are taken seldom and only some NPCs are previewed, to keep the test quick. */
const HUGE_CAST = 50

function digest() {
  const hash = createHash('sha256')
  return {
    add: (value: unknown) => void hash.update(JSON.stringify(value)),
    hex: () => hash.digest('hex').slice(0, 16),
  }
}
type Digest = ReturnType<typeof digest>

function look(into: Digest, npcIds: string[], frameWith: (options: FrameOptions) => Frame) {
  into.add(sceneOf(frameWith({})))
  const view = { x: -9, y: -9, width: 0, height: 0 }
  for (const focusId of npcIds) into.add(focusOf(frameWith({ focusId, view, cones: false })))
}

function play(level: Level, scenario: Scenario, npcIds: string[], frames: Digest) {
  const simulation = new Simulation(level, scenario)
  const ticks = toTicks(scenario.seconds)
  const stride = npcIds.length > HUGE_CAST ? 200 : 7
  // The release had no mark for flapping, which changes nothing in a run.
  const marks = digest()
  for (; ; simulation.step()) {
    for (const { tick, type, npcId } of simulation.marks) if (type !== 'flaps') marks.add([tick, type, npcId])
    if (simulation.tick % stride === 0) look(frames, npcIds, (options) => captureFrame(simulation, options))
    if (simulation.tick === ticks) return { ticks, hash: simulation.hash, marks: marks.hex() }
  }
}

/** Plays every scenario of a level file, and digests what the editor shows of it. */
export function traceLevel(text: string) {
  const { level } = readLevel(text)
  const npcIds = [...level.npcs.keys()].sort()
  const scenarios = [...level.scenarios.keys()].sort().map((id) => level.scenarios.get(id)!)
  const [frames, atRest] = [digest(), digest()]
  const runs = scenarios.map((scenario) => [scenario.id, play(level, scenario, npcIds, frames)])
  const navigator = new Navigator(level)
  const previewed = npcIds.length > HUGE_CAST ? npcIds.slice(0, 2) : npcIds
  for (const scenario of [null, ...scenarios]) {
    look(atRest, previewed, (options) => preview(navigator, scenario, options))
  }
  return { scenarios: Object.fromEntries(runs), frames: frames.hex(), preview: atRest.hex() }
}
