import type { Memory } from '../../behavior/tree-state'
import { alert } from './actions/alert'
import { chase } from './actions/chase'
import { heal } from './actions/heal'
import { investigate } from './actions/investigate'
import { lookAround } from './actions/look-around'
import { moveTo } from './actions/move-to'
import { patrol } from './actions/patrol'
import { retreat } from './actions/retreat'
import { wait } from './actions/wait'
import { chance } from './conditions/chance'
import { distanceToPlayer } from './conditions/distance-to-player'
import { healthBelow } from './conditions/health-below'
import { heardNoise } from './conditions/heard-noise'
import { inCover } from './conditions/in-cover'
import { inZone } from './conditions/in-zone'
import { remembersPlayer } from './conditions/remembers-player'
import { seesPlayer } from './conditions/sees-player'
import { smokeNearby } from './conditions/smoke-nearby'
import type { Action, ActionType, Condition, ConditionType } from './leaf'
import { setVariable } from './actions/set-variable'
import { useProp } from './actions/use-prop'
import { compare } from './conditions/compare'
import { ownAction, ownCondition } from './own'
import { attack } from './actions/attack'
import { follow } from './actions/follow'
import { giveUp } from './actions/give-up'
import { search } from './actions/search'
import { takePosition } from './actions/take-position'
import { canReach } from './conditions/can-reach'
import { seesBody } from './conditions/sees-body'
import { suspicious } from './conditions/suspicious'
import { wasHurt } from './conditions/was-hurt'

// One for each that `model/trees/nodes.ts` declares.

export const CONDITIONS: { [Type in ConditionType]: Condition<Type, Memory> } = {
  chance,
  compare,
  suspicious,
  wasHurt,
  seesBody,
  canReach,
  ownCondition,
  distanceToPlayer,
  healthBelow,
  heardNoise,
  inCover,
  inZone,
  remembersPlayer,
  seesPlayer,
  smokeNearby,
}

export const ACTIONS: { [Type in ActionType]: Action<Type, Memory> } = {
  alert,
  chase,
  heal,
  investigate,
  lookAround,
  moveTo,
  patrol,
  retreat,
  wait,
  useProp,
  attack,
  follow,
  giveUp,
  search,
  takePosition,
  setVariable,
  ownAction,
}
