import { clamp } from '../../grid/cell'
import { message, type Message } from '../../text/message'
import { ownActionOf } from '../brain/state'
import type { Mark } from '../frame'
import { contactWith } from '../senses/state'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'
import { describeDecision, describeMark } from './decisions'
import type { LogEntry, LogFilter, LogPage } from './types'
import type { WatchedRun } from './watched-run'
import type { Testimony } from './witness'
import { quoted } from './wording'

/** Past this many, the oldest quarter is dropped, so that its memory is bounded. */
const MOST_ENTRIES = 20_000
const PAGE = 200

/** From this tick on, an NPC's word of a player that it did not get by sight came from this source. */
interface Source {
  tick: number
  key: string
  text: Message
}

/** The log of a run: each decision and effect with its reason, and who told whom. */
export class Journal {
  private entries: LogEntry[] = []
  private lastEdit: LogEntry | null = null
  /** By NPC and player. */
  private readonly sources = new Map<string, Source[]>()

  /** Takes in the tick that has just been run. Gives the marks that it adds to the timeline. */
  record(world: World, { runs, setbacks }: Testimony): Mark[] {
    const [{ tick }, added] = [world.state, [] as LogEntry[]]
    // In the order of a tick: what was sensed, what the trees made of it, and then the effects.
    const isSensed = ({ type }: Mark): boolean => type === 'seen'
    for (const mark of world.marks) if (isSensed(mark)) added.push(this.entryOf(world, mark))
    added.push(...this.recordSources(world, runs))
    for (const run of runs) {
      if (run.entries) added.push(...run.entries)
      const { npc, formerAction, formerState } = run
      const { action, state, tree } = npc.brain
      if (tick > 0 && action === formerAction && state === formerState) continue
      added.push({
        tick,
        npcId: npc.authored.id,
        kind: 'decision',
        state: { state, ownId: ownActionOf(npc.brain)?.id },
        node: action < 0 ? undefined : { treeId: tree[action].tree.id, id: tree[action].id },
        // A sequence that broke off has said already why the action before ended.
        sentences: describeDecision(
          world,
          npc,
          run.entries?.some(({ kind }) => kind === 'brokeOff') ? -1 : formerAction,
        ),
      })
    }
    for (const mark of world.marks) {
      // A brush stroke is many edits, and one entry.
      if (isSensed(mark) || (mark.type === 'edit' && this.entries.at(-1) === this.lastEdit)) continue
      added.push(this.entryOf(world, mark))
      if (mark.type === 'edit') this.lastEdit = added[added.length - 1]
    }
    for (const setback of setbacks) added.push({ tick, npcId: null, kind: 'setback', ...setback })
    for (const entry of added) this.entries.push(entry)
    if (this.entries.length > MOST_ENTRIES) this.entries = this.entries.slice(-0.75 * MOST_ENTRIES)
    return added
      .filter(({ kind }) => kind === 'brokeOff')
      .map(({ npcId, sentences }) => ({ tick, type: 'brokeOff', npcId, detail: sentences[0] }))
  }

  /** Notes who told whom on this tick. Gives an entry for each NPC to whom that was news. */
  recordSources(world: World, runs: readonly WatchedRun[]): LogEntry[] {
    const told = runs.filter(({ tellings }) => tellings).flatMap((run) => this.recordTellings(run, world.state.tick))
    for (const mark of world.marks)
      if (mark.type === 'alert' || mark.type === 'lookedInto') this.recordSource(world, mark)
    return told
  }

  discardAfter(tick: number): void {
    for (const list of [this.entries, ...this.sources.values()])
      list.length = list.findLastIndex((each) => each.tick <= tick) + 1
  }

  page({ npcId, withLevel }: LogFilter, tick: number): LogPage {
    const listed = this.entries.filter((entry) =>
      entry.npcId === null ? withLevel : (npcId ?? entry.npcId) === entry.npcId,
    )
    const now = listed.findLastIndex((entry) => entry.tick <= tick) + 1
    // In steps, so that the rows do not shift with every tick.
    const earlier = clamp(Math.floor(now / (PAGE / 4) - 2) * (PAGE / 4), 0, Math.max(0, listed.length - 1))
    const entries = listed.slice(earlier, earlier + PAGE)
    return { entries, earlier, later: listed.length - earlier - entries.length }
  }

  /** The tick of the NPC's nearest decision or broken sequence before this tick, or after it. */
  decisionFrom(npcId: string, tick: number, direction: -1 | 1): number | undefined {
    const fits = (entry: LogEntry): boolean =>
      (entry.tick - tick) * direction > 0 && entry.npcId === npcId && entry.kind !== 'event'
    if (direction < 0) return this.entries.findLast(fits)?.tick
    // From the end, as this is asked after every tick while one is looked for.
    const first = this.entries.findLastIndex((entry) => entry.tick <= tick) + 1
    return this.entries.slice(first).find(fits)?.tick
  }

  /** Who had last told the NPC of a player by this tick. */
  sourceOf({ authored }: NpcState, player: number, tick: number): Message | undefined {
    return this.sources.get(`${authored.id} ${player}`)?.findLast((source) => source.tick <= tick)?.text
  }

  private entryOf(world: World, mark: Mark): LogEntry {
    const { tick, npcId, player } = mark
    return { tick, npcId, player, kind: 'event', sentences: describeMark(world, mark) }
  }

  /** False if that was its source already. */
  private setSource({ authored }: NpcState, player: number, tick: number, text: Message): boolean {
    const [list, key] = [this.sources.get(`${authored.id} ${player}`) ?? [], JSON.stringify(text)]
    if (list.at(-1)?.key === key) return false
    this.sources.set(`${authored.id} ${player}`, list)
    if (list.push({ tick, key, text }) > PAGE) list.shift()
    return true
  }

  private recordTellings({ npc, tellings = [] }: WatchedRun, tick: number): LogEntry[] {
    const text = message('knows.toldBy', { name: quoted(npc.authored.name) })
    const sentences = [message('log.told', { name: npc.authored.name })]
    return tellings
      .filter(({ listener, player, isNews }) => this.setSource(listener, player, tick, text) || isNews)
      .map(({ listener }) => ({ tick, npcId: listener.authored.id, kind: 'event', sentences }))
  }

  private recordSource({ state }: World, { type, npcId, subject, tick }: Mark): void {
    const npc = state.npcs.find(({ authored }) => authored.id === npcId)
    const by = state.influences.get(`npcs ${npcId}`)?.by
    const text =
      type === 'alert'
        ? message('knows.toldBy', { name: by ? quoted(by) : message('influence.player') })
        : message('knows.foundIn', { name: subject?.name ?? '' })
    for (const { number } of state.players)
      if (npc && contactWith(npc.senses, number).newestSighting === tick) this.setSource(npc, number, tick, text)
  }
}
