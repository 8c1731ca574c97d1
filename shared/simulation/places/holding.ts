import type { SoundNode } from '../../behavior/flat-tree'
import { toTicks } from '../../behavior/ticks'
import type { Status } from '../../behavior/tree-state'
import { cellOf, centreOf, distance, sameCell, type Point } from '../../grid/cell'
import { compareIds } from '../../model/level'
import type { CoverPoint, PlaceChoice } from '../../model/schema'
import { RETREAT_CHOICE } from '../../model/trees/place-choices'
import { message, type Message } from '../../text/message'
import type { CoverFlaw, Refuge } from '../brain/state'
import { gazeAt } from '../movement/gaze'
import { goTo, routerFor } from '../movement/planning'
import { hasArrived } from '../movement/trip'
import { inCells, placeFor } from '../nodes/leaf'
import { targetOf } from '../senses/senses'
import { nearestSmoke } from '../world/clouds'
import type { NpcState } from '../world/state'
import type { World } from '../world/world'
import { Choosing, type Judged } from './choose'
import type { Way } from './measures'

// What Retreat and Take position have alike: choosing a place, reserving it, going there, and choosing again.

export type ChoosingNode = SoundNode<'retreat' | 'takePosition'>

/** Undefined where a retreat from smoke has no smoke to flee. */
export function threatOf(world: World, npc: NpcState, node: ChoosingNode): Point | null | undefined {
  if (node.type === 'retreat')
    return node.params.from === 'smoke' ? nearestSmoke(world.state.clouds, npc) : targetOf(world, npc)
  const place = placeFor(world, npc, node.params)
  return place === undefined ? npc.senses.lastKnown : place && centreOf(place)
}

export const choiceOf = ({ level }: World, node: ChoosingNode): PlaceChoice | undefined =>
  level.placeChoices.get(node.params.choice) ?? (node.type === 'retreat' ? RETREAT_CHOICE : undefined)

export const choosingFor = (
  world: World,
  npc: NpcState,
  node: ChoosingNode,
  choice: PlaceChoice,
  threat: Point | null,
): Choosing => new Choosing(world, npc, routerFor(world, npc, node), choice, threat)

/** A link's jump counts for nothing. */
const lengthOf = ({ cells, links = [] }: Way & { links?: { step: number }[] }): number =>
  cells
    .slice(1)
    .reduce(
      (sum, cell, step) =>
        sum + (links.some((link) => link.step === step) ? 0 : distance(centreOf(cells[step]), centreOf(cell))),
      0,
    )

function flawOf({ dropped }: Judged, choice: PlaceChoice, node: ChoosingNode): CoverFlaw {
  if (typeof dropped !== 'number') return dropped ?? 'dearer'
  const { measure } = choice.tests[dropped]
  if (measure === 'shelter')
    return node.type === 'retreat' && node.params.from === 'smoke' ? 'openToSmoke' : 'openToPlayer'
  return measure === 'passing' ? 'dangerous' : 'filtered'
}

export function chooseRefuge(
  world: World,
  npc: NpcState,
  node: ChoosingNode,
  choice: PlaceChoice,
  threat: Point | null,
): Refuge | undefined {
  const choosing = choosingFor(world, npc, node, choice, threat)
  const best = choosing.best()
  if (!best) return undefined
  const { cell, cover } = best
  const gapTo = (each: CoverPoint): number => distance(npc, centreOf(each.cell))
  const nearest =
    cover &&
    [...world.level.coverPoints.values()].reduce((a, b) => ((gapTo(a) - gapTo(b) || compareIds(a, b)) < 0 ? a : b))
  const isPassedOver = cover && nearest && gapTo(nearest) < gapTo(cover)
  return {
    owner: node.index,
    reached: false,
    chosenAt: world.state.tick,
    cell,
    choiceId: choice === RETREAT_CHOICE ? null : choice.id,
    coverId: cover?.id ?? null,
    length: lengthOf(choosing.wayTo(cell)),
    passedOver: isPassedOver
      ? { coverId: nearest.id, flaw: flawOf(choosing.judge({ cell: nearest.cell, cover: nearest }), choice, node) }
      : null,
  }
}

/** Without it, one whose position is at the very edge of a filter would step and stop as fast as its target walks. */
const LEAST_STAY_SECONDS = 1

/** A place is kept for as long as it passes the filters, even if another would now score more. So nobody dithers. */
export function isSpoilt(
  world: World,
  npc: NpcState,
  node: ChoosingNode,
  choice: PlaceChoice,
  refuge: Refuge,
  threat: Point | null,
): boolean {
  const { settings, coverPoints } = world.level
  const cover = coverPoints.get(refuge.coverId ?? '') ?? null
  if (refuge.coverId !== null && (!cover || !sameCell(cover.cell, refuge.cell))) return true
  const age = world.state.tick - refuge.chosenAt
  const isSettling = refuge.reached && node.type === 'takePosition'
  if (age < toTicks(isSettling ? LEAST_STAY_SECONDS : settings.chaseReplanSeconds)) return false
  if (npc.trip?.owner === refuge.owner && npc.trip.path.route.status !== 'complete') return true
  // The way there takes a search, so it is looked at again less often.
  const isWayDue = !refuge.reached && age % toTicks(settings.replanSeconds) === 0
  const choosing = choosingFor(world, npc, node, choice, threat)
  // Who else is there matters only for a place that is spoilt without them, and takes a look at every NPC.
  return [false, true].every((mindsOthers) => {
    const { dropped } = choosing.judge({ cell: refuge.cell, cover }, !isWayDue, mindsOthers)
    return typeof dropped === 'number' || dropped === 'hurts'
  })
}

/** It succeeds on arriving, and keeps the place reserved until the NPC leaves. */
export function goToRefuge(
  world: World,
  npc: NpcState,
  node: ChoosingNode,
  refuge: Refuge,
  threat: Point | null,
): Status {
  npc.refuge = refuge
  if (!refuge.reached) {
    if (!hasArrived(goTo(world, npc, node, refuge.cell))) return 'running'
    if (refuge.coverId !== null && !sameCell(cellOf(npc), refuge.cell)) return 'running'
    if (refuge.coverId !== null) world.mark('cover', npc)
    npc.refuge = {
      ...refuge,
      reached: true,
      chosenAt: node.type === 'takePosition' ? world.state.tick : refuge.chosenAt,
    }
  }
  const cover = node.type === 'retreat' && world.level.coverPoints.get(refuge.coverId ?? '')
  if (cover) npc.steering.gaze = cover.facing
  else if (threat) gazeAt(npc, threat)
  return 'success'
}

export function releaseRefuge(_: World, npc: NpcState, { index }: ChoosingNode): void {
  if (npc.refuge?.owner === index) npc.refuge = null
}

export function describeRefuge(
  { level }: World,
  { cell, choiceId, coverId, reached, length, passedOver }: Refuge,
): Message {
  const choice = level.placeChoices.get(choiceId ?? '')
  if (coverId === null)
    return choice
      ? message('outcome.chosen', { choice: choice.name, x: cell[0], y: cell[1] })
      : message('outcome.noCover')
  const nameOf = (id: string): string => level.coverPoints.get(id)?.name || id
  if (reached) return message('outcome.inCover', { cover: nameOf(coverId) })
  const chosen = { cover: nameOf(coverId), cells: inCells(length) }
  if (!passedOver) return message('outcome.cover', chosen)
  const flaw = message(choice && passedOver.flaw === 'dearer' ? 'flaw.lower' : `flaw.${passedOver.flaw}`)
  return message('outcome.coverOver', { ...chosen, other: nameOf(passedOver.coverId), flaw })
}
