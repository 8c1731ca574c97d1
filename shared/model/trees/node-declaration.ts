import type { Fields } from '../fields/field'

/** How a state is drawn, on the map and in every panel. */
export interface StateStyle {
  color: string
  /** Backs the colour for those who cannot tell it apart. */
  dash: number[]
  glyph: string
}

/** What the rest of Picket needs to know of an NPC that is in a state. */
export interface StateDeclaration extends StateStyle {
  /** It walks up to the player, where others keep clear, and can catch them. */
  closesOnPlayer?: boolean
  /** It is acting on what it remembers, which therefore does not fade. */
  keepsClues?: boolean
  /** Nothing has disturbed it. */
  isCalm?: boolean
}

interface Declared {
  params: Fields
  /** It came after version 1 of the exports, whose runtimes do not know it. */
  isNew?: boolean
}

export interface ActionDeclaration extends Declared {
  group: 'action'
  /** An action is a state of the same name while it runs. Null for one that takes no time. */
  state: StateDeclaration | null
  moves?: boolean
  /** It never succeeds or fails. */
  neverEnds?: boolean
  /** It is of little use without a cover point. */
  takesCover?: boolean
  /** It changes what other NPCs know. */
  tellsOthers?: boolean
}

/** A composite has one child or more, a decorator exactly one, and the others none. A subtree runs another tree. */
export type NodeDeclaration =
  ActionDeclaration | (Declared & { group: 'composite' | 'decorator' | 'subtree' | 'condition' })
export type NodeGroup = NodeDeclaration['group']
