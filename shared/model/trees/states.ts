import type { StateDeclaration } from './node-declaration'
import { actionOf, NODE_TYPES, NODES, type NodeTypeWith } from './nodes'

type ActionState = NodeTypeWith<{ state: StateDeclaration }>

/** The action that an NPC is running; `idle` when none is, `down` at no health, and `reserve` until it is woken. */
export type NpcStateKind = 'idle' | ActionState | 'down' | 'reserve'

const isActionState = (type: string): type is ActionState => Boolean(actionOf(type)?.state)

const actionStates = NODE_TYPES.filter(isActionState).map((type) => [type, NODES[type].state] as const)

export const STATES: Record<NpcStateKind, StateDeclaration> = {
  idle: { color: '#c3c9d4', dash: [], glyph: '', isCalm: true },
  ...(Object.fromEntries(actionStates) as Record<ActionState, StateDeclaration>),
  down: { color: '#7c828e', dash: [], glyph: '×' },
  reserve: { color: '#8a93a6', dash: [], glyph: 'z', isCalm: true },
}

export const NPC_STATES = Object.keys(STATES) as NpcStateKind[]
