import { gridOf, TERRAIN_GRID, terrainsByCode, type Level } from '@shared/model/level'
import { decode } from 'fast-png'
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { exportFiles, writeExport } from '../../electron/files/write-export'
import { ensureTiledAndGodot } from '../../scripts/engines.mjs'
import { exampleLevels, lopsidedLevel } from '../support/export-levels'
import { readJson, runProgram } from './programs'

export function terrainColors(level: Level) {
  const terrains = terrainsByCode(level)
  return Array.from(gridOf(level, TERRAIN_GRID), (code) => terrains[code].color.toLowerCase())
}

/** The colour in the middle of each cell of a picture of the level. */
export function cellColors(png: Uint8Array, level: Level) {
  const { width, data, channels } = decode(png)
  const tile = width / level.width
  return Array.from({ length: level.width * level.height }, (_, cell) => {
    const [x, y] = [cell % level.width, Math.floor(cell / level.width)].map((at) => Math.floor((at + 0.5) * tile))
    const first = (y * width + x) * channels
    return `#${Buffer.from(data.slice(first, first + 3)).toString('hex')}`
  })
}

/** Tiled adds keys of its own, and leaves out empty lists. */
function assertHolds(actual: unknown, expected: unknown, path: string) {
  if (typeof expected !== 'object' || expected === null)
    return assert.equal(actual, expected, `${path}: ${actual}, not ${expected}`)
  const found = (actual ?? []) as Record<string, unknown>
  if (Array.isArray(expected)) assert.equal(found.length, expected.length, `${path} has another length`)
  for (const [key, value] of Object.entries(expected)) assertHolds(found[key], value, `${path}.${key}`)
}

export async function checkTiled(folder: string) {
  ensureTiledAndGodot()
  const env = { QT_QPA_PLATFORM: 'offscreen', HOME: folder }
  const levels = [lopsidedLevel(), ...exampleLevels()]
  for (const [index, level] of levels.entries()) {
    const [ours, theirs, picture] = ['tmj', 'again.json', 'png'].map((suffix) => join(folder, `${index}.${suffix}`))
    await writeExport(exportFiles(level, 'tiled', ours))
    runProgram('tiled', ['--export-map', 'json', ours, theirs], env)
    const { version: _version, ...map } = readJson(ours)
    assertHolds(readJson(theirs), map, level.settings.name)
    runProgram('tmxrasterizer', ['--hide-layer', 'objects', ours, picture], env)
    assert.deepEqual(cellColors(readFileSync(picture), level), terrainColors(level))
  }
  return `the same data re-exported, and the right colour in every cell, on ${levels.length} levels`
}
