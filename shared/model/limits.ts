import type { Size } from '../grid/cell'
import { InputError } from '../text/input-error'

export const LIMITS = {
  side: 2048,
  layers: 16,
  terrains: 128,
  objects: 10_000,
  treeDepth: 64,
  megabytes: 256,
  seconds: 3600,
} as const

export function checkSize({ width, height }: Size): void {
  const fits = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= LIMITS.side
  if (!fits(width) || !fits(height)) throw new InputError('limit.side', { width, height, limit: LIMITS.side })
}

export function checkByteCount(bytes: number): void {
  if (bytes > LIMITS.megabytes * 1024 * 1024) throw new InputError('limit.bytes', { limit: LIMITS.megabytes })
}
