import { toSeconds, toTicks } from '../../behavior/ticks'
import { ownNode } from '../../model/definitions/own-node'
import { valuesIn } from '../../model/fields/field'
import { BLANK_VALUES, type Operand } from '../../model/fields/operand'
import { message } from '../../text/message'
import { causeOf, holds, numberOf, valueOf } from '../reactions/values'
import { draw } from '../world/random'
import type { Cause, NpcState, OwnLeaf } from '../world/state'
import type { World } from '../world/world'
import type { Action, Condition } from './leaf'

// The stand-ins of the game's own nodes. A node that has lost its definition is broken, and never gets here.

/** With the value of each parameter. One that is bound to nothing, or to another type, has its default. */
export function causeOfNode(world: World, npc: NpcState, { own, params }: OwnLeaf): Cause {
  const cause = causeOf(npc, own?.name)
  const values = (own?.parameters ?? []).map(({ name, type, value }) => {
    const operands = [valuesIn(params)[name] as Operand, value, BLANK_VALUES[type]]
    return [name, operands.map((operand) => valueOf(world, cause, operand, type)).find((each) => each !== undefined)]
  })
  return { ...cause, parameters: Object.fromEntries(values) }
}

export const ownAction: Action<'ownAction', { endsAt: number }> = {
  memory: { endsAt: 0 },
  tick(world, npc, node, memory, isStart) {
    const [{ own }, { tick }] = [node, world.state]
    if (!own) return 'failure'
    const answer = world.ownCode?.answer(npc, node, isStart)
    if (answer) return answer
    if (isStart) {
      const seconds = numberOf(world, causeOfNode(world, npc, node), own.seconds, ownNode.fields.seconds)
      memory.endsAt = tick + toTicks(seconds ?? 0)
    }
    if (tick < memory.endsAt) return 'running'
    world.raise(own.effects, causeOfNode(world, npc, node))
    return own.result
  },
  halt: (world, npc, node) => world.ownCode?.halt?.(npc, node),
  explain: ({ state }, _npc, _node, { endsAt }) =>
    endsAt > state.tick ? message('outcome.standIn', { seconds: toSeconds(endsAt - state.tick).toFixed(1) }) : null,
}

export const ownCondition: Condition<'ownCondition'> = {
  memory: null,
  holds(world, npc, node) {
    const { own } = node
    const answer = world.ownCode?.answer(npc, node, true)
    if (answer) return answer === 'success'
    if (own?.answer === 'comparison') return holds(world, causeOfNode(world, npc, node), own.comparison)
    if (own?.answer !== 'chance') return own?.answer === 'always'
    return draw(npc) * 100 < (numberOf(world, causeOfNode(world, npc, node), own.percent, ownNode.fields.percent) ?? 0)
  },
  reason: (_world, _npc, { own }) => message('reason.own', { name: own?.name ?? '' }),
}
