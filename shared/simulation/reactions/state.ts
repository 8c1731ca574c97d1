import type { Cell } from '../../grid/cell'
import type { Scalar } from '../../model/fields/operand'
import type { Door } from '../../model/schema'

/** What a variable holds in play. A place is a cell, or null for nowhere. */
export type Value = Scalar | Cell | null

/** Variables that have been set, by id. The others are as they started. */
export type Variables = ReadonlyMap<string, Value>

/** The latest thing that an effect did to an item, for Outcome to tell. */
export type Influence = Readonly<{
  what: 'set' | 'woken' | 'alerted' | 'toldOfBody' | 'granted' | 'taken'
  by: string
  tick: number
  ability?: string
}>

/** What has become of the level's things, by id. Each map is replaced, never altered, and holds only what has changed. */
export interface Reactions {
  doorsOpen: ReadonlyMap<string, boolean>
  doorLocks: ReadonlyMap<string, Door['opensFor']>
  /** The tick on which a door that is being opened opens, or one that closes itself does so. */
  doorsDue: ReadonlyMap<string, number>
  linksEnabled: ReadonlyMap<string, boolean>
  lampsEnabled: ReadonlyMap<string, boolean>
  propsEnabled: ReadonlyMap<string, boolean>
  propUses: ReadonlyMap<string, number>
  /** Of the zones that act only once, those that have: the zone's id, and `onEnter` or `onLeave`. */
  zonesSpent: ReadonlySet<string>
  variables: Variables
  /** By table and id. */
  influences: ReadonlyMap<string, Influence>
}

export const NO_REACTIONS: Reactions = {
  doorsOpen: new Map(),
  doorLocks: new Map(),
  doorsDue: new Map(),
  linksEnabled: new Map(),
  lampsEnabled: new Map(),
  propsEnabled: new Map(),
  propUses: new Map(),
  zonesSpent: new Set(),
  variables: new Map(),
  influences: new Map(),
}

/** A copy with the entry, or with undefined without it. */
export function withEntry<T>(map: ReadonlyMap<string, T>, key: string, value: T | undefined): ReadonlyMap<string, T> {
  if (map.get(key) === value) return map
  const copy = new Map(map)
  if (value === undefined) copy.delete(key)
  else copy.set(key, value)
  return copy
}
