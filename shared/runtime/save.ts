import { byId, gridOf, inOrder, TERRAIN_GRID, terrainsByCode, type Level } from '../model/level'
import { nodesOf } from '../model/trees/tree'
import type { Reader, Writer } from '../simulation/saving/codec'
import { Digest } from '../simulation/saving/digest'
import { parsed } from './errors'

const FORMAT = { format: 'picket-save', formatVersion: 1 }

export type SavedValue = number | string

const bits = new DataView(new ArrayBuffer(8))

/** A real number is kept as its 64 bits in hexadecimal, which no engine can round. */
export class ValueList implements Writer {
  readonly values: SavedValue[] = []

  whole(value: number): void {
    this.values.push(value)
  }

  real(value: number): void {
    bits.setFloat64(0, value + 0)
    this.values.push(bits.getBigUint64(0).toString(16))
  }

  text(value: string): void {
    this.values.push(value)
  }
}

export function realFrom(value: SavedValue): number {
  bits.setBigUint64(0, BigInt(`0x${value}`))
  return bits.getFloat64(0)
}

function checksumOf(values: SavedValue[]): string {
  const digest = new Digest()
  for (const value of values) {
    if (typeof value === 'number') digest.whole(value)
    else digest.text(String(value))
  }
  return String(digest)
}

/** Of what a save rests on: the walls, the NPCs, and the nodes of the trees. */
function fingerprintOf(level: Level): string {
  const [digest, palette] = [new Digest(), inOrder(level.terrains)]
  const places = terrainsByCode(level).map((terrain) => palette.indexOf(terrain))
  digest.whole(level.width)
  for (const code of gridOf(level, TERRAIN_GRID)) digest.whole(places[code])
  for (const { id } of byId(level.npcs)) digest.text(id)
  for (const { root } of byId(level.trees)) for (const { type } of nodesOf(root)) digest.text(type)
  return String(digest)
}

export const saveText = (level: Level, { values }: ValueList): string =>
  JSON.stringify({ ...FORMAT, level: fingerprintOf(level), checksum: checksumOf(values), values })

export function readSave(level: Level, text: string): Reader {
  const save: Partial<typeof FORMAT & { level: string; checksum: string; values: SavedValue[] }> = Object(
    parsed(text, 'save'),
  )
  const { values } = save
  if (save.format !== FORMAT.format || !Array.isArray(values))
    throw new Error('“saved” is not a text that save() gave.')
  if (save.formatVersion !== FORMAT.formatVersion)
    throw new Error(`The save has version ${save.formatVersion}. Update Picket's runtime.`)
  if (save.checksum !== checksumOf(values)) throw new Error('The save is damaged: its checksum does not match.')
  if (save.level !== fingerprintOf(level))
    throw new Error('The save is of another level, or its map, NPCs or trees have changed since.')
  let next = 0
  return {
    whole: () => Number(values[next++]),
    real: () => realFrom(values[next++]),
    text: () => String(values[next++]),
  }
}
