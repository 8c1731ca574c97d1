import { toSeconds } from '../../behavior/ticks'
import { angleOf, turnBetween } from '../../grid/angles'
import { cellIndex, cellOf, centreOf, distance, EPSILON, type Cell, type Point } from '../../grid/cell'
import { firstHit } from '../../grid/first-hit'
import { nameOfDefinition } from '../../model/new-level'
import { covers } from '../../model/objects/area'
import { canSee, hasLineOfSight, isWithinArc, rangeOf } from '../../perception/sight'
import { LOW_WALL, OPAQUE } from '../../perception/sight-grid'
import { message, type Message, type Params } from '../../text/message'
import { detectionTicks, targetOf } from '../senses/senses'
import { isActive, type NpcState } from '../world/state'
import type { World } from '../world/world'
import type { SightReport, SightVerdict } from './types'
import { apart, cellText, quoted, tenths } from './wording'

const toward = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
})

const report = (because: SightVerdict, detail: Message, more: Partial<SightReport> = {}): SightReport => ({
  sees: because === 'seen',
  because,
  detail,
  target: null,
  endsAt: null,
  blocker: null,
  ...more,
})

/** The first cell with one of the flags that stops a line, and where the line meets it. */
function obstacleOn({ sight }: World, from: Point, to: Point, flags: number): { endsAt: Point; blocker: Cell } {
  let last = cellOf(to)
  const flagsAt = (x: number, y: number): number => {
    last = [x, y]
    return sight.flagsAt(x, y)
  }
  const share = firstHit({ flagsAt }, from, to, flags)
  return { endsAt: toward(from, to, Math.min(1, share)), blocker: last }
}

function obstacleAt(world: World, cell: Cell): Params {
  const [index, centre] = [cellIndex(world.level, cell), centreOf(cell)]
  const door = [...world.level.doors.values()].find((each) => !world.isDoorOpen(each) && covers(each, centre))
  const terrain = world.navigator.terrainAt(index)
  const isSmoke =
    !terrain.blocksSight &&
    world.state.clouds.some((cloud) => cloud.type === 'smoke' && world.cellsOf(cloud).has(index))
  const other = isSmoke ? message('sight.smoke') : quoted(nameOfDefinition(terrain))
  return { what: door ? message('sight.door', { name: door.name }) : other, cell: cellText(centre) }
}

/** Why an NPC that is up and about sees nobody there, or null if it would. `canSee` decides: this finds the test. */
export function failedTest(
  world: World,
  npc: NpcState,
  target: Point,
  crouching = false,
  tracking = false,
): SightReport | null {
  const [{ sight }, eyes] = [world, npc.authored]
  if (canSee(sight, npc, eyes, target, crouching, tracking)) return null
  const [gap, range, share] = [distance(npc, target), rangeOf(eyes, tracking), sight.visibilityAt(target)]
  const isNear = !crouching && gap <= eyes.nearRange + EPSILON
  const wall = hasLineOfSight(sight, npc, target) ? null : obstacleOn(world, npc, target, OPAQUE)
  const blocked = wall && message('sight.blocked', obstacleAt(world, wall.blocker))
  // Whoever mends the first fault should not have to find the wall only then.
  const failed = (because: SightVerdict, first: Message, reach: number): SightReport =>
    report(because, blocked ? message('sight.also', { first, second: blocked }) : first, {
      target,
      endsAt: wall && distance(npc, wall.endsAt) < reach ? wall.endsAt : toward(npc, target, reach / gap),
      blocker: wall?.blocker ?? null,
    })
  if (!isNear && gap > range * share + EPSILON) {
    const because = gap > range + EPSILON ? 'range' : 'dark'
    const reach = because === 'range' ? range : range * share
    const [cells, limit] = apart(gap, reach)
    const detail = message(`sight.${because}`, { cells, limit, ...(because === 'dark' && { range }) })
    return failed(because, detail, reach)
  }
  if (!isNear && !isWithinArc(npc, eyes.sightAngle, target)) {
    const turn = Math.abs(turnBetween(npc.facing, angleOf(target.x - npc.x, target.y - npc.y)))
    const [degrees, half] = apart(turn, eyes.sightAngle / 2)
    return failed('cone', message('sight.cone', { degrees, half }), 0)
  }
  if (blocked) return report('blocked', blocked, { target, ...wall })
  // The low wall that counts is the one beside whoever crouches.
  const low = obstacleOn(world, target, npc, LOW_WALL)
  return report('crouching', message('sight.crouching', obstacleAt(world, low.blocker)), { target, ...low })
}

/** Why it senses nothing at all, if that is so. */
export function whySenseless(npc: NpcState): Message | null {
  if (isActive(npc)) return npc.transit ? message('why.inLink') : null
  return message(npc.inReserve ? 'why.inReserve' : 'why.isDown')
}

/** Whoever is seen in the dark wants to know how far the look carries there. */
function inView({ sight }: World, npc: NpcState, target: Point): SightReport {
  const [cells, range, share] = [tenths(distance(npc, target)), npc.authored.sightRange, sight.visibilityAt(target)]
  const detail =
    share < 1 && distance(npc, target) <= range * share + EPSILON
      ? message('sight.seenInDark', { cells, range, limit: tenths(range * share) })
      : message('sight.seen', { cells })
  return report('seen', detail, { target })
}

/** Whether the NPC would see a player who stood in the cell. */
export function sightOfCell(world: World, npc: NpcState, cell: Cell): SightReport {
  const [target, senseless] = [centreOf(cell), whySenseless(npc)]
  return senseless ? report('inactive', senseless) : (failedTest(world, npc, target) ?? inView(world, npc, target))
}

/** Whether the NPC sees its target, and if not, the first test that fails. */
export function sightOfPlayer(world: World, npc: NpcState): SightReport {
  const [player, { senses }, { tick }, senseless] = [targetOf(world, npc), npc, world.state, whySenseless(npc)]
  if (!player) return report('noPlayer', message('sight.noPlayer'))
  const target = { x: player.x, y: player.y }
  if (senses.seesPlayer) return inView(world, npc, target)
  if (player.health === 0) return report('noPlayer', message('sight.playerDown'))
  if (senseless) return report('inactive', senseless)
  if (player.transit) return report('hidden', message('sight.playerInLink'))
  if (player.hiddenIn && !senses.sawHide) {
    const name = world.level.props.get(player.hiddenIn)?.name ?? ''
    return report('hidden', message('sight.hidden', { name }), { target, endsAt: target })
  }
  if (senses.ignores) {
    const seconds = toSeconds(senses.ignores.until - tick)
    return report('ignored', message('sight.ignored', { seconds }), { target, endsAt: target })
  }
  const crouching = player.gait === 'crouch' && !player.hiddenIn
  const failed = failedTest(world, npc, target, crouching, senses.seenAt === tick - 1)
  if (failed) return failed
  const full = detectionTicks(npc)
  const filling = {
    percent: Math.floor((100 * senses.suspicionTicks) / full),
    seconds: toSeconds(Math.max(1, full - senses.suspicionTicks)),
  }
  return report('suspicion', message('sight.suspicion', filling), { target })
}
