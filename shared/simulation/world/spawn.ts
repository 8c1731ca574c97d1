import { treeOf } from '../../behavior/flat-tree'
import { centreOf, clampCell, clampPoint, type Cell } from '../../grid/cell'
import { byId, markerOf, profileOf, type Level } from '../../model/level'
import { startWaypointOf } from '../../model/references'
import type { Npc, PlayerStep, Scenario } from '../../model/schema'
import type { Navigator } from '../../navigation/navigator'
import { newBrain, newProgress } from '../brain/state'
import { newCrowdState, STILL } from '../movement/state'
import { newSenses } from '../senses/state'
import { seedFor } from './random'
import type { NpcState, PlayerState, WorldState } from './state'
import { NO_CHANGES } from '../../navigation/traveller'
import { NO_REACTIONS } from '../reactions/state'
import { inPlaceFor } from '../../model/scenario/playtest'

export function spawnNpc(navigator: Navigator, scenario: Scenario, authored: Npc): NpcState {
  const { id, cell } = authored
  const profileId = profileOf(navigator.level, authored.profileId).id
  const walledIn = authored.speed > 0 && !navigator.router(profileId).grid.isOpen(...cell)
  const position = centreOf(clampCell(navigator.level, cell))
  return {
    x: position.x,
    y: position.y,
    facing: authored.facing,
    trip: null,
    transit: null,
    use: null,
    zones: [],
    authored,
    arrival: null,
    inReserve: authored.inReserve,
    isReported: false,
    variables: NO_REACTIONS.variables,
    velocity: { x: 0, y: 0 },
    health: Object.hasOwn(scenario.npcHealth, id) ? scenario.npcHealth[id] : authored.health,
    random: seedFor(scenario.seed, id),
    senses: newSenses(),
    brain: newBrain(treeOf(navigator.level, authored)),
    patrol: newProgress(startWaypointOf(navigator.level, authored)),
    refuge: null,
    lookup: null,
    steering: { pace: 1, gaze: null, sweepAbout: authored.facing, closeInOn: null },
    body: { profileId, abilities: NO_CHANGES, doorId: null, walledIn, stuck: false },
    crowd: newCrowdState(position),
  }
}

export function spawnPlayer(
  level: Level,
  number: number,
  start: Cell,
  script: readonly PlayerStep[] = [],
): PlayerState {
  return {
    number,
    health: 100,
    hiddenIn: null,
    script,
    isOffPath: false,
    placedAt: null,
    ...centreOf(clampCell(level, start)),
    facing: 0,
    trip: null,
    transit: null,
    body: { profileId: null, abilities: NO_CHANGES, doorId: null },
    use: null,
    zones: [],
    gait: script[0]?.gait ?? 'walk',
    steer: STILL,
    step: 0,
    leavesAt: -1,
    nextFootstepAt: 0,
  }
}

export function spawnPlayers(
  level: Level,
  { playerStart, playerPath, morePlayers, playtest }: Scenario,
): PlayerState[] {
  if (playtest)
    return inPlaceFor(level, playtest).players.map(({ x, y }, index) =>
      Object.assign(spawnPlayer(level, index + 1, [0, 0]), clampPoint(level, { x, y })),
    )
  const first = { start: playerStart ?? markerOf(level, 'player')?.cell, path: playerPath }
  return [first, ...morePlayers].flatMap(({ start, path }, index) =>
    start ? spawnPlayer(level, index + 1, start, path) : [],
  )
}

export const firstState = (navigator: Navigator, scenario: Scenario): WorldState => ({
  tick: 0,
  hash: [0, 0],
  npcs: byId(navigator.level.npcs).map((npc) => spawnNpc(navigator, scenario, npc)),
  players: spawnPlayers(navigator.level, scenario),
  absent: [],
  hunts: new Map(),
  ...NO_REACTIONS,
  destroyed: [],
  clouds: [],
  cloudsMade: 0,
  noises: [],
})
