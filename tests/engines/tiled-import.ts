import { forEachTile, pointOnTile } from '@shared/formats/import/art'
import { decode, encode } from 'fast-png'
import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readSourceFile } from '../../electron/files/import-source'
import { ensureTiledAndGodot } from '../../scripts/engines.mjs'
import { drawn } from '../support/drawn-maps'
import { L_TILE, PLACED_TILES } from '../support/placed-tiles'
import { runProgram } from './programs'

/** The cells in whose middle Tiled has drawn something. */
function drawnByTiled(png: Uint8Array, side: number) {
  const { width, data, channels } = decode(png)
  const isDrawn = (x: number, y: number) => data[((16 * y + 8) * width + 16 * x + 8) * channels + channels - 1] > 0
  return Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (isDrawn(x, y) ? '#' : '.')).join(''),
  )
}

export async function checkTiledImport(folder: string) {
  ensureTiledAndGodot()
  const { width, height, isOpaque } = L_TILE
  const data = new Uint8Array(4 * width * height).map((_, at) =>
    isOpaque((at >> 2) % width, (at >> 2) / width) ? 255 : 0,
  )
  writeFileSync(join(folder, 'l.png'), encode({ width, height, data, channels: 4 }))
  const [map, png] = ['map.json', 'map.png'].map((name) => join(folder, name))
  for (const [name, text] of Object.entries(PLACED_TILES)) {
    writeFileSync(map, text)
    runProgram('tmxrasterizer', [map, png], { QT_QPA_PLATFORM: 'offscreen', HOME: folder })
    const source = readSourceFile(map)
    const { picture, placement, level } = drawn(source)
    const theirs = drawnByTiled(readFileSync(png), level.width)
    assert.ok(theirs.join('').includes('#'), `${name}: Tiled drew nothing`)
    assert.deepEqual(picture, theirs, name)
    forEachTile(source.art, placement, { x: 0, y: 0, ...level }, ({ x, y, flips, degrees, ...size }) => {
      // The top of the L.
      const [tip, turn] = [
        pointOnTile({ x: 1 / 6, y: 1 / 4 }, { ...size, x: 0, y: 0 }, flips),
        (degrees * Math.PI) / 180,
      ]
      const [column, row] = [
        x + tip.x * Math.cos(turn) - tip.y * Math.sin(turn),
        y + tip.x * Math.sin(turn) + tip.y * Math.cos(turn),
      ]
      assert.equal(theirs[Math.floor(row)][Math.floor(column)], '#', `${name}: the art`)
    })
  }
  return `walls and art lie where Tiled draws the tile, in ${Object.keys(PLACED_TILES).length} placements`
}
