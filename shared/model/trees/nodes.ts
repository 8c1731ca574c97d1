import { LIMITS } from '../limits'
import type { ParamValue, TreeNode } from '../schema'

export type ParamSpec =
  | { type: 'number'; default: number; min: number; max: number; whole?: boolean }
  | { type: 'boolean'; default: boolean }
  | { type: 'choice'; default: string; choices: readonly string[] }
  /** The id of an item of the level; empty for none. */
  | { type: 'reference'; default: ''; table: 'profiles' | 'zones'; required: boolean }

export interface NodeSpec {
  /** A composite has one child or more, a decorator exactly one, and the others none. */
  group: 'composite' | 'decorator' | 'condition' | 'action'
  params: Record<string, ParamSpec>
}

const number = (initial: number, min: number, max: number): ParamSpec => ({
  type: 'number',
  default: initial,
  min,
  max,
})
const count = (initial: number): ParamSpec => ({ type: 'number', default: initial, min: 0, max: 1000, whole: true })
const duration = (initial: number): ParamSpec => number(initial, 0, LIMITS.seconds)
const choice = (...choices: string[]): ParamSpec => ({ type: 'choice', default: choices[0], choices })
const memory: ParamSpec = { type: 'boolean', default: false }
const profile: ParamSpec = { type: 'reference', default: '', table: 'profiles', required: false }
const zone: ParamSpec = { type: 'reference', default: '', table: 'zones', required: true }

/** Every kind of behavior tree node. The editor, the checks and the exports all read this table. */
export const NODE_SPECS = {
  sequence: { group: 'composite', params: { memory } },
  selector: { group: 'composite', params: { memory } },
  // A threshold of 0 means every child.
  parallel: { group: 'composite', params: { successes: count(0), failures: count(1) } },
  invert: { group: 'decorator', params: {} },
  succeed: { group: 'decorator', params: {} },
  fail: { group: 'decorator', params: {} },
  // 0 times means for ever.
  repeat: { group: 'decorator', params: { times: count(0) } },
  retry: { group: 'decorator', params: { times: count(3) } },
  timeout: { group: 'decorator', params: { seconds: duration(5) } },
  cooldown: { group: 'decorator', params: { seconds: duration(5) } },
  seesPlayer: { group: 'condition', params: {} },
  remembersPlayer: { group: 'condition', params: {} },
  heardNoise: { group: 'condition', params: {} },
  smokeNearby: { group: 'condition', params: { cells: number(3, 0, 128) } },
  healthBelow: { group: 'condition', params: { percent: number(30, 0, 100) } },
  distanceToPlayer: { group: 'condition', params: { is: choice('within', 'beyond'), cells: number(5, 0, 4096) } },
  inCover: { group: 'condition', params: {} },
  inZone: { group: 'condition', params: { zone, who: choice('self', 'player') } },
  chance: { group: 'condition', params: { percent: number(50, 0, 100) } },
  patrol: { group: 'action', params: { profile } },
  chase: { group: 'action', params: { profile } },
  retreat: { group: 'action', params: { from: choice('player', 'smoke'), profile } },
  investigate: { group: 'action', params: { seconds: duration(2), profile } },
  moveTo: { group: 'action', params: { zone, profile } },
  lookAround: { group: 'action', params: { seconds: duration(2) } },
  wait: { group: 'action', params: { seconds: duration(1) } },
  heal: { group: 'action', params: { percent: number(60, 0, 100), perSecond: number(10, 0.1, 1000) } },
  alert: { group: 'action', params: { cells: number(10, 0, 4096) } },
} as const satisfies Record<string, NodeSpec>

export type NodeType = keyof typeof NODE_SPECS

export const specOf = (type: string): NodeSpec | undefined =>
  Object.hasOwn(NODE_SPECS, type) ? NODE_SPECS[type as NodeType] : undefined

/** A node's parameters, with the default for each that is absent. */
export function paramsOf(node: TreeNode): Record<string, ParamValue> {
  const specs = Object.entries(specOf(node.type)?.params ?? {})
  return Object.fromEntries(specs.map(([name, spec]) => [name, node.params[name] ?? spec.default]))
}

export const treeDepth = (node: TreeNode): number =>
  1 + node.children.reduce((deepest, child) => Math.max(deepest, treeDepth(child)), 0)
