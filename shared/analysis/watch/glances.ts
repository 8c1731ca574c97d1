import { cosDegrees, sinDegrees } from '../../grid/angles'
import { clamp, type Point } from '../../grid/cell'
import type { Recording } from './recording'

/** A glance is what one NPC may see during one block of ticks. A block's ticks fit the bits of a small integer. */
export const BLOCK = 16
const LEAST_TILE = 4
/** Above any rounding of a place on the largest map to single precision. */
const SLACK = 0.01
/** The places in a glance's record: one of its poses, how far the others lie from that, and its NPC's senses. */
const [X, Y, AHEAD_X, AHEAD_Y, DRIFT, SWING, HALF_COSINE, NEAR, FAR, SIZE] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]

/** Finds the few glances that can take in a place. Each is numbered `block * npcs + npc`. */
export class Glances {
  /** In cells. It grows with the cones, so that a glance is listed under few tiles. */
  private readonly tile: number
  private readonly columns: number
  private readonly tiles: (number[] | undefined)[]
  private readonly records: Float32Array

  constructor(
    private readonly recording: Recording,
    private readonly senseRanges: readonly number[],
  ) {
    const { level, npcs, length } = recording
    const squares = npcs.reduce((sum, { sightRange }, npc) => sum + Math.max(sightRange, senseRanges[npc]) ** 2, 0)
    this.tile = Math.max(LEAST_TILE, Math.round(Math.sqrt(squares / (npcs.length || 1)) / 2))
    this.columns = Math.ceil(level.width / this.tile)
    this.tiles = new Array<undefined>(this.columns * Math.ceil(level.height / this.tile)).fill(undefined)
    this.records = new Float32Array(SIZE * npcs.length * Math.ceil(length / BLOCK))
    for (let block = 0; block * BLOCK < length; block++) npcs.forEach((_, npc) => this.file(block, npc))
  }

  /** Those that touch the place's tile, in order. */
  near({ x, y }: Point): number[] | undefined {
    return this.tiles[Math.floor(y / this.tile) * this.columns + Math.floor(x / this.tile)]
  }

  /** False only if the place is out of range or out of the cone on every tick of the glance. */
  mayHold(glance: number, { x, y }: Point): boolean {
    const { records } = this
    const at = SIZE * glance
    const dx = x - records[at + X]
    const dy = y - records[at + Y]
    const gap = Math.sqrt(dx * dx + dy * dy)
    const drift = records[at + DRIFT]
    if (gap - drift <= records[at + NEAR]) return true
    if (gap - drift > records[at + FAR]) return false
    const depth = dx * records[at + AHEAD_X] + dy * records[at + AHEAD_Y] - gap * records[at + HALF_COSINE]
    return depth + 2 * drift + gap * records[at + SWING] >= 0
  }

  /** Lists a glance under each tile that the box around its cones touches. */
  private file(block: number, npc: number): void {
    const { x, y, aheadX, aheadY, length, npcs, level } = this.recording
    const { sightRange, sightAngle, nearRange } = npcs[npc]
    const [cosine, sine] = [cosDegrees(sightAngle / 2), sinDegrees(sightAngle / 2)]
    const near = Math.max(this.senseRanges[npc], nearRange)
    // How far the cone reaches along an axis, from the parts of the facing along and across that axis.
    const reach = (along: number, across: number): number =>
      SLACK + Math.max(near, sightRange * (along >= cosine ? 1 : along * cosine + Math.abs(across) * sine))
    const poses: number[] = []
    const end = npc * length + Math.min(length, (block + 1) * BLOCK)
    for (let at = npc * length + block * BLOCK; at < end; at++) if (!Number.isNaN(x[at])) poses.push(at)
    if (poses.length === 0) return
    const middle = poses[poses.length >> 1]
    let [left, top, right, bottom, drift, swing] = [Infinity, Infinity, -Infinity, -Infinity, 0, 0]
    for (const at of poses) {
      left = Math.min(left, x[at] - reach(-aheadX[at], aheadY[at]))
      right = Math.max(right, x[at] + reach(aheadX[at], aheadY[at]))
      top = Math.min(top, y[at] - reach(-aheadY[at], aheadX[at]))
      bottom = Math.max(bottom, y[at] + reach(aheadY[at], aheadX[at]))
      drift = Math.max(drift, (x[at] - x[middle]) ** 2 + (y[at] - y[middle]) ** 2)
      swing = Math.max(swing, (aheadX[at] - aheadX[middle]) ** 2 + (aheadY[at] - aheadY[middle]) ** 2)
    }
    const glance = block * npcs.length + npc
    const pose = [x[middle], y[middle], aheadX[middle], aheadY[middle]]
    this.records.set([...pose, Math.sqrt(drift) + SLACK, Math.sqrt(swing), cosine, near, sightRange], SIZE * glance)
    const tileOf = (value: number, side: number): number => Math.floor(clamp(value, 0, side - 1) / this.tile)
    for (let row = tileOf(top, level.height); row <= tileOf(bottom, level.height); row++) {
      for (let column = tileOf(left, level.width); column <= tileOf(right, level.width); column++)
        (this.tiles[row * this.columns + column] ??= []).push(glance)
    }
  }
}
