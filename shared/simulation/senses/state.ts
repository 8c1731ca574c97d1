import type { Point } from '../../grid/cell'

/** A place that an NPC has reason to look at. */
export type Clue = Readonly<Point & { tick: number; ticksLeft: number }>

/** What an NPC knows of one player. */
export interface Contact {
  seesPlayer: boolean
  suspicionTicks: number
  lastKnown: Clue | null
  /** The tick on which it last saw them itself. */
  seenAt: number
  /** The tick of the latest sighting that it has heard of, so that alerts do not echo. */
  newestSighting: number
  /** It knows that they are in the hiding place where they are. */
  sawHide: boolean
  /** It has given up on them, and takes no notice while they stay about this place, until this tick. */
  ignores: Readonly<Point & { until: number }> | null
}

/** What an NPC perceives and remembers. Its own contact is that with its target. */
export interface Senses extends Contact {
  /** The number of the player that it attends to. */
  target: number
  /** By number, the players who are not its target. */
  others: ReadonlyMap<number, Readonly<Contact>>
  noise: Clue | null
  /** Where it was last hurt from. */
  hurt: Clue | null
  /** Where it half saw someone. */
  glimpse: Clue | null
  /** The clue on which one of its conditions last held, which Investigate takes up. */
  lead: Clue | null
}

/** A tick before any that a grace could reach back to. */
export const NEVER = -1e9

export const NO_CONTACT: Readonly<Contact> = {
  seesPlayer: false,
  suspicionTicks: 0,
  lastKnown: null,
  seenAt: NEVER,
  newestSighting: -1,
  sawHide: false,
  ignores: null,
}

// An object that begins with a spread gets a shape of its own in V8, which makes every read of it slow.
export const newSenses = (): Senses => ({
  target: 1,
  ...NO_CONTACT,
  others: new Map(),
  noise: null,
  hurt: null,
  glimpse: null,
  lead: null,
})

export const contactWith = (senses: Senses, player: number): Readonly<Contact> =>
  player === senses.target ? senses : (senses.others.get(player) ?? NO_CONTACT)

export function copyOfContact({
  seesPlayer,
  suspicionTicks,
  lastKnown,
  seenAt,
  newestSighting,
  sawHide,
  ignores,
}: Contact): Contact {
  return { seesPlayer, suspicionTicks, lastKnown, seenAt, newestSighting, sawHide, ignores }
}

export function changeContact(senses: Senses, player: number, changes: Partial<Contact>): void {
  if (player === senses.target) Object.assign(senses, changes)
  else senses.others = new Map(senses.others).set(player, { ...contactWith(senses, player), ...changes })
}

export function forgetClues(senses: Senses): void {
  senses.lastKnown = senses.noise = senses.hurt = senses.glimpse = senses.lead = null
}
