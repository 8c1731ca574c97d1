import type { Message } from '../../text/message'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'
import { describeSetback } from './setbacks'
import type { LogEntry } from './types'
import { WatchedRun, type Notes } from './watched-run'

/** What a tick has shown to whoever watched it. */
export interface Testimony {
  runs: WatchedRun[]
  setbacks: Pick<LogEntry, 'player' | 'sentences'>[]
}

/** Watches the trees of a world. It notes every node's reason for one NPC only, so that a crowd stays quick. */
export class Witness {
  private readonly runs: WatchedRun[] = []
  private readonly setbacks: Testimony['setbacks'] = []
  private focusId: string | null = null
  private latest: Notes = []
  /** Those that were last asked for, which playing on or back would write over. */
  private kept: Notes = []
  /** Tick 0 cannot be played again, so on it every NPC is noted. */
  private readonly opening = new Map<string, Notes>()

  /** With `onlyId`, there is no run to come, and nobody else will be asked about. */
  constructor(world: World, onlyId?: string) {
    world.runTree = (npc, leaves) => {
      const { id } = npc.authored
      if (world.state.tick === 0 && (onlyId ?? id) === id) this.opening.set(id, [])
      const notes = world.state.tick === 0 ? this.opening.get(id) : id === this.focusId ? this.latest : undefined
      const run = new WatchedRun(world, npc, leaves, notes)
      this.runs.push(run)
      return run
    }
    world.onSetback = (setback) => {
      const sentences = describeSetback(world, setback)
      const player = 'player' in setback ? setback.player.number : undefined
      if (sentences.length > 0) this.setbacks.push({ player, sentences })
    }
  }

  /** All since this was last called. */
  take(): Testimony {
    return { runs: this.runs.splice(0), setbacks: this.setbacks.splice(0) }
  }

  follow(npcId: string | null): void {
    if (npcId !== this.focusId) this.discardAfter(-1)
    this.focusId = npcId
  }

  discardAfter(tick: number): void {
    const upTo = (notes: Notes): Notes => notes.map((note) => (note && note.tick <= tick ? note : undefined))
    ;[this.latest, this.kept] = [upTo(this.latest), upTo(this.kept)]
  }

  /** Why a node of the NPC that is followed answered as it did on a tick, if that was seen. */
  reasonOf({ authored }: NpcState, index: number, tick: number): Message | undefined {
    const notes = [this.kept[index], this.latest[index], this.opening.get(authored.id)?.[index]]
    const note = notes.find((each) => each?.tick === tick)
    if (note) this.kept[index] = note
    return note?.reason
  }
}
