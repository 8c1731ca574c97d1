import { toTicks } from '../../behavior/ticks'
import type { Scenario, ScenarioEvent } from '../../model/schema'
import type { Navigator } from '../../navigation/navigator'
import { captureFrame } from './capture'
import { applyEvent } from '../scenario/events'
import type { Frame, FrameOptions } from '../frame'
import { followScript } from '../movement/player'
import { detectionTicks, perceive } from '../senses/senses'
import { finish } from '../../navigation/slices'
import type { NpcState } from '../world/state'
import { think } from '../brain/think'
import { FREE_PLAY, World } from '../world/world'

/** The other events would alter the navigator, which is the editor's. */
const SHOWN_AT_REST: ScenarioEvent['type'][] = ['smoke', 'noise', 'damage', 'gait']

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
    if (toTicks(event.at) === 0 && SHOWN_AT_REST.includes(event.type)) applyEvent(world, event)
  }
  for (const npc of npcs) {
    // A player who stands in view is seen in the end, however long detection takes.
    npc.suspicionTicks = detectionTicks(npc)
    perceive(world, npc)
    if (!npc.seesPlayer) npc.suspicionTicks = 0
  }
  // Those who may raise an alert think first, so that it reaches the rest.
  for (const npc of npcs.toSorted((a, b) => Number(raisesAlert(b)) - Number(raisesAlert(a)))) {
    think(world, npc)
    yield
  }
  return captureFrame(world, options)
}

const raisesAlert = (npc: NpcState): boolean => npc.seesPlayer && npc.tree.some((node) => node.type === 'alert')

export const preview = (navigator: Navigator, scenario: Scenario | null, options: FrameOptions = {}): Frame =>
  finish(previewInSlices(navigator, scenario, options))
