import { directionOf } from '@shared/grid/angles'
import { byId } from '@shared/model/level'
import { Navigator } from '@shared/navigation/navigator'
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { exportFiles, writeExport } from '../../electron/files/write-export'
import { ensureTiledAndGodot } from '../../scripts/engines.mjs'
import { exampleLevels, lopsidedLevel } from '../support/export-levels'
import { readJson, runProgram } from './programs'

export async function checkGodot(folder: string) {
  ensureTiledAndGodot()
  const levels = [lopsidedLevel(), ...exampleLevels()]
  let legCount = 0
  for (const [index, level] of levels.entries()) {
    const [LEVEL, RESULT] = [join(folder, `${index}.json`), join(folder, `${index}.result.json`)]
    await writeExport(exportFiles(level, 'godot', LEVEL))
    runProgram('godot3-server', ['--path', folder, '-s', join(import.meta.dirname, 'godot.gd')], {
      LEVEL,
      RESULT,
      HOME: folder,
    })
    const { ahead, ...found } = readJson(RESULT)
    // Like AStarGrid2D, the script's grid has no links.
    const router = new Navigator({ ...level, links: new Map() }).router()
    const routes = byId(level.patrolRoutes).map(({ waypoints }) => waypoints.map(({ cell }) => cell))
    const legs = routes.flatMap((cells) => cells.slice(1).map((to, from) => router.findRoute(cells[from], to)))
    assert.deepEqual(found, {
      costs: [...router.grid.costs],
      waypoints: routes.flat(),
      legs: legs.map(({ status, cost }) => (status === 'complete' ? cost : 0)),
    })
    byId(level.npcs).forEach(({ name, cell, facing }, npc) => {
      const { x, y } = directionOf(facing)
      assert.ok(
        Math.hypot(cell[0] + 0.5 + x - ahead[npc][0], cell[1] + 0.5 + y - ahead[npc][1]) < 1e-3,
        `${name} faces another way`,
      )
    })
    legCount += legs.length
  }
  return `the same walls, costs, waypoints and facings on ${levels.length} levels, and the same cost for ${legCount} legs`
}
