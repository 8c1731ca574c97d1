import { cosDegrees } from '../../grid/angles'
import { cellAt, centreOf, type Point } from '../../grid/cell'
import { canSee, hasLineOfSight, isScreened } from '../../perception/sight'
import { LOW_WALL } from '../../perception/sight-grid'
import { BEAM } from './beam'
import { BLOCK, Glances } from './glances'
import type { Recording } from './recording'
import { extend, NO_SPANS, type Spans } from './spans'
import { Stands } from './stands'
import { touchRange } from '../../simulation/movement/bodies'

const MOST_REMEMBERED = 100_000
/** Within this of a cone's edge the quick tests give way to `canSee`, which is the rule. */
const SLACK = 1e-3

/** Answers who sees a place and when, looking only at the NPCs whose cones come near it at that time. */
export class Lookout {
  private readonly glances: Glances
  private readonly standingSpans = new Map<number, Spans>()
  private readonly senseRanges: number[]
  private readonly halfCosines: number[]
  private readonly stands: Stands
  private readonly pose = { x: 0.5, y: 0.5, facing: 0.5 }

  /** `senseRanges` gives the distance, by NPC, within which it counts as seeing all round and through walls, as it does within touch. */
  constructor(
    readonly recording: Recording,
    senseRanges: readonly number[] = [],
  ) {
    const { level, npcs } = recording
    this.senseRanges = npcs.map((npc, index) => Math.max(senseRanges[index] ?? 0, touchRange(level, npc)))
    this.glances = new Glances(recording, this.senseRanges)
    this.stands = new Stands(recording)
    this.halfCosines = npcs.map((npc) => cosDegrees(npc.sightAngle / 2))
  }

  /** When anyone sees a player here. `onWatcher` hears of each NPC that does, with the first tick of each glance. */
  spansAt(place: Point, crouching: boolean, onWatcher?: (npc: number, tick: number) => void): Spans {
    const glances = this.glances.near(place)
    if (!glances) return NO_SPANS
    const count = this.recording.npcs.length
    this.stands.forget()
    const spans: number[] = []
    for (let at = 0; at < glances.length;) {
      const block = Math.floor(glances[at] / count)
      const start = block * BLOCK
      let seen = 0
      for (; at < glances.length && glances[at] < (block + 1) * count; at++) {
        if (!this.glances.mayHold(glances[at], place)) continue
        const npc = glances[at] - block * count
        const bits = this.ticksSeen(npc, start, start + BLOCK - 1, place, crouching)
        if (bits !== 0) onWatcher?.(npc, start + 31 - Math.clz32(bits & -bits))
        seen |= bits
      }
      for (let tick = start; seen !== 0; seen >>= 1, tick++) if (seen & 1) extend(spans, tick, tick)
    }
    return spans
  }

  /** The same for a player who stands at a cell's centre. Coverage and the sneak route share this work. */
  spansOfCell(cell: number, onWatcher?: (npc: number, tick: number) => void): Spans {
    const known = onWatcher ? undefined : this.standingSpans.get(cell)
    if (known) return known
    const spans = this.spansAt(centreOf(cellAt(this.recording.level, cell)), false, onWatcher)
    if (spans !== NO_SPANS && this.standingSpans.size < MOST_REMEMBERED) this.standingSpans.set(cell, spans)
    return spans
  }

  /** The latest of these ticks on which anyone sees a player here, or -1. */
  lastSeen(place: Point, crouching: boolean, first: number, last: number): number {
    const glances = this.glances.near(place)
    if (!glances) return -1
    const count = this.recording.npcs.length
    this.stands.forget()
    const lowest = Math.floor(first / BLOCK) * count
    let at = 0
    for (let high = glances.length; at < high;) {
      const middle = (at + high) >> 1
      if (glances[middle] < lowest) at = middle + 1
      else high = middle
    }
    let latest = -1
    for (; at < glances.length; at++) {
      const start = Math.floor(glances[at] / count) * BLOCK
      if (start > last) break
      if (!this.glances.mayHold(glances[at], place)) continue
      const from = Math.max(first, start)
      const bits = this.ticksSeen(glances[at] % count, from, Math.min(last, start + BLOCK - 1), place, crouching)
      if (bits !== 0) latest = Math.max(latest, from + 31 - Math.clz32(bits))
    }
    return latest
  }

  /** The index of the first NPC that sees a player here on this tick, or -1. */
  watcherAt(place: Point, crouching: boolean, tick: number): number {
    this.stands.forget()
    return this.recording.npcs.findIndex((_, npc) => this.ticksSeen(npc, tick, tick, place, crouching) !== 0)
  }

  /** A bit for each tick, from `first` upward. */
  private ticksSeen(npc: number, first: number, last: number, place: Point, crouching: boolean): number {
    const { x, y, facing, aheadX, aheadY, sights, length, npcs } = this.recording
    const { pose, stands } = this
    const eyes = npcs[npc]
    const sense = this.senseRanges[npc] > 0 ? this.senseRanges[npc] + SLACK : -1
    // Only lamps make the light differ from tick to tick.
    const isSteady = this.recording.level.lamps.size === 0
    let range = eyes.sightRange * sights[0].visibilityAt(place)
    const reach = Math.max((isSteady ? range : eyes.sightRange) + SLACK, sense, eyes.nearRange + SLACK)
    const halfCosine = this.halfCosines[npc]
    let bits = 0
    let traced = -1
    let isClear = false
    for (let tick = first, at = npc * length + first; tick <= last && tick < length; tick++, at++) {
      const dx = place.x - x[at]
      const dy = place.y - y[at]
      const squared = dx * dx + dy * dy
      if (stands.isKnownBlocked(stands.standOf[at]) && squared > (sense + 1) * (sense + 1)) {
        tick += stands.stays[at]
        at += stands.stays[at]
        continue
      }
      if (!(squared <= reach * reach)) continue
      const gap = Math.sqrt(squared)
      if (gap <= sense) {
        bits |= 1 << (tick - first)
        continue
      }
      if (gap <= eyes.nearRange + SLACK) {
        if (canSee(sights[tick], { x: x[at], y: y[at], facing: facing[at] }, eyes, place, crouching))
          bits |= 1 << (tick - first)
        continue
      }
      if (!isSteady) range = eyes.sightRange * sights[tick].visibilityAt(place)
      const depth = Math.min(range - gap, dx * aheadX[at] + dy * aheadY[at] - gap * halfCosine)
      if (depth < -SLACK) continue
      const verdict = stands.verdict(npc, tick, place)
      if (verdict === BEAM.blocked) continue
      const sight = sights[tick]
      if (traced < 0 || pose.x !== x[at] || pose.y !== y[at] || sight !== sights[traced]) {
        pose.x = x[at]
        pose.y = y[at]
        traced = tick
        isClear =
          (verdict === BEAM.clear || hasLineOfSight(sight, pose, place)) &&
          !(crouching && isScreened(sight, place, pose, LOW_WALL))
      }
      pose.facing = facing[at]
      if (isClear && (depth > SLACK || canSee(sight, pose, eyes, place, crouching))) bits |= 1 << (tick - first)
    }
    return bits
  }
}
