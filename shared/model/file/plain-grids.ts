import type { Rect } from '../../grid/cell'
import { TERRAIN_GRID } from '../level'
import { LIMITS } from '../limits'
import { BLOCK, squaresOf } from './blocks'
import { encodeCostRow } from './cost-rows'

// The largest level has two million rows, and parsing them as JSON takes many seconds and over a gigabyte.
// Grids that stand just as Picket writes them are read straight from the bytes. This judges nothing: at the
// first byte that is not as expected it gives up, and the whole file goes to the JSON parser.

export interface PlainGrids {
  /** In the order of the file. */
  ids: string[]
  /** Block by block. */
  terrainRows: string[]
  costs: Map<string, Uint8Array>
}

const codesOf = (text: string): Uint8Array => Uint8Array.from(text, (character) => character.charCodeAt(0))
const [QUOTE, BACKSLASH, SPACE, TILDE, TAB, LINE_FEED, RETURN] = codesOf('"\\ ~\t\n\r')
const [OPEN, CLOSE, COMMA, COLON] = codesOf('{},:')
const NO_COST = -1

/** By the two bytes that spell it. */
function costsBySpelling(): Int16Array {
  const costs = new Int16Array(0x10000).fill(NO_COST)
  for (let cost = 0; cost < 256; cost++) {
    const [high, low] = codesOf(encodeCostRow(Uint8Array.of(cost, 1)))
    costs[256 * high + low] = cost
  }
  return costs
}

class Scanner {
  private readonly view: DataView
  private readonly spelledCosts = costsBySpelling()

  constructor(
    private readonly bytes: Uint8Array,
    public at: number,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  }

  /** Passes over white space, and tells whether the file ends there. */
  skipSpace(): boolean {
    const { bytes } = this
    let { at } = this
    for (; at < bytes.length; at++) {
      const code = bytes[at]
      if (code !== SPACE && code !== LINE_FEED && code !== RETURN && code !== TAB) break
    }
    this.at = at
    return at === bytes.length
  }

  take(codes: Uint8Array): boolean {
    const { bytes, at } = this
    for (let index = 0; index < codes.length; index++) if (bytes[at + index] !== codes[index]) return false
    this.at += codes.length
    return true
  }

  token(code: number): boolean {
    if (this.bytes[this.at] !== code) this.skipSpace()
    return this.bytes[this.at] === code && ++this.at > 0
  }

  /** The rest of a string of ASCII with no escapes. */
  text(): string | undefined {
    const { bytes, at } = this
    let end = at
    while (bytes[end] >= SPACE && bytes[end] <= TILDE && bytes[end] !== QUOTE && bytes[end] !== BACKSLASH) end++
    if (bytes[end] !== QUOTE || end - at > 0x4000) return undefined
    this.at = end + 1
    return Reflect.apply(String.fromCharCode, null, bytes.subarray(at, end))
  }

  /** The rest of a string of at most `width` costs, of which the last is not 0. */
  costs(cells: Uint8Array, start: number, width: number): boolean {
    const { bytes, view, spelledCosts } = this
    let { at } = this
    let cell = start
    for (const end = start + Math.min(width, (bytes.length - at) >> 1); cell < end; at += 2) {
      const cost = spelledCosts[view.getUint16(at)]
      if (cost === NO_COST) break
      cells[cell++] = cost
    }
    this.at = at + 1
    return bytes[at] === QUOTE && (cell === start || cells[cell - 1] > 0)
  }
}

/** What the keys of the grid that comes next begin with. */
function tagAhead(scanner: Scanner): string {
  const { at } = scanner
  const key = scanner.token(OPEN) && scanner.token(QUOTE) && scanner.text()
  scanner.at = at
  return key ? key.slice(0, key.lastIndexOf(' ') + 1) : ''
}

/** Expects every row of the map once, in order. `readRow` is given its first cell, and starts inside its string. */
function scanGrid(
  scanner: Scanner,
  extent: Rect,
  tag: string,
  readRow: (start: number, width: number) => boolean,
): boolean {
  const keyEnds = Array.from({ length: extent.height }, (_, row) => codesOf(`${extent.y + row}"`))
  let beforeBlock = OPEN
  for (const { x, y, width, height } of squaresOf(extent, BLOCK)) {
    const keyStart = codesOf(`${tag}${x},`)
    const key = (before: number, row: number): boolean =>
      scanner.token(before) &&
      scanner.token(QUOTE) &&
      scanner.take(keyStart) &&
      scanner.take(keyEnds[row]) &&
      scanner.token(COLON)
    const top = y - extent.y
    if (!key(beforeBlock, top)) return false
    for (let row = top; row < top + height; row++) {
      if (!key(row === top ? OPEN : COMMA, row) || !scanner.token(QUOTE)) return false
      if (!readRow(row * extent.width + x - extent.x, width)) return false
    }
    if (!scanner.token(CLOSE)) return false
    beforeBlock = COMMA
  }
  return scanner.token(CLOSE)
}

/** Reads from the value of `grids`, which must be the file's last. `progress` hears of the share of the bytes read. */
export function readPlainGrids(
  bytes: Uint8Array,
  start: number,
  extent: Rect,
  progress?: (share: number) => void,
): PlainGrids | undefined {
  const scanner = new Scanner(bytes, start)
  const grids: PlainGrids = { ids: [], terrainRows: [], costs: new Map() }
  const readTerrainRow = (): boolean => {
    const row = scanner.text()
    return row !== undefined && grids.terrainRows.push(row) > 0
  }
  while (scanner.token(grids.ids.length === 0 ? OPEN : COMMA)) {
    const id = scanner.token(QUOTE) && scanner.text()
    if (!id || !scanner.token(COLON) || grids.ids.includes(id) || grids.ids.push(id) > LIMITS.layers + 1)
      return undefined
    if (id === TERRAIN_GRID) {
      if (!scanGrid(scanner, extent, '', readTerrainRow)) return undefined
    } else {
      const cells = new Uint8Array(extent.width * extent.height)
      grids.costs.set(id, cells)
      if (!scanGrid(scanner, extent, tagAhead(scanner), (at, width) => scanner.costs(cells, at, width)))
        return undefined
    }
    progress?.(scanner.at / bytes.length)
  }
  const isWhole = scanner.token(CLOSE) && scanner.token(CLOSE) && scanner.skipSpace()
  return isWhole && grids.ids.includes(TERRAIN_GRID) ? grids : undefined
}
