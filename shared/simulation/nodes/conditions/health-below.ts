import { EPSILON } from '../../../grid/cell'
import { message } from '../../../text/message'
import type { Condition } from '../leaf'

const isBelow = (health: number, percent: number): boolean => health < percent - EPSILON

export const healthBelow: Condition<'healthBelow'> = {
  memory: null,
  holds: (_, { health }, { params }) => isBelow(health, params.percent),
  reason: (_, { health }, { params: { percent } }) =>
    isBelow(health, percent) ? message('reason.healthBelow', { health: Math.floor(health), percent }) : null,
}
