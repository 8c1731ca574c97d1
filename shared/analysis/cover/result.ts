import type { CoverPoint } from '../../model/schema'
import { message, type Message } from '../../text/message'
import type { Named } from '../sneak/result'

export const MOST_SUGGESTIONS = 500

export type Spot = Pick<CoverPoint, 'cell' | 'facing' | 'arc'>

export interface CoverSuggestion extends Spot {
  kind: 'corner' | 'lowWall'
  /** The cells that it would protect from, by index. */
  area: Uint32Array
}

export interface Taking {
  npc: Named
  /** Null is the level as it stands. */
  scenario: Named | null
  at: number
}

export interface CoverReport extends Named, Spot {
  /** The cells that it protects from, by index. */
  area: Uint32Array
  /** From 0 to 1; null when it protects from nothing or cannot be approached. */
  exposure: number | null
  /** The first time in each scenario that each NPC gets there. */
  takings: Taking[]
}

export function describeTakings(takings: readonly Taking[]): Message {
  if (takings.length === 0) return message('cover.neverTaken')
  const [{ npc, scenario, at }] = takings
  const first = message(scenario ? 'cover.takenIn' : 'cover.taken', {
    npc: npc.name,
    scenario: scenario?.name ?? '',
    at,
  })
  return takings.length > 1 ? message('analysis.listMore', { listed: first, more: takings.length - 1 }) : first
}
