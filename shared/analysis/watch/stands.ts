import type { Point } from '../../grid/cell'
import { BEAM, Beams, type Verdict } from './beam'
import type { Recording } from './recording'

/** Stands to a cell's side. Smaller ones leave fewer lines in doubt, and each serves fewer poses. */
const SPLIT = 2

/**
 * A patrol comes through the same places lap after lap. So an NPC's poses are gathered by where it stands, and whether
 * walls hide a place from a stand is worked out once for them all.
 */
export class Stands {
  /** For each pose of the recording. */
  readonly standOf: Int32Array
  /** For each pose, how many of the next have the same stand, up to 255. They are less than a cell from it. */
  readonly stays: Uint8Array
  /** The left, top, right and bottom of each stand's poses. */
  private readonly boxes: Float64Array
  /** For each stand, its verdict on a place, plus `asked` as it was for that place. */
  private readonly verdicts: Float64Array
  private readonly beams: Beams[]
  private asked = 0

  constructor(private readonly recording: Recording) {
    const { x, y, npcs, length, sights, level } = recording
    const boxes: number[] = []
    this.standOf = new Int32Array(x.length)
    for (let npc = 0; npc < npcs.length; npc++) {
      const known = new Map<number, number>()
      for (let tick = 0, at = npc * length; tick < length; tick++, at++) {
        if (sights[tick] !== sights[tick - 1]) known.clear()
        const key = Math.floor(y[at] * SPLIT) * level.width * SPLIT + Math.floor(x[at] * SPLIT)
        if (!known.has(key)) known.set(key, boxes.push(x[at], y[at], x[at], y[at]) / 4 - 1)
        const box = 4 * (this.standOf[at] = known.get(key) ?? 0)
        boxes[box] = Math.min(boxes[box], x[at])
        boxes[box + 1] = Math.min(boxes[box + 1], y[at])
        boxes[box + 2] = Math.max(boxes[box + 2], x[at])
        boxes[box + 3] = Math.max(boxes[box + 3], y[at])
      }
    }
    this.stays = new Uint8Array(x.length)
    for (let at = x.length - 2; at >= 0; at--)
      if (this.standOf[at] === this.standOf[at + 1]) this.stays[at] = Math.min(255, this.stays[at + 1] + 1)
    this.boxes = Float64Array.from(boxes)
    this.verdicts = new Float64Array(boxes.length / 4)
    this.beams = npcs.map(() => new Beams())
  }

  /** Call before asking about another place. */
  forget(): void {
    this.asked += 4
  }

  isKnownBlocked(stand: number): boolean {
    return this.verdicts[stand] === this.asked + BEAM.blocked
  }

  verdict(npc: number, tick: number, place: Point): Verdict {
    const stand = this.standOf[npc * this.recording.length + tick]
    if (this.verdicts[stand] < this.asked)
      this.verdicts[stand] =
        this.asked + this.beams[npc].verdict(this.recording.sights[tick], place, this.boxes, 4 * stand)
    return (this.verdicts[stand] - this.asked) as Verdict
  }
}
