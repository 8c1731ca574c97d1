import type { Level } from '@shared/model/level'
import type { StateStyle } from '@shared/model/trees/node-declaration'
import { STATES, type NpcStateKind } from '@shared/model/trees/states'
import { t } from '../session/language'

export interface ShownState {
  state: NpcStateKind
  ownId?: string | null
}

/** An own action has the colour and the name that the designer gave it. */
export function styleOf({ ownNodes }: Level, { state, ownId }: ShownState): StateStyle {
  const own = ownId ? ownNodes.get(ownId) : undefined
  return own ? { ...STATES[state], color: own.color } : STATES[state]
}

export const stateLabel = ({ ownNodes }: Level, { state, ownId }: ShownState): string =>
  ownNodes.get(ownId ?? '')?.name ?? t(`state.${state}`)
