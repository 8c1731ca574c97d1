import { TICKS_PER_SECOND } from '../../behavior/ticks'
import { cellIndex, cellOf, EPSILON, type Cell, type Point } from '../../grid/cell'
import { clueFor } from '../senses/senses'
import { isNpc, type Actor } from './state'
import type { World } from './world'

/** An NPC remembers where it was hurt `from`. A player at no health is down, and does nothing more. */
export function hurt(world: World, actor: Actor, amount: number, from: Point | null = null): void {
  const wasUp = actor.health > 0
  actor.health = actor.health - amount > EPSILON ? actor.health - amount : 0
  if (isNpc(actor) && from) {
    actor.senses.hurt = clueFor(actor, from, world.state.tick)
    actor.senses.ignores = null
  }
  if (isNpc(actor) || !wasUp || actor.health > 0) return
  actor.trip = actor.use = actor.hiddenIn = null
  world.mark('playerDown', actor)
}

/** A second's damage in a cell, from its terrain and from hazard clouds. */
export function damageAt(world: World, cell: Cell): number {
  const index = cellIndex(world.level, cell)
  let { damagePerSecond } = world.navigator.terrainAt(index)
  for (const cloud of world.state.clouds) if (world.cellsOf(cloud).has(index)) damagePerSecond += cloud.damagePerSecond
  return damagePerSecond
}

export function takeHazardDamage(world: World, actor: Actor): void {
  if (actor.transit || (isNpc(actor) ? actor.inReserve : !world.level.settings.hazardsHurtPlayer)) return
  const damagePerSecond = damageAt(world, cellOf(actor))
  if (damagePerSecond > 0) hurt(world, actor, damagePerSecond / TICKS_PER_SECOND)
}
