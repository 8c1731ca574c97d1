import { TICKS_PER_SECOND } from '../../behavior/ticks'
import { angleOf, normalizeDegrees, turnBetween } from '../../grid/angles'
import { cellIndex, centreOf, clamp, distance, EPSILON, type Point } from '../../grid/cell'
import { profileOf } from '../../model/level'
import { STATES } from '../../model/trees/states'
import { compareUrgency } from './claim'
import { discsNear, endOfStep, hasBody, radiusOf } from './bodies'
import { isQueuing, queueAtGates, stepInQueue } from './queues'
import { evict, forEachWall } from './walls'
import { areWalledOff, findNeighbours, NEIGHBOUR_CELLS, newMover, type Mover } from './mover'
import { avoidance, chooseVelocity, wouldCollide, type HalfPlane } from './orca'
import { draw } from '../world/random'
import { NO_YIELDING, yieldingOf, reviewClaim, unit, type Yielding } from './right-of-way'
import { isActive, type NpcState } from '../world/state'
import { isStill, setPoint, STILL, STUCK_TICKS, type Transit, type Trip } from './state'
import { lookAhead, setStuck } from './planning'
import { hasArrived, isWayClear, leaveLink, strideAlong, strideAt, takeLinkAhead } from './trip'
import type { World } from '../world/world'
import { waitsAtDoor } from '../reactions/doors'
import { targetOf } from '../senses/senses'
import { STEP_X, STEP_Y } from '../../navigation/route'

/** Kept between bodies, so that the small errors of avoidance do not become overlaps. */
const ELBOW_ROOM = 0.02
/** How long one waits in a link for its very end to clear. */
const LINK_PATIENCE_TICKS = TICKS_PER_SECOND

/** It comes out only where it has room: at the link's end, or after a wait, beside whoever stands there. */
function passThroughLink(world: World, npc: NpcState, transit: Transit): void {
  const { tick, npcs, players } = world.state
  if (tick < transit.endsAt) return
  const [radius, grid, exit] = [radiusOf(world, npc), world.navigator.walls(npc.body), centreOf(transit.to)]
  const others = [...npcs, ...players].filter((other) => hasBody(other) && distance(other, exit) < 3)
  const isFree = (place: Point): boolean =>
    others.every((other) => distance(other, place) >= radius + radiusOf(world, other))
  const moves = tick < transit.endsAt + LINK_PATIENCE_TICKS ? 0 : grid.moves[cellIndex(grid, transit.to)]
  const beside = STEP_X.flatMap((dx, step) => (moves & (1 << step) ? { x: exit.x + dx, y: exit.y + STEP_Y[step] } : []))
  const place = [exit, ...beside].find(isFree)
  if (!place) return
  leaveLink(npc, transit)
  Object.assign(npc, place)
  setPoint(npc.velocity, 0, 0)
  npc.body.walledIn = !evict(grid, npc, radius)
}

/** In a crowd nobody can tread on the very point: near will do, and nearer the longer it has been kept off its goal. */
function passNearPoint(world: World, npc: NpcState, trip: Trip): void {
  const { points, arrivesBy } = trip.path
  if (hasArrived(trip) || arrivesBy[trip.next]) return
  const point = centreOf(points[trip.next])
  const gap = distance(npc, point)
  if (trip.next + 1 < points.length) {
    const onward = centreOf(points[trip.next + 1])
    if (arrivesBy[trip.next + 1] ? gap < 0.45 : gap < 1 && isWayClear(world, npc, onward)) trip.next++
  } else {
    const leeway = npc.refuge?.coverId ? 0 : Math.min(2.5, npc.crowd.heldTicks / TICKS_PER_SECOND)
    if (gap < 0.3 + leeway && isWayClear(world, npc, point)) trip.next++
  }
}

/** As `strideAlong`, which most ticks can do without, as they stop short of the point ahead. */
function takeAim({ npc: { trip }, x, y, stride, leg, aim }: Mover): void {
  const dx = leg.column + 0.5 - x
  const dy = leg.row + 0.5 - y
  const gap = Math.sqrt(dx * dx + dy * dy)
  aim.next = trip?.next ?? 0
  if (!trip || !leg.isWalked) setPoint(aim, x, y)
  else if (gap > stride + EPSILON) setPoint(aim, x + (dx * stride) / gap, y + (dy * stride) / gap)
  else Object.assign(aim, strideAlong({ x, y }, trip, stride))
}

