import { seedFor } from '../world/random'
import type { Writer } from './codec'

const bits = new DataView(new ArrayBuffer(8))

/** 64 bits that stand for all that has been written to it. */
export class Digest implements Writer {
  private low = 0
  private high = 0

  whole(value: number): void {
    this.low = Math.imul(this.low ^ value, 0x9e3779b1) ^ (this.high >>> 15)
    this.high = (Math.imul(this.high ^ this.low, 0x85ebca77) + 1) ^ (this.low >>> 13)
  }

  real(value: number): void {
    // No rule tells -0 from 0, and engines differ in which their minimum gives.
    bits.setFloat64(0, value + 0)
    this.whole(bits.getInt32(0))
    this.whole(bits.getInt32(4))
  }

  text(value: string): void {
    this.whole(seedFor(1, value))
  }

  toString(): string {
    return [this.low, this.high].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('')
  }
}
