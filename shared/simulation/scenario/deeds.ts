import { toTicks } from '../../behavior/ticks'
import { cellOf, centreOf, distance, EPSILON, type Cell, type Point } from '../../grid/cell'
import { firstHit } from '../../grid/first-hit'
import type { PlayerStep } from '../../model/schema'
import { hasLineOfSight, isWithinArc, type Pose } from '../../perception/sight'
import { WALL, type SightGrid } from '../../perception/sight-grid'
import { sendPlayer } from '../movement/player'
import { hasArrived } from '../movement/trip'
import { beginPlayerUse, continuePlayerUse } from '../reactions/props'
import { makeNoise } from '../senses/senses'
import { hurt } from '../world/health'
import { isActive, isCamera, type NpcState, type PlayerState } from '../world/state'
import type { World } from '../world/world'

// What a player can do beside moving, and the script that has them do it.

export const TAKEDOWN_CELLS = 1.5
/** A thing that is thrown drops this far short of the wall that it hits. */
const BOUNCE_CELLS = 0.25

/** It flies toward the cell, as far as the range allows, over low walls but not through others. */
export function throwNoise(world: World, player: PlayerState, aim: Cell): void {
  const { throwRange, throwLoudness } = world.level.settings
  const [target, { x, y }] = [centreOf(aim), player]
  const length = distance(player, target)
  // The cell that is aimed at may be a wall too, which `firstHit` leaves out.
  const stop = firstHit(world.sight, player, target, WALL) * length - BOUNCE_CELLS
  const flown = Math.min(length - (world.sight.flagsAt(...aim) & WALL ? 1 : 0), throwRange, stop)
  const share = length > 0 ? Math.max(0, flown) / length : 0
  world.mark('throw', player)
  makeNoise(world, cellOf({ x: x + (target.x - x) * share, y: y + (target.y - y) * share }), throwLoudness)
}

const isUnaware = ({ senses }: NpcState): boolean =>
  [senses, ...senses.others.values()].every(({ lastKnown }) => lastKnown === null)

export const isRightBehind = (sight: SightGrid, npc: Pose, place: Point): boolean =>
  distance(npc, place) <= TAKEDOWN_CELLS + EPSILON && !isWithinArc(npc, 180, place) && hasLineOfSight(sight, npc, place)

/** The nearest NPC within reach that knows of no player, and has its back to this one. */
export function takeDown(world: World, player: PlayerState): void {
  const [victim] = world.state.npcs
    .filter(
      (npc) =>
        isActive(npc) && !isCamera(npc) && !npc.transit && isUnaware(npc) && isRightBehind(world.sight, npc, player),
    )
    .sort((a, b) => distance(a, player) - distance(b, player))
  if (!victim) return world.mark('cannotTakeDown', player)
  hurt(world, victim, 100)
  world.mark('tookDown', victim, undefined, player)
}

function act(world: World, player: PlayerState, { action, aim }: PlayerStep): void {
  if (action === 'use') beginPlayerUse(world, player)
  if (action === 'throw' && aim) throwNoise(world, player, aim)
  if (action === 'takeDown') takeDown(world, player)
}

/** Starts the next step of the player's path once the one before has been walked, acted and waited out. */
export function followScript(world: World, player: PlayerState): void {
  const { tick } = world.state
  continuePlayerUse(world, player)
  for (; player.step < player.script.length && player.health > 0; player.step++) {
    const step = player.script[player.step]
    if (player.leavesAt < 0) {
      if (!player.trip) {
        player.gait = step.gait
        sendPlayer(world, player, step.cell)
      }
      if (player.trip && !hasArrived(player.trip)) return
      world.onSetback?.({ player })
      player.trip = null
      act(world, player, step)
      player.leavesAt = Math.max((player.use?.endsAt ?? tick) + toTicks(step.wait), toTicks(step.until))
      continuePlayerUse(world, player)
    }
    if (tick < player.leavesAt) return
    player.leavesAt = -1
  }
}
