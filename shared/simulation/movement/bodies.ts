import { distance, EPSILON, type Point } from '../../grid/cell'
import { profileOf, type Level } from '../../model/level'
import type { Npc } from '../../model/schema'
import type { CostGrid } from '../../navigation/cost-grid'
import { isActive, isCamera, isNpc, type Actor } from '../world/state'
import type { World } from '../world/world'
import { unit } from './right-of-way'
import { slide } from './walls'

/** Bodies that are this near to each other touch. */
const TOUCH_CELLS = 0.05

export interface Disc {
  at: Point
  radius: number
}

export const hasBody = (actor: Actor): boolean =>
  !actor.transit &&
  (isNpc(actor) ? !isCamera(actor) && isActive(actor) && !actor.body.walledIn : actor.health > 0 && !actor.hiddenIn)

export const radiusOf = ({ level }: World, { body }: Actor): number => profileOf(level, body.profileId).radius

/** From centre to centre, how near a player must come to touch the NPC. A camera cannot be touched. */
export const touchRange = (level: Level, { speed, profileId }: Npc): number =>
  speed > 0 ? profileOf(level, profileId).radius + profileOf(level).radius + TOUCH_CELLS : 0

export const discsNear = (world: World, actors: readonly Actor[], self: Actor, cells: number): Disc[] =>
  actors
    .filter(
      (other) =>
        other !== self && Math.abs(other.x - self.x) < cells && Math.abs(other.y - self.y) < cells && hasBody(other),
    )
    .map((other) => ({ at: other, radius: radiusOf(world, other) }))

/** How much deeper into the other's body one would be at this place than it is. */
function intrusion(self: Disc, other: Disc, place: Point): number {
  const reach = self.radius + other.radius
  if (Math.abs(place.x - other.at.x) >= reach || Math.abs(place.y - other.at.y) >= reach) return 0
  return Math.min(reach, distance(self.at, other.at)) - distance(place, other.at)
}

export const intrudes = (self: Disc, others: readonly Disc[], place: Point): boolean =>
  others.some((other) => intrusion(self, other, place) > EPSILON)

/** Where a step ends, as far as walls and bodies allow. This, not ORCA, is what guarantees that nothing overlaps. */
export function endOfStep(grid: CostGrid, self: Disc, others: readonly Disc[], step: Point): Point | null {
  const place = { x: self.at.x, y: self.at.y }
  let wasPushed = false
  slide(grid, place, self.radius, step.x, step.y)
  for (let index = 0; index < others.length; index++) {
    const other = others[index]
    const depth = intrusion(self, other, place)
    if (depth <= EPSILON) continue
    const away = unit(place.x - other.at.x, place.y - other.at.y)
    slide(grid, place, self.radius, away.x * depth, away.y * depth)
    wasPushed = true
  }
  return wasPushed && intrudes(self, others, place) ? null : place
}
