import { toSeconds } from '../../behavior/ticks'
import type { SoundNode } from '../../behavior/flat-tree'
import { distance } from '../../grid/cell'
import type { Comparison } from '../../model/comparison'
import { zoneNamed } from '../../model/tags'
import { message, type Message } from '../../text/message'
import { CONDITIONS } from '../nodes'
import type { ConditionType } from '../nodes/leaf'
import { causeOfNode } from '../nodes/own'
import { describeVariable, showValue } from '../reactions/describe'
import { typeOfValue } from '../../model/fields/operand'
import { causeOf, valueOf, variableValue } from '../reactions/values'
import { detectionTicks, targetOf } from '../senses/senses'
import { NEVER } from '../senses/state'
import { gapToCloud, nearestSmoke } from '../world/clouds'
import { isCamera, type Cause, type NpcState } from '../world/state'
import type { World } from '../world/world'
import { failedTest, sightOfPlayer, whySenseless } from './sight'
import { apart, cellText } from './wording'

export function whyComparisonFails(world: World, npc: NpcState, cause: Cause, comparison: Comparison): Message {
  const id = comparison.variableId ?? ''
  const [own, found] = [variableValue(world, npc, id), describeVariable(world, npc, id)]
  if (own === undefined || !found) return message('fails.noVariable')
  const other = valueOf(world, cause, comparison.value, typeOfValue(own))
  if (other === undefined) return message('fails.otherType', { found })
  return message('fails.compare', { found, relation: message(`relation.${comparison.is}`), value: showValue(other) })
}

export const whyNoWord = ({ senses, authored }: NpcState): Message =>
  senses.newestSighting < 0
    ? message('fails.noWord')
    : message('fails.forgot', { seconds: toSeconds(senses.newestSighting), memory: authored.memorySeconds })

export function whyNoBody(world: World, npc: NpcState): Message {
  const bodies = world.bodies()
  const [nearest] = bodies.filter((body) => !body.isReported).sort((a, b) => distance(npc, a) - distance(npc, b))
  if (!nearest) return message(bodies.length > 0 ? 'fails.bodiesReported' : 'fails.noBody')
  const why = whySenseless(npc) ?? failedTest(world, npc, nearest, true)?.detail ?? message('fails.noBody')
  return message('fails.bodyUnseen', { name: nearest.authored.name, why })
}

type Why<Type extends ConditionType> = (world: World, npc: NpcState, node: SoundNode<Type>) => Message

/** Why each condition does not hold. Why it does is told beside its logic, for Outcome. */
const WHY_NOT: { [Type in ConditionType]: Why<Type> } = {
  seesPlayer: (world, npc) => message('fails.seesPlayer', { why: sightOfPlayer(world, npc).detail }),
  remembersPlayer: (_, npc) => whyNoWord(npc),
  heardNoise: () => message('fails.heardNoise'),
  wasHurt: () => message('fails.wasHurt'),
  seesBody: whyNoBody,
  suspicious(_, npc, { params }) {
    const { glimpse, seesPlayer, seenAt, suspicionTicks } = npc.senses
    if (seesPlayer) return message('fails.pastSuspicion')
    if (!glimpse)
      return message(detectionTicks(npc) === 1 && seenAt === NEVER ? 'fails.noDetection' : 'fails.noGlimpse')
    const percent = Math.floor((100 * suspicionTicks) / detectionTicks(npc))
    return message('fails.suspicious', { percent, needed: params.percent })
  },
  canReach(_, npc) {
    const { lastKnown } = npc.senses
    if (!lastKnown) return whyNoWord(npc)
    return isCamera(npc) ? message('fails.camera') : message('fails.noWay', { cell: cellText(lastKnown) })
  },
  smokeNearby({ state }, npc, { params }) {
    const cloud = nearestSmoke(state.clouds, npc)
    if (!cloud) return message('fails.noSmoke')
    const [cells, limit] = apart(gapToCloud(cloud, npc), params.cells)
    return message('fails.smokeNearby', { cells, limit })
  },
  healthBelow: (_, { health }, { params }) =>
    message('fails.healthBelow', { health: Math.floor(health), percent: params.percent }),
  distanceToPlayer(world, npc, { params }) {
    const player = targetOf(world, npc)
    if (!player) return message('sight.noPlayer')
    const [cells, limit] = apart(distance(npc, player), params.cells)
    return message(`fails.${params.is}`, { cells, limit })
  },
  inCover: (_, { refuge }) => message(refuge?.coverId ? 'fails.notYetInCover' : 'fails.inCover'),
  inZone(world, npc, { params }) {
    const [zone, who] = [zoneNamed(world.level, params.zone), params.who === 'player' ? targetOf(world, npc) : npc]
    if (!zone) return message('fails.noZone', { name: params.zone })
    if (!who) return message('sight.noPlayer')
    return message(`fails.${params.who}InZone`, { zone: zone.name, cell: cellText(who) })
  },
  chance: (_world, _npc, { params }) => message('fails.chance', { percent: params.percent }),
  compare: (world, npc, { params }) => whyComparisonFails(world, npc, causeOf(npc), params),
  ownCondition(world, npc, node) {
    const { own } = node
    if (world.ownCode || own?.answer !== 'comparison') return message('fails.own', { name: own?.name ?? '' })
    return whyComparisonFails(world, npc, causeOfNode(world, npc, node), own.comparison)
  },
}

/** Why a condition has just answered as it did, as a clause. */
export const whyCondition = <Type extends ConditionType>(
  world: World,
  npc: NpcState,
  node: SoundNode<Type>,
  held: boolean,
): Message =>
  held ? (CONDITIONS[node.type].reason(world, npc, node) ?? message('why.held')) : WHY_NOT[node.type](world, npc, node)
