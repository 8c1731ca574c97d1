import { toSeconds, toTicks } from '@shared/behavior/ticks'
import { findNamed } from '@shared/model/find-named'
import { LIMITS } from '@shared/model/limits'
import { stateNameOf } from '@shared/simulation/brain/state'
import { inFile } from '@shared/text/input-error'
import { Simulation } from '@shared/simulation/simulation'
import { FREE_PLAY } from '@shared/simulation/world/world'
import type { Command } from 'commander'
import { numberArgument } from '../arguments'
import { loadLevel, progressBar, report, type JsonOption } from '../output'

interface Options extends JsonOption {
  scenario?: string
  seconds?: number
  seed?: number
}

function simulate(file: string, options: Options): void {
  const level = loadLevel(file)
  const { scenario: name } = options
  const scenario =
    name === undefined ? FREE_PLAY : inFile(file, () => findNamed(level.scenarios, name, 'noun.scenario'))
  const simulation = new Simulation(level, { ...scenario, seed: options.seed ?? scenario.seed })
  const ticks = toTicks(options.seconds ?? scenario.seconds)
  const showProgress = progressBar('Simulating')
  const events: { tick: number; npc: string; state: string }[] = []
  const states = new Map<string, string>()
  for (; ; simulation.step()) {
    const { tick } = simulation
    simulation.state.npcs.forEach(({ authored, brain }) => {
      const state = stateNameOf(brain)
      if (state !== states.get(authored.id)) events.push({ tick, npc: authored.name || authored.id, state })
      states.set(authored.id, state)
    })
    if (tick === ticks) break
    showProgress((tick + 1) / ticks)
  }
  const { hash } = simulation
  const npcs = simulation.state.npcs.map(({ authored, x, y, brain, health }) => ({
    id: authored.id,
    name: authored.name || authored.id,
    x,
    y,
    state: stateNameOf(brain),
    health,
  }))
  report(options, { ticks, hash, events, npcs }, () =>
    [
      ...events.map(({ tick, npc, state }) => `${toSeconds(tick).toFixed(2).padStart(8)} s  ${npc}: ${state}`),
      `After ${toSeconds(ticks)} s (${ticks} ticks, trace ${hash}):`,
      ...npcs.map(
        (npc) =>
          `  ${npc.name}: ${npc.state} at ${npc.x.toFixed(1)}, ${npc.y.toFixed(1)}, health ${Math.floor(npc.health)} %`,
      ),
      ...(npcs.length === 0 ? ['  The level has no NPCs.'] : []),
    ].join('\n'),
  )
}

export function register(program: Command): void {
  program
    .command('simulate')
    .description('run the NPCs of a level and list what they do')
    .argument('<file>', 'a level')
    .option('--scenario <name>', 'the scenario to run (default: the level as it stands)')
    .option('--seconds <n>', "how long (default: the scenario's length, or 30)", numberArgument(0, LIMITS.seconds))
    .option('--seed <n>', "in place of the scenario's seed", numberArgument(0, 0xffffffff, 'whole number'))
    .option('--json', 'print one JSON value')
    .action(simulate)
}
