/** A claim to the right of way. The oldest goes first, and of two as old, that of the NPC with the smaller id. */
export type Claim = Readonly<{
  /** The tick from which it counts. */
  since: number
  /** The claimant's place in the order of ids. */
  npcIndex: number
  /** How many NPCs have passed it on, each making way for the one before. It is 0 for the claimant's own. */
  handedOn: number
}>

/** Negative when `a` was made first, however far either has been passed on. Null is no claim, and comes last. */
export function compareClaims(a: Claim | null, b: Claim | null): number {
  if (!a || !b) return Number(!a) - Number(!b)
  return a.since - b.since || a.npcIndex - b.npcIndex
}

/** As `compareClaims`, but of two who hold the same claim, the one nearer to the claimant is more urgent. */
export const compareUrgency = (a: Claim | null, b: Claim | null): number =>
  compareClaims(a, b) || (a && b ? a.handedOn - b.handedOn : 0)
