import { rgbOf } from '@shared/analysis/overlay/overlay'
import { costColor } from '@shared/analysis/overlay/profile-views'
import { opacityOverArt } from '@shared/analysis/overlay/terrain-looks'
import { floorTerrain, gridOf, inOrder, profileOf, TERRAIN_GRID, terrainsByCode, type Level } from '@shared/model/level'
import { cellCoster } from '@shared/navigation/cell-cost'
import { conditionsOf } from '@shared/navigation/conditions'
import type { Session } from '../session/session'
import { pixelOf } from './cell-image'

/** Writes the colours of `count` cells, from the one at `first`, into the pixels from `offset` on. */
export type RowColorer = (first: number, count: number, pixels: Uint32Array, offset: number) => void

/** The light layer is drawn as shadow, so that what is lit keeps its own colour. These are at the layer's full opacity. */
const SHADOW = { color: [7, 11, 30], strength: 1.1 }
const GLOW = 0.4
/** A wall must still read as a wall under a bright layer. */
const TINT_ON_WALLS = 0.25
const COST_PIXELS = Uint32Array.from({ length: 256 }, (_, cost) => pixelOf(costColor(cost)))

export function overlayCoster(session: Session): (cell: number) => number {
  const { level } = session
  return cellCoster(level, profileOf(level, session.live.state.overlayProfileId), conditionsOf(level))
}

export function costColorer(session: Session): RowColorer {
  const costOf = overlayCoster(session)
  return (first, count, pixels, offset) => {
    for (let index = 0; index < count; index++) pixels[offset + index] = COST_PIXELS[costOf(first + index)]
  }
}

function blend(under: number, [red, green, blue]: readonly number[], opacity: number): number {
  const left = ((under >>> 24) / 255) * (1 - opacity)
  const total = opacity + left
  const mix = (shift: number, value: number): number => (((under >> shift) & 255) * left + value * opacity) / total
  return (((total * 255 + 0.5) << 24) | (mix(16, blue) << 16) | (mix(8, green) << 8) | mix(0, red)) >>> 0
}

interface Tint {
  color: readonly number[]
  /** In 256ths, by a cell's value, and then again by a wall's. */
  shares: Uint16Array
}

function tintOf(color: readonly number[], opacity: number): Tint {
  const shares = new Uint16Array(512)
  for (let value = 1; value < 256; value++) {
    // Small values matter to routes, so they are lifted until they can be seen.
    const share = 256 * opacity * (0.06 + 0.94 * (value / 255) ** 0.8)
    shares[value] = Math.round(share)
    shares[256 + value] = Math.round(share * TINT_ON_WALLS)
  }
  return { color, shares }
}

function hasValues(cells: Uint8Array, first: number, count: number): boolean {
  for (let cell = first; cell < first + count; cell++) if (cells[cell] > 0) return true
  return false
}

function tintRow({ color, shares }: Tint, values: Uint8Array, walls: Uint16Array, row: Int32Array): void {
  for (let index = 0; index < row.length; index++) {
    const share = shares[walls[index] | values[index]]
    if (share > 0) row[index] = blend(row[index], color, share / 256)
  }
}

/** The largest map has 67 million cells to tint, so where it can this blends in whole numbers, red and blue at once. */
function tintOpaqueRow({ color, shares }: Tint, values: Uint8Array, walls: Uint16Array, row: Int32Array): void {
  const redBlue = (color[2] << 16) | color[0]
  const green = color[1] << 8
  for (let index = 0, count = row.length; index < count; index++) {
    const share = shares[walls[index] | values[index]]
    const under = row[index]
    const outer = (Math.imul(under & 0xff00ff, 256 - share) + Math.imul(redBlue, share) + 0x800080) | 0
    const middle = (Math.imul(under & 0xff00, 256 - share) + Math.imul(green, share) + 0x8000) | 0
    row[index] = (255 << 24) | ((outer >> 8) & 0xff00ff) | ((middle >> 8) & 0xff00)
  }
}

/** The terrain, with the cost layers over it in their order. */
export function terrainColorer(
  level: Level,
  hasArt: boolean,
  layerOpacity: (key: string) => number,
  lamplight: ReadonlyMap<number, number> = new Map(),
): RowColorer {
  const floor = floorTerrain(level)
  const opacity = layerOpacity(TERRAIN_GRID)
  const palette = Uint32Array.from(terrainsByCode(level), (terrain) =>
    pixelOf(rgbOf(terrain.color), opacity * (hasArt ? opacityOverArt(terrain, floor) : 1)),
  )
  const terrain = gridOf(level, TERRAIN_GRID)
  const tintable = Float32Array.from(terrainsByCode(level), ({ blocked }) => (blocked ? TINT_ON_WALLS : 1))
  const layers = inOrder(level.layers)
    .filter(({ id }) => layerOpacity(id) > 0 && id !== level.settings.lightLayerId)
    .map(({ id, color }) => ({ cells: gridOf(level, id), tint: tintOf(rgbOf(color), layerOpacity(id)) }))
  const lighting = level.layers.get(level.settings.lightLayerId ?? '')
  const light = lighting && layerOpacity(lighting.id) > 0 ? gridOf(level, lighting.id) : undefined
  // Each terrain has one colour for each amount of light, worked out when it is first met.
  const lit = new Uint32Array(light ? 256 * 256 : 0)
  const litColor = (code: number, amount: number): number => {
    const [share, strength] = [amount / 255, layerOpacity(lighting?.id ?? '') * (tintable[code] < 1 ? 0.5 : 1)]
    const shaded = blend(palette[code], SHADOW.color, Math.min(0.9, SHADOW.strength * strength) * (1 - share) + 0.001)
    return blend(shaded, rgbOf(lighting?.color ?? '#ffffff'), GLOW * strength * share * share * tintable[code])
  }
  const tintOver = palette.every((pixel) => pixel >>> 24 === 255) ? tintOpaqueRow : tintRow
  let walls = new Uint16Array(0)
  return (first, count, pixels, offset) => {
    for (let index = 0; index < count; index++) pixels[offset + index] = palette[terrain[first + index]]
    for (let index = 0; light && index < count; index++) {
      const [cell, code] = [first + index, terrain[first + index]]
      const amount = lamplight.size > 0 ? Math.min(255, light[cell] + (lamplight.get(cell) ?? 0)) : light[cell]
      pixels[offset + index] = lit[256 * code + amount] ||= litColor(code, amount)
    }
    const tinting = layers.filter(({ cells }) => hasValues(cells, first, count))
    if (tinting.length === 0) return
    if (walls.length < count) walls = new Uint16Array(count)
    for (let index = 0; index < count; index++) walls[index] = tintable[terrain[first + index]] < 1 ? 256 : 0
    const row = new Int32Array(pixels.buffer, pixels.byteOffset + 4 * offset, count)
    for (const { cells, tint } of tinting) tintOver(tint, cells.subarray(first, first + count), walls, row)
  }
}
