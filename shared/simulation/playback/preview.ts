import { toTicks } from '../../behavior/ticks'
import type { Scenario } from '../../model/schema'
import { actionOf } from '../../model/trees/nodes'
import type { Navigator } from '../../navigation/navigator'
import { captureFrame } from './capture'
import { applyEvent, EFFECTS } from '../scenario/effects'
import type { Frame, FrameOptions } from '../frame'
import { followScript } from '../movement/player'
import { detectionTicks, perceive } from '../senses/senses'
import { finish } from '../../navigation/slices'
import type { NpcState } from '../world/state'
import { think } from '../brain/think'
import { FREE_PLAY, World } from '../world/world'

/**
 * What each NPC would do right now, with nobody moving. It does no work over the whole map, and yields after each NPC.
 * Drop it when the navigator is updated.
 */
export function* previewInSlices(
  navigator: Navigator,
  scenario: Scenario | null,
  options: FrameOptions = {},
): Generator<void, Frame> {
  const world = new World(navigator, scenario ?? FREE_PLAY)
  const { npcs, player } = world.state
  if (player) followScript(world, player)
  for (const event of world.scenario.events) {
    if (toTicks(event.at) === 0 && EFFECTS[event.type].showsAtRest) applyEvent(world, event)
  }
  for (const npc of npcs) {
    // A player who stands in view is seen in the end, however long detection takes.
    npc.senses.suspicionTicks = detectionTicks(npc)
    perceive(world, npc)
    if (!npc.senses.seesPlayer) npc.senses.suspicionTicks = 0
  }
  // Those who may raise an alert think first, so that it reaches the rest.
  for (const npc of npcs.toSorted((a, b) => Number(raisesAlert(b)) - Number(raisesAlert(a)))) {
    think(world, npc)
    yield
  }
  return captureFrame(world, options)
}

const raisesAlert = (npc: NpcState): boolean =>
  npc.senses.seesPlayer && npc.brain.tree.some((node) => actionOf(node.type)?.tellsOthers)

export const preview = (navigator: Navigator, scenario: Scenario | null, options: FrameOptions = {}): Frame =>
  finish(previewInSlices(navigator, scenario, options))
