import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import { gridOf, TERRAIN_GRID, type Level } from '@shared/model/level'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from './cli'
import { drawLevel } from './levels'

/** An open yard of 12×8 cells with these walls, and a route across its middle. */
export const yard = (...walls: [x: number, y: number][]): Level =>
  drawLevel(Array(8).fill('.'.repeat(12)), (draft) => {
    draft.paint(TERRAIN_GRID, (set) => walls.forEach(([x, y]) => set(x, y, '#'.charCodeAt(0))))
    draft.putAll('patrolRoutes', [{ id: 'round', name: 'Round', waypoints: [{ cell: [1, 4] }, { cell: [10, 4] }] }])
  })

export function levelFile(level: Level, name = 'yard.picket.json', folder = scratchFolder()) {
  writeFileSync(join(folder, name), writeLevel(level))
  return join(folder, name)
}

/** Each wall as "x,y", row by row. */
export function wallsOf(level: Level) {
  const walls: string[] = []
  gridOf(level, TERRAIN_GRID).forEach((symbol, index) => {
    if (symbol === '#'.charCodeAt(0)) walls.push(`${index % level.width},${Math.floor(index / level.width)}`)
  })
  return walls
}

export const wallsIn = (file: string) => wallsOf(readLevel(readFileSync(file, 'utf8')).level)
