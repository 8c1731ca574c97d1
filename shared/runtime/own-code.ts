import type { Level } from '../model/level'
import { causeOfNode } from '../simulation/nodes/own'
import type { NpcState, OwnLeaf } from '../simulation/world/state'
import type { World } from '../simulation/world/world'
import { idOfNamed } from './errors'
import type { Action, Game, GameOptions, NodeCall, Npc, Status, Value } from './types'

export type NodeCode = Exclude<Action, (call: NodeCall) => Status>

const STATUSES: unknown[] = ['success', 'failure', 'running']

/** The game's code by the id of its node, with a condition as an action that ends at once. */
export function codeByNode(level: Level, { actions = {}, conditions = {} }: GameOptions): Map<string, NodeCode> {
  const idOf = (name: string, group: string, code: unknown): string => {
    if (typeof code !== 'function') throw new TypeError(`The code of the ${group} “${name}” must be a function.`)
    return idOfNamed(new Map([...level.ownNodes].filter(([, own]) => own.group === group)), name, `own ${group}`)
  }
  const code = new Map<string, NodeCode>()
  for (const [name, given] of Object.entries(actions)) {
    const action = typeof given === 'function' ? { tick: given } : given
    code.set(idOf(name, 'action', action?.tick), {
      halt: (call) => action.halt?.(call),
      tick(call) {
        const status = action.tick(call)
        if (STATUSES.includes(status)) return status
        throw new TypeError(
          `The action “${name}” must give 'success', 'failure' or 'running', and gave ${String(status)}.`,
        )
      },
    })
  }
  for (const [name, holds] of Object.entries(conditions)) {
    code.set(idOf(name, 'condition', holds), {
      tick(call) {
        const answer = holds(call)
        if (typeof answer === 'boolean') return answer ? 'success' : 'failure'
        throw new TypeError(`The condition “${name}” must give true or false, and gave ${String(answer)}.`)
      },
    })
  }
  return code
}

export function callOf(
  game: Game,
  world: World,
  npc: NpcState,
  node: OwnLeaf,
  isStart: boolean,
  view: () => Npc,
): NodeCall {
  const read =
    <T extends Value>(type: string) =>
    (name: string): T => {
      const { parameters = [], name: own } = node.own ?? {}
      if (parameters.some((each) => each.name === name && each.type === type))
        return causeOfNode(world, npc, node).parameters?.[name] as T
      const known = parameters.map((each) => `${each.name} (${each.type})`).join(', ') || 'none'
      throw new Error(`“${own}” has no ${type} parameter “${name}”. It has: ${known}.`)
    }
  return {
    game,
    isStart,
    get npc() {
      return view()
    },
    number: read('number'),
    flag: read('flag'),
    text: read('text'),
    place: read('place'),
  }
}