function prepare(world: World, mover: Mover, npc: NpcState): void {
  if (npc.trip) lookAhead(world, npc, npc.trip)
  const { navigator } = world
  const { trip, x, y, body, crowd, steering } = npc
  const { aim, leg } = mover
  if (trip && crowd.jostled) passNearPoint(world, npc, trip)
  if (trip) leg.follow(navigator.router(body).grid, trip)
  else leg.clear()
  mover.npc = mover.at = npc
  mover.x = x
  mover.y = y
  mover.grid = navigator.walls(body)
  mover.radius = radiusOf(world, npc)
  mover.stride = strideAt(navigator, npc, npc.authored.speed * steering.pace)
  mover.isInvolved = crowd.ticket !== null || crowd.claim !== null || npc.senses.seesPlayer
  if (mover.neighbours.length > 0) mover.neighbours = []
  takeAim(mover)
  const { closeInOn } = steering
  if (closeInOn) {
    const share = Math.min(1, mover.stride / distance(npc, closeInOn))
    setPoint(aim, x + (closeInOn.x - x) * share, y + (closeInOn.y - y) * share)
  }
  if (waitsAtDoor(world, npc, aim)) Object.assign(aim, { x, y, next: trip?.next ?? 0 })
  setPoint(mover.wanted, aim.x - x, aim.y - y)
}

/** Most who have neighbours walk beside them or away from them, and have nothing to work out. */
function isOnCollisionCourse({ npc, radius, neighbours }: Mover, step: Point): boolean {
  for (const other of neighbours)
    if (wouldCollide(npc, step, other.npc, radius + other.radius + ELBOW_ROOM)) return true
  return false
}

function avoid(world: World, mover: Mover, wanted: Point): Point {
  const { npc } = mover
  const player = npc.senses.seesPlayer ? targetOf(world, npc) : null
  const mindsPlayer = player !== null && !STATES[npc.brain.state].closesOnPlayer && !isStill(wanted)
  if (!mindsPlayer && !isOnCollisionCourse(mover, wanted)) return wanted
  return steerClear(world, mover, wanted, mindsPlayer ? player : null)
}

function steerClear(world: World, mover: Mover, wanted: Point, player: Point | null): Point {
  const { npc, radius, stride } = mover
  const planes: HalfPlane[] = []
  forEachWall(mover.grid, npc, (x, y, gap) => planes.push({ x, y, offset: Math.min(0, radius - gap) }))
  const walls = planes.length
  for (const other of mover.neighbours) {
    if (areWalledOff(mover, other)) continue
    // The more urgent of two does less of the avoiding.
    const order = compareUrgency(npc.crowd.urgency, other.npc.crowd.urgency)
    const share = order === 0 ? 0.5 : order < 0 ? 0.2 : 0.8
    const side = mover.index < other.index ? -1 : 1
    planes.push(avoidance(npc, other.npc, radius + other.radius + ELBOW_ROOM, share, side))
  }
  if (player) {
    const reach = radius + profileOf(world.level).radius
    planes.push(avoidance(npc, { x: player.x, y: player.y, velocity: STILL }, reach, 1, 1))
  }
  const step = chooseVelocity(planes, walls, wanted, stride)
  if ((step.x === wanted.x && step.y === wanted.y) || isStill(wanted)) return step
  // Everyone keeps a little to the right, so that two who meet exactly head-on do not mirror each other.
  const bias = 0.05 + 0.25 * draw(npc)
  const turned = { x: 0.95 * (wanted.x - bias * wanted.y), y: 0.95 * (wanted.y + bias * wanted.x) }
  return chooseVelocity(planes, walls, turned, stride)
}

