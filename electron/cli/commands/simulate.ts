import { toSeconds, toTicks } from '@shared/behavior/ticks'
import { LIMITS } from '@shared/model/limits'
import { stateNameOf } from '@shared/simulation/brain/state'
import { describeDecision } from '@shared/simulation/explain/decisions'
import { Simulation } from '@shared/simulation/simulation'
import type { Command } from 'commander'
import { numberArgument, scenarioNamed, seedArgument } from '../arguments'
import { inSentences, loadLevel, progressBar, report, type JsonOption } from '../output'

interface Options extends JsonOption {
  scenario?: string
  seconds?: number
  seed?: number
  why?: boolean
}

function simulate(file: string, options: Options): void {
  const level = loadLevel(file)
  const scenario = scenarioNamed(file, level, options)
  const simulation = new Simulation(level, scenario)
  const ticks = toTicks(options.seconds ?? scenario.seconds)
  const showProgress = progressBar('Simulating')
  const events: { tick: number; npc: string; state: string; reason: string }[] = []
  const [states, actions] = [new Map<string, string>(), new Map<string, number>()]
  for (; ; simulation.step()) {
    const { tick } = simulation
    simulation.state.npcs.forEach((npc) => {
      const [{ id, name }, state] = [npc.authored, stateNameOf(npc.brain)]
      if (state !== states.get(id)) {
        const reason = inSentences(describeDecision(simulation, npc, actions.get(id) ?? -1))
        events.push({ tick, npc: name || id, state, reason })
      }
      states.set(id, state)
      actions.set(id, npc.brain.action)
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
      ...events.map(
        ({ tick, npc, state, reason }) =>
          `${toSeconds(tick).toFixed(2).padStart(8)} s  ${npc}: ${state}${options.why ? `  ${reason}` : ''}`,
      ),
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
    .option('--seed <n>', "in place of the scenario's seed", seedArgument)
    .option('--why', 'give the reason for each change of state, as --json always does')
    .option('--json', 'print one JSON value')
    .action(simulate)
}
