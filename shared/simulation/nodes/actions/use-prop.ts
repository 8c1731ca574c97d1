import type { SoundNode } from '../../../behavior/flat-tree'
import { toTicks } from '../../../behavior/ticks'
import { centreOf, sameCell } from '../../../grid/cell'
import { itemsNamed } from '../../../model/tags'
import { canWalkTo } from '../../../perception/cover'
import { standingPlaces } from '../../../perception/reach'
import { message } from '../../../text/message'
import { gazeAt } from '../../movement/gaze'
import { goTo, routerFor } from '../../movement/planning'
import type { PropUse } from '../../movement/state'
import { hasArrived, standingCell } from '../../movement/trip'
import { finishUse, isWithinReach, refusalOf } from '../../reactions/props'
import { isCamera, type NpcState } from '../../world/state'
import type { World } from '../../world/world'
import type { Action } from '../leaf'

type Node = SoundNode<'useProp'>

/** Of the props that it may use, the cheapest to reach. A tie goes to the smallest id. */
function choose(world: World, npc: NpcState, node: Node): PropUse | null {
  const [router, from] = [routerFor(world, npc, node), standingCell(npc)]
  let [best, least] = [null as PropUse | null, Infinity]
  for (const prop of itemsNamed(world.level, 'props', node.params.prop)) {
    if (refusalOf(world, npc, prop)) continue
    const use = { propId: prop.id, owner: node.index, endsAt: null }
    if (isCamera(npc) && isWithinReach(world, npc, prop)) return { ...use, cell: from }
    for (const cell of isCamera(npc) ? [] : standingPlaces(router.grid, prop.cell)) {
      const cost = canWalkTo(router, from, cell) ? router.cached(from, cell).route.cost : Infinity
      if (cost < least) [best, least] = [{ ...use, cell }, cost]
    }
  }
  return best
}

function canGoOn(world: World, npc: NpcState, node: Node, { propId, owner, cell, endsAt }: PropUse): boolean {
  const prop = world.level.props.get(propId)
  if (!prop || owner !== node.index || refusalOf(world, npc, prop)) return false
  if (endsAt !== null || isCamera(npc)) return isWithinReach(world, npc, prop)
  const router = routerFor(world, npc, node)
  return (
    standingPlaces(router.grid, prop.cell).some((place) => sameCell(place, cell)) &&
    canWalkTo(router, standingCell(npc), cell)
  )
}

/** It reserves a prop, goes there and uses it. If that one is switched off or cut off, it goes for another. */
export const useProp: Action<'useProp'> = {
  memory: null,
  tick(world, npc, node) {
    if (!npc.use || !canGoOn(world, npc, node, npc.use)) npc.use = choose(world, npc, node)
    const prop = world.level.props.get(npc.use?.propId ?? '')
    if (!npc.use || !prop) return 'failure'
    if (npc.use.endsAt === null) {
      const isThere = isCamera(npc) || hasArrived(goTo(world, npc, node, npc.use.cell))
      if (!isThere || !isWithinReach(world, npc, prop)) return 'running'
      npc.use = { ...npc.use, endsAt: world.state.tick + toTicks(prop.seconds) }
    }
    if (sameCell(npc.use.cell, prop.cell)) npc.steering.gaze = prop.facing
    else gazeAt(npc, centreOf(prop.cell))
    if (world.state.tick < (npc.use.endsAt ?? 0)) return 'running'
    finishUse(world, npc, prop)
    return 'success'
  },
  halt(_, npc, { index }) {
    if (npc.use?.owner === index) npc.use = null
  },
  explain(world, npc, { params }) {
    const { use } = npc
    const prop = world.level.props.get(use?.propId ?? '')
    if (!use || !prop) return null
    if (use.endsAt !== null) return message('outcome.using', { prop: prop.name })
    const passed = itemsNamed(world.level, 'props', params.prop).find((other) => refusalOf(world, npc, other))
    const refusal = passed && refusalOf(world, npc, passed)
    if (!passed || !refusal) return message('outcome.toProp', { prop: prop.name })
    return message('outcome.toPropOver', {
      prop: prop.name,
      other: passed.name,
      refusal: message(`refusal.${refusal}`),
    })
  },
}
