import { angleOf } from '../../grid/angles'
import { TICKS_PER_SECOND } from '../../behavior/ticks'
import {
  cellAt,
  cellIndex,
  cellOf,
  centreOf,
  distance,
  EPSILON,
  isOnMap,
  sameCell,
  type Cell,
  type Point,
} from '../../grid/cell'
import { profileOf } from '../../model/level'
import type { Gait, Settings } from '../../model/schema'
import type { CostGrid } from '../../navigation/cost-grid'
import type { Navigator } from '../../navigation/navigator'
import { STEP_X, STEP_Y, type Path } from '../../navigation/route'
import { rawPath } from '../../navigation/smoothing'
import { discsNear, endOfStep, intrudes, radiusOf, type Disc } from './bodies'
import { evict } from './walls'
import { makeNoise } from '../senses/senses'
import type { PlayerState } from '../world/state'
import { isStill, STILL, type Trip } from './state'
import * as trips from './trip'
import type { World } from '../world/world'
import type { Traveller } from '../../navigation/traveller'
import { waitsAtDoor } from '../reactions/doors'

const FOOTSTEP_TICKS = 10

export const speedOf = (settings: Settings, gait: Gait): number =>
  gait === 'run' ? settings.playerRunSpeed : gait === 'crouch' ? settings.playerCrouchSpeed : settings.playerWalkSpeed

function isOneStep(grid: CostGrid, from: Cell, to: Cell): boolean {
  const step = STEP_X.findIndex((dx, index) => sameCell([from[0] + dx, from[1] + STEP_Y[index]], to))
  return step >= 0 && (grid.moves[cellIndex(grid, from)] & (1 << step)) !== 0
}

/** A cell that is one step or one link away is gone to directly, whatever it costs, so that a path can be spelt out. */
export function playerPath(navigator: Navigator, from: Cell, to: Cell, body: Traveller = null): Path {
  const { grid } = navigator.router(body)
  if (!isOnMap(grid, from) || !isOnMap(grid, to)) return navigator.path(body, from, to)
  const start = cellIndex(grid, from)
  const isStep = isOneStep(grid, from, to)
  const jump = isStep ? undefined : grid.jumpsFrom.get(start)?.find((link) => link.to === cellIndex(grid, to))
  if (!isStep && !jump) return navigator.path(body, from, to)
  const links = jump ? [{ step: 0, id: jump.id }] : []
  return rawPath({ status: 'complete', cost: 0, cells: [from, to], links, expanded: 0 })
}

export function sendPlayer(world: World, player: PlayerState, goal: Cell): void {
  const from = trips.standingCell(player)
  const path = playerPath(world.navigator, from, goal, player.body)
  const isThere = sameCell(from, goal) && player.x === goal[0] + 0.5 && player.y === goal[1] + 0.5
  const next = isThere ? 1 : player.transit ? 0 : trips.firstPoint(world, player, path)
  player.trip = { owner: -1, wantedProfileId: null, from, goal, path, next, plannedAt: world.state.tick, checkedAt: -1 }
}

/** After the map has changed. A single step that is still open goes on as it was, or a timed path would fall behind. */
export function reroutePlayer(world: World, player: PlayerState): void {
  const { x, y, trip, transit, body } = player
  if (!transit) evict(world.navigator.walls(body), player, profileOf(world.level).radius)
  if (!trip) return
  const isStep = trip.path.points.length === 2 && sameCell(trip.path.points[1], trip.goal) && !trip.path.arrivesBy[1]
  const wasClear = !player.isOffPath && distance(player, { x, y }) <= 2 * EPSILON
  if (isStep && wasClear && isOneStep(world.navigator.router(body).grid, trip.from, trip.goal))
    Object.assign(player, { x, y })
  else sendPlayer(world, player, trip.goal)
}

const discOf = (world: World, player: PlayerState): Disc => ({ at: player, radius: radiusOf(world, player) })
const bodiesNear = (world: World, player: PlayerState): Disc[] =>
  discsNear(world, [...world.state.npcs, ...world.state.players], player, 3)

