import { toTicks } from '../../behavior/ticks'
import type { Scenario } from '../../model/schema'
import { actionOf } from '../../model/trees/nodes'
import { Navigator } from '../../navigation/navigator'
import { captureFrame } from './capture'
import { applyEvent } from '../scenario/events'
import type { Frame, FrameOptions } from '../frame'
import { followScript } from '../scenario/deeds'
import { detectionTicks, perceive } from '../senses/senses'
import { finish } from '../../navigation/slices'
import type { NpcState } from '../world/state'
import { think } from '../brain/think'
import { FREE_PLAY, World } from '../world/world'
import { isEffectType } from '../../model/effects'
import type { EventType } from '../../model/scenario/events'
import { applyRaised, EFFECT_LOGIC } from '../reactions/effects'
import { watchZones } from '../reactions/zones'
import { changeContact } from '../senses/state'
import { Journal } from '../explain/journal'
import { whyFrame } from '../explain/report'
import { Witness } from '../explain/witness'

/** Of a scenario's events at its very start, the preview leaves out these, and shows the map as it is drawn. */
const LEFT_OUT: EventType[] = ['hazard', 'destroy', 'door', 'link', 'goTo', 'steer']

/** With the effects of the zones in which someone stands. Those that change routes need a navigator of their own. */
function worldAtRest(navigator: Navigator, scenario: Scenario, isOwn = false): World {
  const world = new World(navigator, scenario)
  for (const player of world.state.players) followScript(world, player)
  watchZones(world)
  const events = scenario.events.filter(({ at, type }) => toTicks(at) === 0 && !LEFT_OUT.includes(type))
  const altersMap = [...world.raised.flatMap(({ effects }) => effects), ...events].some(
    ({ type }) => isEffectType(type) && EFFECT_LOGIC[type].altersMap,
  )
  if (altersMap && !isOwn) return worldAtRest(new Navigator(navigator.level), scenario, true)
  applyRaised(world)
  for (const event of events) applyEvent(world, event)
  return world
}

/**
 * What each NPC would do right now, with nobody moving. It seldom works over the whole map, and yields after each NPC.
 * Drop it when the navigator is updated.
 */
export function* previewInSlices(
  navigator: Navigator,
  scenario: Scenario | null,
  options: FrameOptions = {},
): Generator<void, Frame> {
  const world = worldAtRest(navigator, scenario ?? FREE_PLAY)
  const { npcs, players } = world.state
  const focused = options.explains ? npcs.find(({ authored }) => authored.id === options.focusId) : undefined
  const witness = focused && new Witness(world, focused.authored.id)
  for (const npc of npcs) {
    // A player who stands in view is seen in the end, however long detection takes.
    for (const { number } of players) changeContact(npc.senses, number, { suspicionTicks: detectionTicks(npc) })
    perceive(world, npc)
    if (!npc.senses.seesPlayer) npc.senses.suspicionTicks = 0
  }
  // Those who may raise an alert think first, so that it reaches the rest.
  for (const npc of npcs.toSorted((a, b) => Number(raisesAlert(b)) - Number(raisesAlert(a)))) {
    think(world, npc)
    yield
  }
  const frame = captureFrame(world, options)
  if (!focused || !witness) return frame
  const journal = new Journal()
  journal.recordSources(world, witness.take().runs)
  return { ...frame, why: whyFrame(world, focused, witness, journal, options.pointed) }
}

const raisesAlert = (npc: NpcState): boolean =>
  npc.senses.seesPlayer && npc.brain.tree.some((node) => actionOf(node.type)?.tellsOthers)

export const preview = (navigator: Navigator, scenario: Scenario | null, options: FrameOptions = {}): Frame =>
  finish(previewInSlices(navigator, scenario, options))
