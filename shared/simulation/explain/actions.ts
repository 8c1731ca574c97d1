import type { SoundNode } from '../../behavior/flat-tree'
import { toTicks } from '../../behavior/ticks'
import type { Status } from '../../behavior/tree-state'
import { centreOf, distance, EPSILON } from '../../grid/cell'
import type { Binding } from '../../model/fields/operand'
import type { Prop } from '../../model/schema'
import { itemsNamed } from '../../model/tags'
import { message, type Message } from '../../text/message'
import { describeAction } from '../brain/outcome'
import { placeFor, type ActionType } from '../nodes/leaf'
import { choiceOf, describeRefuge, threatOf } from '../places/holding'
import { describeVariable } from '../reactions/describe'
import { refusalOf } from '../reactions/props'
import { causeOf, placeOf } from '../reactions/values'
import { targetOf } from '../senses/senses'
import { isActive, isCamera, type NpcState } from '../world/state'
import type { World } from '../world/world'
import { whyComparisonFails, whyNoBody, whyNoWord } from './conditions'
import { sightOfPlayer } from './sight'
import { apart, cellText, listOf, quoted } from './wording'

const MOST_PROPS_NAMED = 4

function whyNotThere(world: World, npc: NpcState, place: string | Binding): Message {
  const cell = placeOf(world, causeOf(npc), place)
  if (!cell) return message('fails.nowhere')
  return isCamera(npc) ? message('fails.camera') : message('fails.noWay', { cell: cellText(centreOf(cell)) })
}

function whyNotProp(world: World, npc: NpcState, prop: Prop): Message {
  const [refusal, name] = [refusalOf(world, npc, prop), prop.name]
  if (refusal === 'ability') return message('fails.propAbility', { name, ability: prop.ability })
  if (refusal === 'condition')
    return message('fails.propCondition', {
      name,
      why: whyComparisonFails(world, npc, { actor: npc, cell: prop.cell, name }, prop.condition),
    })
  return refusal
    ? message('fails.prop', { name, refusal: message(`refusal.${refusal}`) })
    : message('fails.propCutOff', { name })
}

/** For an action that goes by what its NPC remembers unless it is given a place. */
const whyNoGoal = (world: World, npc: NpcState, node: { params: { place: string | Binding } }): Message | null =>
  placeFor(world, npc, node.params) === null ? message('fails.nowhere') : null

function whoIsTold({ state }: World, npc: NpcState, { params }: SoundNode<'alert'>): Message {
  const others = state.npcs.filter((other) => other !== npc && isActive(other))
  const isNear = (other: NpcState): boolean => distance(npc, other) <= params.cells + EPSILON
  const team = others.filter(({ authored }) => authored.team === npc.authored.team)
  const [count, stranger] = [team.filter(isNear).length, others.find((other) => isNear(other) && !team.includes(other))]
  if (count > 0) return message('done.alert', { count, cells: params.cells })
  if (stranger) return message('done.alertOtherTeam', { name: stranger.authored.name })
  if (team.length === 0) return message('done.alertNoTeam')
  const [cells, limit] = apart(Math.min(...team.map((other) => distance(npc, other))), params.cells)
  return message('done.alertTooFar', { cells, limit })
}

type Why<Type extends ActionType> = (world: World, npc: NpcState, node: SoundNode<Type>) => Message

const timeIsUp: Why<'wait' | 'lookAround'> = (_world, _npc, { params }) =>
  message('done.time', { seconds: params.seconds })
const arrived = (): Message => message('done.arrived')

