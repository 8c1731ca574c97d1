import { toSeconds, toTicks } from '../../behavior/ticks'
import { cellAt, type Point, type Rect } from '../../grid/cell'
import { byId, profileOf } from '../../model/level'
import { STATES } from '../../model/trees/states'
import { appendCone } from '../../perception/cone'
import { rangeOf } from '../../perception/sight'
import {
  CROWD,
  type FocusFrame,
  type Frame,
  type FrameOptions,
  type NpcFrame,
  type PlayerFrame,
  type Polylines,
  type PropFrame,
} from '../frame'
import { describeOutcome } from '../brain/outcome'
import { detectionTicks, NOISE_TICKS } from '../senses/senses'
import { isActive, isInCover, type NpcState, type PlayerState } from '../world/state'
import { hasArrived, remainingPoints } from '../movement/trip'
import type { World } from '../world/world'
import { ownActionOf } from '../brain/state'
import { describeThing, showValue } from '../reactions/describe'
import { isSpent } from '../reactions/props'
import { variableValue } from '../reactions/values'
import { contactWith } from '../senses/state'
import { choiceFrame, unsearchedFrame } from './intentions'
import { appendLitCone } from '../../perception/lit-cone'

/** Whether the box around the points, grown by a margin, meets the view. */
function mayShow(view: Rect | undefined, points: Point[], margin: number): boolean {
  return (
    !view ||
    (points.some(({ x }) => x + margin >= view.x) &&
      points.some(({ x }) => x - margin <= view.x + view.width) &&
      points.some(({ y }) => y + margin >= view.y) &&
      points.some(({ y }) => y - margin <= view.y + view.height))
  )
}

function polylines(npcs: NpcState[], append: (points: number[], npc: NpcState) => void): Polylines {
  const points: number[] = []
  const starts = new Uint32Array(npcs.length + 1)
  npcs.forEach((npc, index) => {
    append(points, npc)
    starts[index + 1] = points.length
  })
  return { points: new Float32Array(points), starts }
}

function npcFrame({ level }: World, npc: NpcState): NpcFrame {
  const { trip, senses } = npc
  const { lastKnown } = senses
  const status = trip?.path.route.status ?? null
  return {
    id: npc.authored.id,
    x: npc.x,
    y: npc.y,
    facing: npc.facing,
    radius: profileOf(level, npc.body.profileId).radius,
    health: npc.health,
    state: npc.brain.state,
    ownId: ownActionOf(npc.brain)?.id ?? null,
    target: senses.target,
    seesPlayer: npc.senses.seesPlayer,
    suspicion: Math.min(1, npc.senses.suspicionTicks / detectionTicks(npc)),
    pathStatus: trip && hasArrived(trip) && status === 'complete' ? null : status,
    coverId: npc.refuge?.coverId ?? null,
    inCover: isInCover(npc),
    lastKnown: lastKnown && { x: lastKnown.x, y: lastKnown.y },
    linkId: npc.transit?.linkId ?? null,
  }
}

const playerFrame = (player: PlayerState, npcs: NpcState[]): PlayerFrame => ({
  number: player.number,
  health: player.health,
  hiddenIn: player.hiddenIn,
  x: player.x,
  y: player.y,
  facing: player.facing,
  gait: player.gait,
  seen: npcs.some((npc) => contactWith(npc.senses, player.number).seesPlayer),
  caught: npcs.some(
    (npc) => STATES[npc.brain.state].closesOnPlayer && npc.brain.hasCaught && npc.senses.target === player.number,
  ),
  linkId: player.transit?.linkId ?? null,
  path: remainingPoints(player),
})

function focusFrame(world: World, npc: NpcState): FocusFrame {
  const { status, touchedAt } = npc.brain.nodes
  const nodes: FocusFrame['nodes'] = {}
  const subtrees = new Map<string, FocusFrame['nodes']>()
  for (const { id, index, tree } of npc.brain.tree) {
    const answer = status[index]
    if (answer === 'fresh' || touchedAt[index] !== world.state.tick) continue
    if (tree.id === npc.authored.treeId) nodes[id] = answer
    // Of several uses of one subtree, the one that is running shows.
    else if (subtrees.get(tree.id)?.[id] !== 'running')
      subtrees.set(tree.id, { ...subtrees.get(tree.id), [id]: answer })
  }
  return {
    npcId: npc.authored.id,
    treeId: npc.authored.treeId,
    nodes,
    subtrees: Object.fromEntries(subtrees),
    outcome: describeOutcome(world, npc),
    choice: choiceFrame(world, npc),
    unsearched: unsearchedFrame(world, npc),
  }
}

