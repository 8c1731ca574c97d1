import type { Property } from '../../../model/schema'
import { foldName, type PropertyBag } from './properties'
import type { Reading } from './reading'

// The properties by which games say that a tile, an object or a layer is in the way.

const BLOCKS =
  /^(is|has|can|ge)?(collides?|collisions?|collidable|collideable|collider|solid|block(s|ed|ing)?(movement|player|walk)?|wall|obstacle|impassable|unwalkable|nowalk|碰撞|障碍)$/
const PASSES = /^(is|can)?(walk|walkable|passable|pass|traversable|nocolli(de|sion)|可通行)$/
const FIRST_EDITION = { blocks: /^(collides?|collision|collidable|solid|blocked)$/, passes: /^(walkable|passable)$/ }

/** Many games only look whether the property is there, so an empty one is true. */
export function truthOf({ value }: Property): boolean | undefined {
  const text = String(value).trim().toLowerCase()
  if (['true', '1', 'yes', 't', 'y', ''].includes(text)) return true
  return ['false', '0', 'no', 'f', 'n', 'none'].includes(text) ? false : undefined
}

function verdictOf(property: Property, isFirstEdition: boolean): boolean | undefined {
  const [name, truth] = [foldName(property.name), truthOf(property)]
  if (truth === undefined || (isFirstEdition && !/^(true|false|1|0)$/i.test(String(property.value).trim()))) return
  const { blocks, passes } = isFirstEdition ? FIRST_EDITION : { blocks: BLOCKS, passes: PASSES }
  // BrowserQuest and its descendants write a bare `c`.
  if (blocks.test(name) || (name === 'c' && property.value === '')) return truth
  return passes.test(name) ? !truth : undefined
}

/** Whether the properties say that their holder blocks. One that says so outweighs any that says it does not. */
export function blocksIn(properties: Property[], { isFirstEdition }: Reading): boolean | undefined {
  const verdicts = properties.map((property) => verdictOf(property, isFirstEdition))
  return verdicts.includes(true) || (verdicts.includes(false) ? false : undefined)
}

/** As `blocksIn`, and takes those properties out of the bag. */
export function takeBlocks(bag: PropertyBag, reading: Reading): boolean | undefined {
  return blocksIn(
    bag.takeWhere((property) => verdictOf(property, reading.isFirstEdition) !== undefined),
    reading,
  )
}
