import type { FlatNode } from '../../behavior/flat-tree'
import { distance } from '../../grid/cell'
import { specOf } from '../../model/trees/nodes'
import { message, type Message, type MessageKey } from '../../text/message'
import { CONDITIONS } from '../nodes/conditions'
import { detectionTicks } from '../senses/senses'
import type { NpcState, Refuge } from '../world/state'
import { hasArrived } from '../movement/trip'
import type { World } from '../world/world'

const cells = (count: number): Message => message('outcome.cells', { count: Math.round(count) })

function reasonFor(world: World, npc: NpcState, node: FlatNode): Message | undefined {
  const { type, params } = node
  const { player } = world.state
  switch (type) {
    case 'seesPlayer':
      return npc.seesPlayer && player
        ? message('reason.seesPlayer', { cells: cells(distance(npc, player)) })
        : undefined
    case 'healthBelow':
      // A sequence with memory goes on after this has stopped being true.
      if (!CONDITIONS.healthBelow(world, npc, node)) return undefined
      return message('reason.healthBelow', { health: Math.floor(npc.health), percent: Number(params.percent) })
    case 'distanceToPlayer':
      return message(params.is === 'within' ? 'reason.within' : 'reason.beyond', { cells: cells(Number(params.cells)) })
    case 'inZone': {
      const zone = world.level.zones.get(String(params.zone))?.name ?? ''
      return message(params.who === 'player' ? 'reason.playerInZone' : 'reason.selfInZone', { zone })
    }
    case 'chance':
      return message('reason.chance', { percent: Number(params.percent) })
    case 'remembersPlayer':
    case 'heardNoise':
    case 'smokeNearby':
    case 'inCover':
      return message(`reason.${type}`)
    default:
      return undefined
  }
}

/** The conditions that made a node succeed. */
function reasonsBelow(world: World, npc: NpcState, index: number): Message[] {
  const { tree, treeState } = npc
  const node = tree[index]
  if (treeState.status[index] !== 'success') return []
  if (node.type === 'invert') {
    const { type } = tree[node.children[0]]
    const condition = message(`node.${type}` as MessageKey)
    return specOf(type)?.group === 'condition' ? [message('reason.not', { condition })] : []
  }
  const children = node.type === 'selector' ? [node.children[treeState.memory[index]]] : node.children
  const reason = reasonFor(world, npc, node)
  return reason ? [reason] : children.flatMap((child) => reasonsBelow(world, npc, child))
}

/** The conditions that lead to a node, from the root down. */
function reasonsAbove(world: World, npc: NpcState, { index, parent }: FlatNode): Message[] {
  if (parent < 0) return []
  const { type, children } = npc.tree[parent]
  const earlier = type === 'selector' ? [] : children.filter((child) => child < index)
  return [...reasonsAbove(world, npc, npc.tree[parent]), ...earlier.flatMap((child) => reasonsBelow(world, npc, child))]
}

function describeRefuge({ level }: World, { coverId, reached, length, passedOver }: Refuge): Message {
  if (coverId === null) return message('outcome.noCover')
  const nameOf = (id: string): string => level.coverPoints.get(id)?.name || id
  if (reached) return message('outcome.inCover', { cover: nameOf(coverId) })
  const chosen = { cover: nameOf(coverId), cells: cells(length) }
  if (!passedOver) return message('outcome.cover', chosen)
  const flaw = message(`flaw.${passedOver.flaw}`)
  return message('outcome.coverOver', { ...chosen, other: nameOf(passedOver.coverId), flaw })
}

function describeAction(world: World, npc: NpcState, { type, params }: FlatNode): Message | undefined {
  const { trip } = npc
  const isUnderWay = trip !== null && !hasArrived(trip)
  if (type === 'patrol') {
    const route = world.level.patrolRoutes.get(npc.authored.routeId ?? '')
    if (!route?.waypoints.length) return message('outcome.post')
    return message(isUnderWay ? 'outcome.toWaypoint' : 'outcome.atWaypoint', {
      number: npc.waypoint + 1,
      route: route.name,
    })
  }
  if (type === 'heal') {
    return message('outcome.healing', { health: Math.floor(npc.health), percent: Number(params.percent) })
  }
  if (isUnderWay && type !== 'retreat') return message('outcome.goal', { x: trip.goal[0], y: trip.goal[1] })
  if (type === 'chase' && npc.hasCaught) return message('outcome.caught')
  return type === 'investigate' ? message('outcome.looking') : undefined
}

/** Why the NPC does what it does, in sentences. */
export function describeOutcome(world: World, npc: NpcState): Message[] {
  if (npc.kind === 'down') return [message('outcome.down')]
  if (npc.action < 0) return [message(npc.tree.length > 0 ? 'outcome.noAction' : 'outcome.noTree')]
  const node = npc.tree[npc.action]
  const state = message(`state.${npc.kind}`)
  const reasons = reasonsAbove(world, npc, node)
  const join = (first: Message, second: Message): Message => message('outcome.and', { first, second })
  const status = npc.trip?.path.route.status ?? 'complete'
  const percent = Math.floor((100 * npc.suspicionTicks) / detectionTicks(npc))
  return [
    reasons.length > 0
      ? message('outcome.because', { state, reasons: reasons.reduce(join) })
      : message('outcome.plain', { state }),
    npc.refuge ? describeRefuge(world, npc.refuge) : undefined,
    describeAction(world, npc, node),
    status === 'complete' ? undefined : message(`outcome.${status}`),
    percent > 0 && !npc.seesPlayer ? message('outcome.suspicious', { percent }) : undefined,
  ].filter((sentence) => sentence !== undefined)
}