/** One stride along the trip, round whoever is in the way if there is room. */
function followTrip(world: World, player: PlayerState, trip: Trip, stride: number): void {
  const aim = trips.strideAlong(player, trip, stride)
  if (waitsAtDoor(world, player, aim)) return
  const [self, others, grid] = [discOf(world, player), bodiesNear(world, player), world.navigator.walls(player.body)]
  const step = { x: aim.x - player.x, y: aim.y - player.y }
  const isInTheWay = intrudes(self, others, aim)
  const end = isInTheWay || player.isOffPath ? endOfStep(grid, self, others, step) : aim
  if (end && distance(end, aim) <= 1e-6) {
    player.isOffPath &&= aim.next === trip.next
    ;[player.x, player.y, trip.next] = [aim.x, aim.y, aim.next]
    return trips.takeLinkAhead(world, player)
  }
  player.isOffPath = true
  if (trips.hasArrived(trip)) return
  const point = centreOf(trip.path.points[trip.next])
  // Where someone stands on the very point, beside them will do.
  const isTaken =
    isInTheWay &&
    others.some(({ at, radius }) => distance(at, point) < radius + self.radius && distance(at, player) < 1)
  if (isTaken && !trip.path.arrivesBy[trip.next + 1]) return void trip.next++
  const tries = [
    end,
    ...[1, -1].map((side) => endOfStep(grid, self, others, { x: step.x - side * step.y, y: step.y + side * step.x })),
  ]
  Object.assign(
    player,
    tries.find((place, index) => place && (index === 0 || isInTheWay) && distance(place, player) > stride / 4),
  )
  if (!trips.isWayClear(world, player, point) && world.state.tick - trip.plannedAt >= TICKS_PER_SECOND)
    sendPlayer(world, player, trip.goal)
}

/** Where a move of any length ends, sliding along walls and bodies. */
export function endOfMove(world: World, player: PlayerState, move: Point): Point {
  const [grid, self] = [
    world.navigator.walls(player.body),
    { at: { x: player.x, y: player.y }, radius: radiusOf(world, player) },
  ]
  const length = distance(STILL, move)
  const others = discsNear(world, [...world.state.npcs, ...world.state.players], player, length + 3)
  const pieces = grid.isOpen(...cellOf(player)) ? Math.ceil(length / self.radius) : 0
  for (let piece = 0; piece < pieces; piece++)
    self.at = endOfStep(grid, self, others, { x: move.x / pieces, y: move.y / pieces }) ?? self.at
  return self.at
}

/** A steered player takes a link by walking into its cell. */
function steerOn(world: World, player: PlayerState, stride: number): void {
  const grid = world.navigator.walls(player.body)
  const before = cellIndex(grid, cellOf(player))
  if (grid.costs[before] === 0) return
  const [dx, dy] = [player.steer.x * stride, player.steer.y * stride]
  // They slide along the door while it opens, as along any wall.
  waitsAtDoor(world, player, { x: player.x + dx, y: player.y + dy })
  Object.assign(player, endOfStep(grid, discOf(world, player), bodiesNear(world, player), { x: dx, y: dy }))
  const cell = cellIndex(grid, cellOf(player))
  const jump = cell === before ? undefined : grid.jumpsFrom.get(cell)?.[0]
  if (jump) trips.enterLink(world, player, jump.id, cellAt(grid, jump.to))
}

function walk(world: World, player: PlayerState): void {
  const { level, navigator, state } = world
  const { trip, steer } = player
  const { x, y } = player.placedAt ?? player
  const stride = trips.strideAt(navigator, player, speedOf(level.settings, player.gait))
  if (trip) followTrip(world, player, trip, stride)
  else if (!isStill(steer)) steerOn(world, player, stride)
  if (player.x === x && player.y === y) return
  player.placedAt &&= { x: player.x, y: player.y }
  player.hiddenIn = null
  player.facing = angleOf(player.x - x, player.y - y)
  if (player.gait === 'run' && state.tick >= player.nextFootstepAt) {
    player.nextFootstepAt = state.tick + FOOTSTEP_TICKS
    makeNoise(world, cellOf(player), level.settings.runLoudness)
  }
}

export function movePlayer(world: World, player: PlayerState): void {
  const { transit } = player
  if (!transit) {
    if (player.health > 0) walk(world, player)
  } else if (world.state.tick >= transit.endsAt) {
    trips.leaveLink(player, transit)
    evict(world.navigator.walls(player.body), player, profileOf(world.level).radius)
  }
}
