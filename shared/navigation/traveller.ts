import { profileOf, type Level } from '../model/level'
import type { Profile } from '../model/schema'

/** The abilities that someone has been granted in play, as true, or has had taken, as false. */
export type AbilityChanges = ReadonlyMap<string, boolean>
export const NO_CHANGES: AbilityChanges = new Map()

/** Someone who moves by a profile, which is the default one if null. */
export interface Equipped {
  profileId: string | null
  abilities: AbilityChanges
}

/** Whom a route is for. A profile's id alone stands for anyone who has just that profile's abilities. */
export type Traveller = Equipped | Equipped['profileId']

export const equipped = (traveller: Traveller): Equipped =>
  typeof traveller === 'object' && traveller ? traveller : { profileId: traveller, abilities: NO_CHANGES }

/** The profile, with the abilities that the traveller has now. */
export function profileFor(level: Level, traveller: Traveller): Profile {
  if (typeof traveller !== 'object' || !traveller) return profileOf(level, traveller)
  const [profile, changes] = [profileOf(level, traveller.profileId), traveller.abilities]
  if (changes.size === 0) return profile
  const all = [...new Set([...profile.abilities, ...changes.keys()])]
  return { ...profile, abilities: all.filter((ability) => changes.get(ability) ?? true) }
}
