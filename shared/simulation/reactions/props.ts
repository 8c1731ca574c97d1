import { toTicks } from '../../behavior/ticks'
import { centreOf, distance, EPSILON, type Point } from '../../grid/cell'
import { byId } from '../../model/level'
import type { Prop } from '../../model/schema'
import { hasAbility } from '../../navigation/cell-cost'
import { profileFor } from '../../navigation/traveller'
import { hasLineOfSight } from '../../perception/sight'
import type { SightGrid } from '../../perception/sight-grid'
import { isNpc, type Actor, type Cause, type PlayerState } from '../world/state'
import type { World } from '../world/world'
import { withEntry } from './state'
import { holds } from './values'
import { changeContact, contactWith } from '../senses/state'

/** From a body's centre to that of the prop's cell. */
export const REACH_CELLS = 1.5

export type Refusal = 'off' | 'spent' | 'notTheirs' | 'ability' | 'condition' | 'taken'

const causeOfUse = ({ cell, name }: Prop, actor: Actor): Cause => ({ actor, cell, name })

export const isSpent = ({ state }: World, prop: Prop): boolean => prop.once && state.propUses.has(prop.id)

export const userOf = ({ state: { npcs, players } }: World, { id }: Prop): Actor | undefined =>
  players.find(({ use, hiddenIn }) => use?.propId === id || hiddenIn === id) ??
  npcs.find(({ use }) => use?.propId === id)

/** Why the actor may not use the prop now, if it may not. An NPC that is only on its way to it does not stop the player. */
export function refusalOf(world: World, actor: Actor, prop: Prop): Refusal | undefined {
  if (prop.usedBy !== 'anyone' && prop.usedBy !== (isNpc(actor) ? 'npcs' : 'player')) return 'notTheirs'
  if (!world.isPropEnabled(prop)) return 'off'
  if (isSpent(world, prop)) return 'spent'
  if (!hasAbility(profileFor(world.level, actor.body), prop.ability)) return 'ability'
  if (!holds(world, causeOfUse(prop, actor), prop.condition)) return 'condition'
  const user = userOf(world, prop)
  return user && user !== actor && (isNpc(actor) || user.use?.endsAt !== null) ? 'taken' : undefined
}

export const reaches = (sight: SightGrid, place: Point, { cell }: Prop): boolean =>
  distance(place, centreOf(cell)) <= REACH_CELLS + EPSILON && hasLineOfSight(sight, place, centreOf(cell))

export const isWithinReach = ({ sight }: World, actor: Actor, prop: Prop): boolean =>
  !actor.transit && reaches(sight, actor, prop)

/** Those who see the player go in know where they are. */
function hide(world: World, player: PlayerState, prop: Prop): void {
  for (const { senses } of world.state.npcs)
    if (contactWith(senses, player.number).seesPlayer) changeContact(senses, player.number, { sawHide: true })
  if (!player.placedAt && world.navigator.walls(player.body).isOpen(...prop.cell))
    Object.assign(player, centreOf(prop.cell))
  player.hiddenIn = prop.id
  player.trip = null
  world.mark('hid', player, prop)
}

export function finishUse(world: World, actor: Actor, prop: Prop): void {
  const { state } = world
  actor.use = null
  state.propUses = withEntry(state.propUses, prop.id, (state.propUses.get(prop.id) ?? 0) + 1)
  world.mark('used', actor, prop)
  if (prop.hides && !isNpc(actor)) hide(world, actor, prop)
  world.raise(prop.effects, causeOfUse(prop, actor))
}

/** The player begins to use the nearest prop in reach that they may. */
export function beginPlayerUse(world: World, player: PlayerState): boolean {
  const gapTo = ({ cell }: Prop): number => distance(player, centreOf(cell))
  const near = byId(world.level.props)
    .filter((prop) => prop.usedBy !== 'nobody' && isWithinReach(world, player, prop))
    .sort((a, b) => gapTo(a) - gapTo(b))
  const prop = near.find((each) => !refusalOf(world, player, each))
  if (!prop) world.mark('cannotUse', player, near.at(0))
  else if (player.use?.propId !== prop.id)
    player.use = { propId: prop.id, owner: -1, cell: prop.cell, endsAt: world.state.tick + toTicks(prop.seconds) }
  return prop !== undefined
}

/** The use breaks off if the player walks out of reach, or may no longer use the prop. */
export function continuePlayerUse(world: World, player: PlayerState): void {
  if (!player.use) return
  const prop = world.level.props.get(player.use.propId)
  if (!prop || refusalOf(world, player, prop) || !isWithinReach(world, player, prop)) player.use = null
  else if (world.state.tick >= (player.use.endsAt ?? 0)) finishUse(world, player, prop)
}