function takeStep(world: World, mover: Mover, step: Point): void {
  const { npc, grid, neighbours } = mover
  const { players } = world.state
  let isPlayerNear = false
  for (const { x, y } of players)
    isPlayerNear ||= Math.abs(x - npc.x) < NEIGHBOUR_CELLS && Math.abs(y - npc.y) < NEIGHBOUR_CELLS
  const others = isPlayerNear ? [...neighbours, ...discsNear(world, players, npc, NEIGHBOUR_CELLS)] : neighbours
  const place = endOfStep(grid, mover, others, step)
  if (!place) return setPoint(npc.velocity, 0, 0)
  setPoint(npc.velocity, place.x - npc.x, place.y - npc.y)
  npc.x = place.x
  npc.y = place.y
}

function settle(world: World, mover: Mover, yielding: Yielding): void {
  const { npc, aim, wanted } = mover
  const { crowd } = npc
  crowd.jostled = distance(npc, aim) > 1e-6
  if (!crowd.jostled) {
    npc.x = aim.x
    npc.y = aim.y
    if (npc.trip) npc.trip.next = aim.next
    if (!isQueuing(npc) && !mover.leg.isWalkedAt(aim.next)) takeLinkAhead(world, npc)
  }
  const headway = npc.velocity.x * wanted.x + npc.velocity.y * wanted.y
  const isHeld = !isQueuing(npc) && headway < 0.4 * (wanted.x * wanted.x + wanted.y * wanted.y)
  if (isHeld && ++crowd.heldTicks === STUCK_TICKS) setStuck(world, npc, true)
  if (isStill(wanted) || distance(npc, crowd.anchor) > 1) {
    if (crowd.heldTicks >= STUCK_TICKS) setStuck(world, npc, false)
    setPoint(crowd.anchor, npc.x, npc.y)
    crowd.heldTicks = 0
  }
  const tried = yielding.step ?? wanted
  const heading = unit(tried.x, tried.y)
  setPoint(crowd.heading, heading.x, heading.y)
  reviewClaim(mover, yielding, isHeld, world.state.tick)
}

function turn(npc: NpcState, wanted: Point): void {
  const target = npc.steering.gaze ?? (isStill(wanted) ? npc.facing : angleOf(wanted.x, wanted.y))
  if (target === npc.facing) return
  const most = npc.authored.turnRate / TICKS_PER_SECOND
  const needed = turnBetween(npc.facing, target)
  npc.facing = Math.abs(needed) <= most ? target : normalizeDegrees(npc.facing + clamp(needed, -most, most))
}

/** By the NPCs' indexes. They are made together and used again, so that they lie side by side in memory. */
const pools = new WeakMap<World, Mover[]>()

const isAlone = ({ neighbours, isInvolved }: Mover): boolean => neighbours.length === 0 && !isInvolved

/** One tick of movement for every NPC. All choose their steps from the same picture, then take them in order of id. */
export function moveNpcs(world: World): void {
  const movers: Mover[] = []
  const inLinks: NpcState[] = []
  const { npcs } = world.state
  const pool = pools.get(world) ?? []
  pools.set(world, pool)
  for (let index = 0; index < npcs.length; index++) {
    const npc = npcs[index]
    if (index === pool.length) pool.push(newMover(npc, index, world.navigator.walls()))
    if (hasBody(npc)) {
      prepare(world, pool[index], npc)
      movers.push(pool[index])
    } else if (isActive(npc)) turn(npc, STILL)
    if (npc.transit) inLinks.push(npc)
  }
  findNeighbours(movers)
  for (const [mover, place] of queueAtGates(world, movers, inLinks)) stepInQueue(mover, place)
  const yieldings = movers.map((mover) => (isAlone(mover) ? NO_YIELDING : yieldingOf(mover, npcs)))
  const steps = movers.map((mover, index) =>
    isAlone(mover) ? mover.wanted : avoid(world, mover, yieldings[index].step ?? mover.wanted),
  )
  for (let index = 0; index < movers.length; index++) {
    const mover = movers[index]
    takeStep(world, mover, steps[index])
    settle(world, mover, yieldings[index])
    turn(mover.npc, mover.wanted)
  }
  for (const npc of inLinks) if (npc.transit) passThroughLink(world, npc, npc.transit)
}