function propFrames(world: World): PropFrame[] {
  const { npcs, players, tick } = world.state
  const uses = new Map(
    [...npcs, ...players].flatMap((actor) => (actor.use ? [[actor.use.propId, actor.use.endsAt]] : [])),
  )
  return byId(world.level.props).flatMap((prop): PropFrame[] => {
    const [{ id }, endsAt] = [prop, uses.get(prop.id)]
    if (!world.isPropEnabled(prop)) return [{ id, status: 'off', progress: 0 }]
    if (isSpent(world, prop)) return [{ id, status: 'spent', progress: 1 }]
    if (typeof endsAt !== 'number') return endsAt === null ? [{ id, status: 'reserved', progress: 0 }] : []
    return [{ id, status: 'inUse', progress: 1 - (endsAt - tick) / Math.max(1, toTicks(prop.seconds)) }]
  })
}

const variableFrames = (world: World, npc: NpcState | null): Frame['variables'] =>
  byId(world.level.variables).flatMap(({ id }) => {
    const value = variableValue(world, npc, id)
    return value === undefined ? [] : [{ id, value: showValue(value) }]
  })

export function captureFrame(world: World, { view, cones = true, focusId, thing, explains }: FrameOptions = {}): Frame {
  const { level, state } = world
  const { npcs, tick } = state
  const players = state.players.map((player) => playerFrame(player, npcs))
  const focused = npcs.find((npc) => npc.authored.id === focusId)
  const conesBy = (append: typeof appendCone, isWanted: (npc: NpcState) => boolean): Polylines =>
    polylines(npcs, (points, npc) => {
      const range = rangeOf(npc.authored, npc.senses.seesPlayer)
      if (!cones || !isWanted(npc) || !isActive(npc) || npc.transit || !mayShow(view, [npc], range)) return
      append(points, world.sight, npc, npc.authored.sightAngle, range)
    })
  const isShaded = explains === true && level.grids.has(level.settings.lightLayerId ?? '')
  return {
    tick,
    npcs: npcs.map((npc) => npcFrame(world, npc)),
    cones: conesBy(appendCone, () => true),
    litCones: conesBy(appendLitCone, (npc) => isShaded && (npcs.length <= CROWD || npc === focused)),
    paths: polylines(npcs, (points, npc) => {
      const path = remainingPoints(npc)
      if (npc === focused || mayShow(view, path, 1)) for (const { x, y } of path) points.push(x, y)
    }),
    player: players.find(({ number }) => number === 1) ?? null,
    morePlayers: players.filter(({ number }) => number > 1),
    closedDoors: byId(level.doors)
      .filter((door) => !world.isDoorOpen(door))
      .map((door) => door.id),
    disabledLinks: byId(level.links)
      .filter((link) => !world.isLinkEnabled(link))
      .map((link) => link.id),
    darkLamps: byId(level.lamps)
      .filter((lamp) => !world.isLampOn(lamp))
      .map((lamp) => lamp.id),
    doorLocks: Object.fromEntries(state.doorLocks),
    props: propFrames(world),
    variables: variableFrames(world, focused ?? null),
    destroyed: [...state.destroyed],
    clouds: state.clouds.map((cloud) => ({
      type: cloud.type,
      x: cloud.x,
      y: cloud.y,
      radius: cloud.radius,
      secondsLeft: toSeconds(cloud.endsAt - tick),
      cells: Array.from(world.cellsOf(cloud), (cell) => cellAt(level, cell)),
    })),
    noises: state.noises.map(({ tick: madeAt, ...noise }) => ({ ...noise, age: (tick - madeAt) / NOISE_TICKS })),
    focus: focused ? focusFrame(world, focused) : null,
    why: null,
    thing: thing ? describeThing(world, thing) : [],
  }
}
