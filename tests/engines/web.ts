import { gridOf, TERRAIN_GRID, terrainsByCode } from '@shared/model/level'
import { Simulation } from '@shared/simulation/simulation'
import assert from 'node:assert/strict'
import { copyFileSync, cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { exportFiles, writeExport } from '../../electron/files/write-export'
import { ensureElectron } from '../../scripts/electron-runtime.mjs'
import { IS_ROOT } from '../../scripts/shell.mjs'
import { lopsidedLevel } from '../support/export-levels'
import { readJson, runProgram } from './programs'
import { cellColors, terrainColors } from './tiled'

const GAME = `import { loadLevel, type Route } from './runtime/index.js'
export const route: Route = loadLevel({}).findRoute([0, 0], [1, 1])
// @ts-expect-error A cell is a pair.
loadLevel({}).destroy(3)
`

/** A real page loads the Tiled export with Phaser, and the generic one with the built runtime. */
export async function checkWeb(folder: string) {
  const level = lopsidedLevel()
  runProgram(process.execPath, ['scripts/build.mjs', '--runtime-only'])
  cpSync('out/runtime', join(folder, 'runtime'), { recursive: true })
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
  writeFileSync(join(folder, 'game.ts'), GAME)
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ compilerOptions: { strict: true, noEmit: true, module: 'nodenext' } }),
  )
  runProgram(process.execPath, ['node_modules/typescript/bin/tsc', '-p', folder])

  await writeExport(exportFiles(level, 'tiled', join(folder, 'level.tmj')))
  await writeExport(exportFiles(level, 'generic', join(folder, 'level.json')))
  copyFileSync('node_modules/phaser/dist/phaser.min.js', join(folder, 'phaser.js'))
  copyFileSync(join(import.meta.dirname, 'web-page.html'), join(folder, 'index.html'))
  const electron = [ensureElectron(), ...(IS_ROOT ? ['--no-sandbox'] : []), join(import.meta.dirname, 'web-main.mjs')]
  runProgram(process.execPath, ['scripts/with-electron.mjs', ...electron], { GAME_FOLDER: folder })

  const { picture, ...found } = readJson(join(folder, 'result.json'))
  const editor = new Simulation(level)
  while (editor.tick < 200) editor.step()
  const terrains = terrainsByCode(level)
  assert.deepEqual(cellColors(Buffer.from(picture, 'base64'), level), terrainColors(level))
  assert.deepEqual(found, {
    collides: Array.from(gridOf(level, TERRAIN_GRID), (code) => terrains[code].blocked),
    cover: [...level.coverPoints.values()].map(({ cell }) => cell),
    npcs: editor.state.npcs.map(({ x, y, facing }) => [x, y, facing]),
  })
  return 'Phaser has the same pixels, walls and cover; the runtime type-checks, and moves NPCs as the editor does'
}
