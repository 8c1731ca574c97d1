import type { SoundNode } from '../../../behavior/flat-tree'
import { toTicks } from '../../../behavior/ticks'
import { centreOf, distance, type Cell, type Point } from '../../../grid/cell'
import { RETREAT_CHOICE } from '../../../model/trees/place-choices'
import { fleeCell } from '../../../perception/cover'
import type { Refuge } from '../../brain/state'
import { routerFor } from '../../movement/planning'
import { standingCell } from '../../movement/trip'
import { choiceOf, chooseRefuge, goToRefuge, isSpoilt, releaseRefuge, threatOf } from '../../places/holding'
import { isCamera, type NpcState } from '../../world/state'
import type { World } from '../../world/world'
import { describeTrip, type Action } from '../leaf'
import { headFor } from './move-to'
import { harmless } from '../../movement/standing'
import { damageAt } from '../../world/health'

/** One with no cover moves on again when the threat comes this near to where it fled. */
const TOO_NEAR = 3

const isFlight = ({ coverId, choiceId }: Refuge): boolean => coverId === null && choiceId === null

function flee(world: World, npc: NpcState, node: SoundNode<'retreat'>, threat: Point | null): Refuge {
  const [{ refuge }, from, fresh] = [npc, standingCell(npc), { owner: node.index, chosenAt: world.state.tick }]
  const hurts = (cell: Cell): boolean => damageAt(world, cell) > 0
  if (
    refuge &&
    isFlight(refuge) &&
    !hurts(refuge.cell) &&
    (!threat || distance(centreOf(refuge.cell), threat) > TOO_NEAR)
  )
    return { ...refuge, ...fresh }
  const start = harmless(world, npc, from)
  const cell = threat ? fleeCell(routerFor(world, npc, node).grid, start, threat, hurts) : start
  return { ...fresh, reached: false, cell, choiceId: null, coverId: null, length: 0, passedOver: null }
}

export const retreat: Action<'retreat'> = {
  memory: null,
  tick(world, npc, node) {
    if (node.params.place !== '') return headFor(world, npc, node, node.params.place)
    const [threat, choice] = [threatOf(world, npc, node), choiceOf(world, node) ?? RETREAT_CHOICE]
    if (threat === undefined || isCamera(npc)) return 'failure'
    const isDue = (refuge: Refuge): boolean =>
      isFlight(refuge)
        ? world.state.tick - refuge.chosenAt >= toTicks(world.level.settings.replanSeconds)
        : isSpoilt(world, npc, node, choice, refuge, threat)
    const kept = npc.refuge?.owner === node.index && !isDue(npc.refuge) ? npc.refuge : undefined
    return goToRefuge(
      world,
      npc,
      node,
      kept ?? chooseRefuge(world, npc, node, choice, threat) ?? flee(world, npc, node, threat),
      threat,
    )
  },
  halt: releaseRefuge,
  // Outcome tells of the refuge whatever the action, as it outlasts the retreat.
  explain: (_, npc) => (npc.refuge ? null : describeTrip(npc)),
}
