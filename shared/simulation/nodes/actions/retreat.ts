import type { SoundNode } from '../../../behavior/flat-tree'
import { toTicks } from '../../../behavior/ticks'
import { cellOf, centreOf, distance, sameCell, type Point } from '../../../grid/cell'
import { compareIds } from '../../../model/level'
import type { CoverPoint } from '../../../model/schema'
import type { Route } from '../../../navigation/route'
import { canWalkTo, chooseCover, fleeCell, protects } from '../../../perception/cover'
import { message, type Message } from '../../../text/message'
import type { CoverFlaw, Refuge } from '../../brain/state'
import { gazeAt } from '../../movement/gaze'
import { goTo, routerFor } from '../../movement/planning'
import { hasArrived, standingCell } from '../../movement/trip'
import { nearestSmoke } from '../../world/clouds'
import { isCamera, type NpcState } from '../../world/state'
import type { World } from '../../world/world'
import { describeTrip, inCells, type Action } from '../leaf'
import { headFor } from './move-to'

/** One with no cover moves on again when the threat comes this near to where it fled. */
const TOO_NEAR = 3

function lengthOf({ cells, links }: Route): number {
  const isWalked = (step: number): boolean => !links.some((link) => link.step === step)
  return cells
    .slice(1)
    .reduce((sum, cell, step) => sum + (isWalked(step) ? distance(centreOf(cells[step]), centreOf(cell)) : 0), 0)
}

function choose(world: World, npc: NpcState, node: SoundNode<'retreat'>, threat: Point | null): Refuge {
  const { sight, state } = world
  const from = standingCell(npc)
  const router = routerFor(world, npc, node)
  const taken = new Set(state.npcs.map((other) => other !== npc && other.refuge?.coverId))
  const points = [...world.level.coverPoints.values()]
  const free = points.filter(({ id }) => !taken.has(id))
  const choice = chooseCover(sight, router, from, threat, free)
  const fresh = { owner: node.index, reached: false, chosenAt: state.tick }
  if (!choice) {
    const { refuge } = npc
    if (refuge?.coverId === null && (!threat || distance(centreOf(refuge.cell), threat) > TOO_NEAR)) {
      return { ...refuge, owner: node.index, chosenAt: state.tick }
    }
    const cell = threat ? fleeCell(router.grid, from, threat) : from
    return { ...fresh, cell, coverId: null, length: 0, passedOver: null }
  }
  const gapTo = (cover: CoverPoint): number => distance(npc, centreOf(cover.cell))
  const flawOf = (cover: CoverPoint): CoverFlaw => {
    if (threat && !protects(sight, cover, threat)) return node.params.from === 'smoke' ? 'openToSmoke' : 'openToPlayer'
    return taken.has(cover.id) ? 'taken' : canWalkTo(router, from, cover.cell) ? 'dearer' : 'unreachable'
  }
  const { cover, route } = choice
  const nearest = points.reduce((a, b) => ((gapTo(a) - gapTo(b) || compareIds(a, b)) < 0 ? a : b))
  const passedOver = gapTo(nearest) < gapTo(cover) ? { coverId: nearest.id, flaw: flawOf(nearest) } : null
  return { ...fresh, cell: cover.cell, coverId: cover.id, length: lengthOf(route), passedOver }
}

function needsChoosing(world: World, npc: NpcState, refuge: Refuge, threat: Point | null): boolean {
  const { settings, coverPoints } = world.level
  const age = world.state.tick - refuge.chosenAt
  if (refuge.coverId === null) return age >= toTicks(settings.replanSeconds)
  const cover = coverPoints.get(refuge.coverId)
  if (!cover || !sameCell(cover.cell, refuge.cell)) return true
  if (age < toTicks(settings.chaseReplanSeconds)) return false
  const isCutOff = npc.trip?.owner === refuge.owner && npc.trip.path.route.status !== 'complete'
  return isCutOff || (threat !== null && !protects(world.sight, cover, threat))
}

export function describeRefuge({ level }: World, { coverId, reached, length, passedOver }: Refuge): Message {
  if (coverId === null) return message('outcome.noCover')
  const nameOf = (id: string): string => level.coverPoints.get(id)?.name || id
  if (reached) return message('outcome.inCover', { cover: nameOf(coverId) })
  const chosen = { cover: nameOf(coverId), cells: inCells(length) }
  if (!passedOver) return message('outcome.cover', chosen)
  const flaw = message(`flaw.${passedOver.flaw}`)
  return message('outcome.coverOver', { ...chosen, other: nameOf(passedOver.coverId), flaw })
}

/** It succeeds on arriving, and keeps its cover point reserved until the NPC leaves. */
export const retreat: Action<'retreat'> = {
  memory: null,
  tick(world, npc, node) {
    if (node.params.place !== '') return headFor(world, npc, node, node.params.place)
    const threat = node.params.from === 'smoke' ? nearestSmoke(world.state.clouds, npc) : world.state.player
    if (threat === undefined || isCamera(npc)) return 'failure'
    let { refuge } = npc
    if (refuge?.owner !== node.index || needsChoosing(world, npc, refuge, threat)) {
      refuge = npc.refuge = choose(world, npc, node, threat)
    }
    if (!refuge.reached) {
      if (!hasArrived(goTo(world, npc, node, refuge.cell))) return 'running'
      if (refuge.coverId !== null && !sameCell(cellOf(npc), refuge.cell)) return 'running'
      if (refuge.coverId !== null) world.mark('cover', npc)
      npc.refuge = { ...refuge, reached: true }
    }
    const cover = world.level.coverPoints.get(refuge.coverId ?? '')
    if (cover) npc.steering.gaze = cover.facing
    else if (threat) gazeAt(npc, threat)
    return 'success'
  },
  halt(_, npc, { index }) {
    if (npc.refuge?.owner === index) npc.refuge = null
  },
  // Outcome tells of the refuge whatever the action, as it outlasts the retreat.
  explain: (_, npc) => (npc.refuge ? null : describeTrip(npc)),
}