/** Why each action fails and why it succeeds, of those that it can do. */
const ENDINGS: { [Type in ActionType]: { failure?: Why<Type>; success?: Why<Type> } } = {
  patrol: {},
  wait: { success: timeIsUp },
  lookAround: { success: timeIsUp },
  heal: { success: (_world, _npc, { params }) => message('done.heal', { percent: params.percent }) },
  giveUp: { success: (_world, _npc, { params }) => message('done.giveUp', { seconds: params.seconds }) },
  moveTo: { failure: (world, npc, { params }) => whyNotThere(world, npc, params.zone), success: arrived },
  chase: {
    failure(world, npc, node) {
      if (!targetOf(world, npc)) return message('sight.noPlayer')
      if (npc.senses.ignores && node.params.patience > 0)
        return message('fails.patience', { seconds: node.params.patience })
      return whyNoGoal(world, npc, node) ?? whyNoWord(npc)
    },
  },
  investigate: {
    failure: (world, npc, node) => whyNoGoal(world, npc, node) ?? message('fails.noClue'),
    success: () => message('done.investigate'),
  },
  search: {
    failure: (world, npc, node) => whyNoGoal(world, npc, node) ?? whyNoWord(npc),
    success: (_world, _npc, { params }) => message('done.search', { seconds: params.seconds }),
  },
  retreat: {
    failure(world, npc, { params }) {
      if (params.place !== '') return whyNotThere(world, npc, params.place)
      return message(isCamera(npc) ? 'fails.camera' : 'fails.noSmoke')
    },
    success: arrived,
  },
  takePosition: {
    failure(world, npc, node) {
      const [choice, { lastKnown }] = [choiceOf(world, node), npc.senses]
      if (!choice || isCamera(npc)) return message(choice ? 'fails.camera' : 'fails.noChoice')
      const isStale = lastKnown && threatOf(world, npc, node) === lastKnown && lastKnown.tick <= npc.brain.noShotFor
      return isStale ? message('fails.noNewWord') : message('fails.noPlace', { name: choice.name })
    },
    success: arrived,
  },
  attack: {
    failure(world, npc, { params }) {
      const [player, sight] = [targetOf(world, npc), sightOfPlayer(world, npc)]
      if (!player || !sight.sees) return message('fails.seesPlayer', { why: sight.detail })
      const [cells, limit] = apart(distance(npc, player), params.range)
      return message('fails.within', { cells, limit })
    },
    success: () => message('done.attack'),
  },
  follow: {
    failure: ({ level }, npc, { params: { leader } }) =>
      isCamera(npc)
        ? message('fails.camera')
        : message('fails.noLeader', { name: level.npcs.get(leader)?.name ?? leader }),
  },
  useProp: {
    failure(world, npc, { params }) {
      const props = itemsNamed(world.level, 'props', params.prop).slice(0, MOST_PROPS_NAMED)
      return props.length > 0
        ? listOf(props.map((prop) => whyNotProp(world, npc, prop)))
        : message('fails.noProp', { name: params.prop })
    },
    success({ marks }, { authored }) {
      const used = marks.findLast(({ type, npcId }) => type === 'used' && npcId === authored.id)
      return message('done.useProp', { prop: quoted(used?.subject?.name ?? '') })
    },
  },
  alert: {
    failure: (world, npc, { params }) => (params.about === 'body' ? whyNoBody(world, npc) : whyNoWord(npc)),
    success: whoIsTold,
  },
  setVariable: {
    failure(world, npc, { params }) {
      const found = describeVariable(world, npc, params.variableId)
      return found ? message('fails.otherType', { found }) : message('fails.noVariable')
    },
    success: (world, npc, { params }) => describeVariable(world, npc, params.variableId) ?? message('why.held'),
  },
  ownAction: {
    failure: (_world, _npc, { own }) => message('fails.own', { name: own?.name ?? '' }),
    success: (_world, _npc, { own }) => message('done.own', { name: own?.name ?? '' }),
  },
}

function progressOf<Type extends ActionType>(world: World, npc: NpcState, node: SoundNode<Type>): Message | null {
  const refuge = npc.refuge?.owner === node.index ? describeRefuge(world, npc.refuge) : null
  const { params } = node
  const isTimed = 'seconds' in params && typeof params.seconds === 'number' && toTicks(params.seconds) > 0
  const timed = isTimed ? message('why.takes', { seconds: Number(params.seconds) }) : null
  return refuge ?? describeAction(world, npc, node) ?? timed
}

/** Why an action has just answered as it did: a clause, or for one that runs, a sentence of Outcome. */
export function whyAction<Type extends ActionType>(
  world: World,
  npc: NpcState,
  node: SoundNode<Type>,
  status: Status,
): Message {
  const why = status === 'running' ? progressOf(world, npc, node) : ENDINGS[node.type][status]?.(world, npc, node)
  return why ?? message('why.underWay')
}
