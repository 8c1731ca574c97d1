import { cellIndex, centreOf, isOnMap, type Cell } from '@shared/grid/cell'
import { gridOf, profileOf, TERRAIN_GRID, terrainsByCode } from '@shared/model/level'
import { covers } from '@shared/model/objects/area'
import { nameOfDefinition } from '@shared/model/new-level'
import { hasAbility } from '@shared/navigation/cell-cost'
import { message, type Message } from '@shared/text/message'
import type { Session } from '../session/session'

/** What is wrong with standing in the cell, for someone who moves by this profile. */
export function footingAt({ level }: Session, cell: Cell, profileId: string | null): Message | undefined {
  if (!isOnMap(level, cell)) return undefined
  const terrain = terrainsByCode(level)[gridOf(level, TERRAIN_GRID)[cellIndex(level, cell)]]
  const [name, { ability }] = [nameOfDefinition(terrain), terrain]
  if (terrain.blocked) return message('footing.blocked', { name })
  if (!hasAbility(profileOf(level, profileId), ability)) return message('footing.needs', { name, ability })
  const door = [...level.doors.values()].find((each) => !each.open && covers(each, centreOf(cell)))
  if (door) return message('footing.door', { name: door.name })
  return terrain.damagePerSecond > 0 ? message('footing.hurts', { name }) : undefined
}
