import { cellOf, distance, EPSILON, rectHolds, type Point } from '../../grid/cell'
import type { Zone } from '../../model/schema'
import { draw } from '../world/random'
import { isInCover, type Cloud } from '../world/state'
import type { World } from '../world/world'
import type { Condition } from './leaf'

export const zoneHolds = ({ cell, width, height }: Zone, point: Point): boolean =>
  rectHolds({ x: cell[0], y: cell[1], width, height }, cellOf(point))

const gapTo = (cloud: Cloud, point: Point): number => distance(cloud, point) - cloud.radius

export function nearestSmoke(world: World, point: Point): Cloud | undefined {
  let nearest: Cloud | undefined
  for (const cloud of world.state.clouds) {
    if (cloud.type === 'smoke' && (!nearest || gapTo(cloud, point) < gapTo(nearest, point))) nearest = cloud
  }
  return nearest
}

export const CONDITIONS = {
  seesPlayer: (_, npc) => npc.seesPlayer,
  remembersPlayer: (_, npc) => npc.lastKnown !== null,
  heardNoise: (_, npc) => npc.noise !== null,
  // It holds until that cloud clears. Otherwise walking away from the smoke would call off the retreat.
  smokeNearby: (world, npc, { index, params }) => {
    const { memory } = npc.treeState
    const cloud = nearestSmoke(world, npc)
    if (!cloud) return false
    if (gapTo(cloud, npc) <= Number(params.cells) + EPSILON) memory[index] = cloud.serial
    return world.state.clouds.some(({ serial }) => serial === memory[index])
  },
  healthBelow: (_, npc, { params }) => npc.health < Number(params.percent) - EPSILON,
  distanceToPlayer: ({ state: { player } }, npc, { params }) =>
    (player !== null && distance(npc, player) <= Number(params.cells) + EPSILON) === (params.is === 'within'),
  inCover: (_, npc) => isInCover(npc),
  inZone: ({ level, state }, npc, { params }) => {
    const zone = level.zones.get(String(params.zone))
    const who = params.who === 'player' ? state.player : npc
    return zone !== undefined && who !== null && zoneHolds(zone, who)
  },
  chance: (_, npc, { params }) => draw(npc) * 100 < Number(params.percent),
} satisfies Record<string, Condition>
