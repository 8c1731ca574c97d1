import type { Size } from '../grid/cell'
import { InputError } from '../text/input-error'
import { OBJECT_TABLES, type Level } from './level'
import { LIMITS } from './limits'
import { treeDepth } from './trees/tree'
import { message } from '../text/message'

export const COUNTED_DEFINITIONS = ['variables', 'ownNodes', 'propTypes', 'placeChoices'] as const

export function checkSize({ width, height }: Size): void {
  const fits = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= LIMITS.side
  if (!fits(width) || !fits(height)) throw new InputError('limit.side', { width, height, limit: LIMITS.side })
}

export function checkByteCount(bytes: number): void {
  if (bytes > LIMITS.megabytes * 1024 * 1024) throw new InputError('limit.bytes', { limit: LIMITS.megabytes })
}

export function checkTreeDepth({ trees }: Pick<Level, 'trees'>): void {
  for (const { name, root } of trees.values()) {
    if (treeDepth(root) > LIMITS.treeDepth) throw new InputError('limit.treeDepth', { name, limit: LIMITS.treeDepth })
  }
}

/** Loading and editing both end with this, so that whatever the editor makes it can open again. */
export function checkLimits(level: Level): void {
  checkSize(level)
  if (level.layers.size > LIMITS.layers) throw new InputError('limit.layers', { limit: LIMITS.layers })
  if (level.terrains.size > LIMITS.terrains) throw new InputError('limit.terrains', { limit: LIMITS.terrains })
  const objects = OBJECT_TABLES.reduce((sum, table) => sum + level[table].size, 0)
  if (objects > LIMITS.objects) throw new InputError('limit.objects', { limit: LIMITS.objects })
  if (level.lamps.size > LIMITS.lamps) throw new InputError('limit.lamps', { limit: LIMITS.lamps })
  for (const table of COUNTED_DEFINITIONS) {
    if (level[table].size <= LIMITS.definitions) continue
    throw new InputError('limit.definitions', { things: message(`table.${table}`), limit: LIMITS.definitions })
  }
  checkTreeDepth(level)
}
