import { stateNameOf } from '../simulation/brain/state'
import type { World } from '../simulation/world/world'
import type { GameEvent } from './types'

/** The events that the editor's timeline shows as lanes, and not as marks. */
export const isOfLane = ({ type }: GameEvent): boolean => ['stateChanged', 'died', 'spawned', 'removed'].includes(type)

/** Turns what happens in a run into a game's events. */
export class EventWatch {
  private states: Map<string, string>
  private marks: World['marks']
  private told: number

  /** It tells of all that happens from now on. */
  constructor(private readonly world: World) {
    this.states = new Map(world.state.npcs.map(({ authored, brain }) => [authored.id, stateNameOf(brain)]))
    this.marks = world.marks
    this.told = world.marks.length
  }

  /** What has happened since it was last asked, which must be before each tick and after it. */
  take(): GameEvent[] {
    const { marks, state } = this.world
    const { tick } = state
    const fresh = marks.slice(marks === this.marks ? this.told : 0)
    const events = fresh.map(({ detail: _detail, ...mark }) => mark as GameEvent)
    ;[this.marks, this.told] = [marks, marks.length]
    for (const { authored, brain } of state.npcs) {
      const [npcId, to] = [authored.id, stateNameOf(brain)]
      const from = this.states.get(npcId)
      if (from === to) continue
      this.states.set(npcId, to)
      if (from === undefined) events.push({ tick, type: 'spawned', npcId })
      else events.push({ tick, type: 'stateChanged', npcId, from, to })
      if (brain.state === 'down') events.push({ tick, type: 'died', npcId })
    }
    for (const npcId of this.states.size > state.npcs.length ? this.states.keys() : []) {
      if (state.npcs.some(({ authored }) => authored.id === npcId)) continue
      this.states.delete(npcId)
      events.push({ tick, type: 'removed', npcId })
    }
    return events
  }
}
