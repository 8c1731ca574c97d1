import { describeVariable } from '../../reactions/describe'
import { causeOf, holds } from '../../reactions/values'
import type { Condition } from '../leaf'

export const compare: Condition<'compare'> = {
  memory: null,
  holds: (world, npc, { params }) => holds(world, causeOf(npc), params),
  reason: (world, npc, { params }) =>
    holds(world, causeOf(npc), params) ? describeVariable(world, npc, params.variableId) : null,
}
