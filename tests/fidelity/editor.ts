import { playtestSchema } from '@shared/model/scenario/playtest'
import { realFrom, ValueList } from '@shared/runtime/save'
import { digestOf, writeWorld } from '@shared/simulation/saving/world-layout'
import { Simulation } from '@shared/simulation/simulation'
import { scenarioWith } from '../support/simulation'
import type { Job } from './jobs'

/** With no break for a save. A game's run is replayed from its playtest. */
export function playInEditor(job: Job, playtest: string | null, ticks = job.ticks) {
  const scenario = job.played ?? scenarioWith({ seed: job.seed, playtest: playtestSchema.parse(JSON.parse(playtest!)) })
  const simulation = new Simulation(job.level, scenario)
  const digests = [digestOf(simulation)]
  while (simulation.tick < ticks) {
    simulation.step()
    digests.push(digestOf(simulation))
  }
  return { simulation, digests }
}

/** Notes which field each value is. */
class NamedValues extends ValueList {
  readonly path: (string | number)[] = []
  readonly fields: { name: string; isReal: boolean }[] = []

  override whole(value: number) {
    this.note(false)
    super.whole(value)
  }

  override real(value: number) {
    this.note(true)
    super.real(value)
  }

  override text(value: string) {
    this.note(false)
    super.text(value)
  }

  private note(isReal: boolean) {
    this.fields.push({ name: this.path.join('.').replace(/^state\./, ''), isReal })
  }
}

/** The first field in which a runtime's save differs from the editor's state. */
export function firstDifference(simulation: Simulation, saved: string) {
  const [own, { values }] = [new NamedValues(), JSON.parse(saved)]
  writeWorld(own, simulation)
  const index = own.values.findIndex((value, place) => value !== values[place])
  if (index < 0) return 'its digest alone'
  const { name, isReal } = own.fields[index]
  const show = (value: string | number) => (isReal ? realFrom(value) : JSON.stringify(value))
  const field = name.replace(/^npcs\.(\d+)/, (_, place) => `npcs.${simulation.state.npcs[place].authored.id}`)
  return `${field} is ${show(values[index])}, and ${show(own.values[index])} in the editor`
}
