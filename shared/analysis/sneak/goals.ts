import { cellIndex, cellOf, centreOf, isOnMap, type Cell } from '../../grid/cell'
import { byId, tableOf, type Level } from '../../model/level'
import { OBJECTIVES, type Objective } from '../../model/objectives'
import { cellsCovered } from '../../model/objects/area'
import type { Npc, Prop } from '../../model/schema'
import { isRightBehind, TAKEDOWN_CELLS } from '../../simulation/scenario/deeds'
import { extend, firstWithin, NO_SPANS } from '../watch/spans'
import type { Deed } from './moves'
import { cellsAround, spotsOf } from './prop-spots'
import type { Aim, Hindrance } from './result'
import type { Scene } from './scene'

/** Where and when an objective can be met in one scene. */
export interface Goal {
  cells: number[]
  /** What the player does there, and for how many ticks they stay for it. */
  deed: Deed | null
  ticks: number
  /** The first tick from `earliest` on at which they can begin, or -1. */
  firstTick(cell: number, earliest: number): number
  /** Why it cannot be done even by someone who is there. */
  hindrance?: Hindrance
}

const anyTime = (cells: number[]): Goal => ({ cells, deed: null, ticks: 0, firstTick: (_, earliest) => earliest })

/** The level's objectives, or else the way to a goal marker. A chosen marker stands in for them all. Empty if one is missing. */
export function aimsOf(level: Level, goalId: string | null): Aim[] {
  const { objectives } = level.settings
  if (goalId === null && objectives.length > 0) {
    const aims = objectives.flatMap((objective) => aimOf(level, objective) ?? [])
    return aims.length === objectives.length ? aims : []
  }
  return goalCells(level, goalId).length > 0 ? [{ type: 'goal', id: goalId, name: '' }] : []
}

function aimOf(level: Level, { type, targetId }: Objective): Aim | undefined {
  const target = tableOf(level, OBJECTIVES[type].fields.targetId.table).get(targetId)
  return target && { type, id: targetId, name: target.name || targetId }
}

const goalCells = (level: Level, goalId: string | null): Cell[] =>
  byId(level.markers)
    .filter(({ id, role, cell }) => role === 'goal' && (goalId === null || id === goalId) && isOnMap(level, cell))
    .map(({ cell }) => cell)

/** Effects come at the end of their tick, so the player stays one more. */
function using({ lookout: { recording }, ground }: Scene, prop: Prop, name: string): Goal {
  const spots = spotsOf(recording, ground, prop)
  const { usable = NO_SPANS, refusal } = recording.uses.get(prop.id) ?? {}
  const ticks = spots.values().next().value?.ticks ?? 0
  const isCrowded = spots.size > 0 && [...spots.values()].every((spot) => spot.usable.length === 0)
  const hindrance = usable.length === 0 ? refusal : isCrowded ? 'nearerProp' : undefined
  return {
    // With no spot, the prop's own cell still shows what shuts it in.
    cells: spots.size > 0 ? [...spots.keys()] : [cellIndex(ground.grid, prop.cell)],
    deed: { type: 'use', id: prop.id, name },
    ticks: ticks + 1,
    firstTick: (cell, earliest) => firstWithin(spots.get(cell)?.usable ?? NO_SPANS, earliest, ticks),
    hindrance: hindrance && { why: hindrance, ability: prop.ability },
  }
}

function takingDown({ lookout: { recording }, ground: { grid }, horizon }: Scene, npc: Npc, name: string): Goal {
  const { x, y, facing, sights, length, from } = recording
  const chances = new Map<number, number[]>()
  const first = recording.npcs.indexOf(npc) * length
  let place: Cell | undefined
  for (let tick = from; tick <= horizon && npc.speed > 0; tick++) {
    const pose = { x: x[first + tick], y: y[first + tick], facing: facing[first + tick] }
    if (Number.isNaN(pose.x)) continue
    place = cellOf(pose)
    for (const cell of cellsAround(place, Math.ceil(TAKEDOWN_CELLS))) {
      if (!grid.isOpen(...cell) || !isRightBehind(sights[tick], pose, centreOf(cell))) continue
      const spans = chances.get(cellIndex(grid, cell)) ?? []
      extend(spans, tick, tick)
      chances.set(cellIndex(grid, cell), spans)
    }
  }
  const why = npc.speed === 0 ? 'camera' : !place ? 'absent' : chances.size === 0 ? 'noBack' : undefined
  return {
    cells: [...chances.keys()],
    deed: { type: 'takeDown', id: npc.id, name },
    ticks: 1,
    firstTick: (cell, earliest) => firstWithin(chances.get(cell) ?? NO_SPANS, earliest),
    hindrance: why && { why, ability: '' },
  }
}

export function goalOf(scene: Scene, { type, id, name }: Aim): Goal {
  const { level, down, player } = scene.lookout.recording
  const at = (cells: Cell[]): Goal =>
    anyTime(cells.filter((cell) => isOnMap(level, cell)).map((cell) => cellIndex(level, cell)))
  const [marker, zone, prop, npc] = [
    level.markers.get(id ?? ''),
    level.zones.get(id ?? ''),
    level.props.get(id ?? ''),
    level.npcs.get(id ?? ''),
  ]
  if (type === 'reach' && marker) return at([marker.cell])
  if (type === 'enter' && zone) return at(cellsCovered(zone))
  if (type === 'use' && prop) return using(scene, prop, name)
  if (type === 'takeDown' && npc)
    return down.has(npc.id) && scene.lookout.recording.from > 0 ? at([cellOf(player)]) : takingDown(scene, npc, name)
  return at(goalCells(level, id))
}
