import { clamp, type Size } from '../../../grid/cell'
import { flippedBox, pointOnTile } from '../art'
import type { CellLayer, CellSize, Footprint } from '../source'
import type { Grid } from './sampling'
import { boundsOf, coverCells, fillCentres, type SpanVisitor } from './shapes'

/** How many cells from its tile a shape may reach. */
const MOST_REACH = 64
/** A cell is tried at this many points a side, to see how much of it is covered. */
const SAMPLES = 4
const UNIT = { width: 1, height: 1 }

/** Cells, from the tile's own. `edge` and `small` say that the shapes fill none, and that these only touch them. */
interface Stamp {
  spans: [y: number, left: number, right: number][]
  fit: 'fills' | 'edge' | 'small'
}

function stampOf({ box, shapes }: Footprint, flips: number, cell: CellSize): Stamp {
  const drawn = flippedBox(box, flips)
  const placed = shapes.map(({ points, isLine }) => ({
    isLine,
    points: points
      .map((point) => pointOnTile(point, drawn, flips))
      .map(({ x, y }) => ({ x: x / cell.width, y: y / cell.height })),
  }))
  const bounds = boundsOf(placed.flatMap(({ points }) => points))
  // A line along the tile's far edge still belongs to the tile.
  const within = (value: number): number => clamp(value, -MOST_REACH, MOST_REACH)
  const [right, bottom] = [bounds.x + bounds.width, bounds.y + bounds.height].map((end) => within(Math.ceil(end)))
  const [left, top] = [
    Math.min(within(Math.floor(bounds.x)), right - 1),
    Math.min(within(Math.floor(bounds.y)), bottom - 1),
  ]
  const size = { width: right - left, height: bottom - top }
  const outlines = placed.map(({ points, isLine }) => ({
    isLine,
    points: points.map(({ x, y }) => ({ x: x - left, y: y - top })),
  }))

  const taken = new Uint8Array(size.width * size.height)
  const take: SpanVisitor = (y, from, to) => void taken.fill(1, y * size.width + from, y * size.width + to)
  const fine = { width: size.width * SAMPLES, height: size.height * SAMPLES }
  const samples = new Uint8Array(fine.width * fine.height)
  for (const { points } of outlines.filter(({ isLine }) => !isLine)) {
    fillCentres(size, points, take)
    const scaled = points.map(({ x, y }) => ({ x: x * SAMPLES, y: y * SAMPLES }))
    fillCentres(fine, scaled, (y, from, to) => samples.fill(1, y * fine.width + from, y * fine.width + to))
  }
  const counts = new Uint8Array(taken.length)
  samples.forEach((isCovered, index) => {
    const [x, y] = [index % fine.width, index / fine.width].map((at) => Math.floor(at / SAMPLES))
    if ((counts[y * size.width + x] += isCovered) * 2 >= SAMPLES * SAMPLES) taken[y * size.width + x] = 1
  })
  const fit = taken.includes(1) ? 'fills' : Math.max(bounds.width, bounds.height) >= 0.9 ? 'edge' : 'small'
  if (fit !== 'fills') {
    const inside = ({ x, y }: { x: number; y: number }): { x: number; y: number } => ({
      x: Math.min(x, size.width - 1e-6),
      y: Math.min(y, size.height - 1e-6),
    })
    for (const outline of outlines) coverCells(size, UNIT, { ...outline, points: outline.points.map(inside) }, take)
  }
  return { spans: spansOf(size, taken).map(([y, from, to]) => [y + top, from + left, to + left]), fit }
}

function spansOf({ width, height }: Size, taken: Uint8Array): Stamp['spans'] {
  const spans: Stamp['spans'] = []
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const start = x
      while (x < width && taken[y * width + x]) x++
      if (x > start) spans.push([y, start, x])
    }
  }
  return spans
}

export interface Spread extends Grid {
  /** The tiles that were left open, since their shapes fill no cell. */
  dropped: Record<'edge' | 'small', number>
}

/**
 * The cells that the collision shapes of a layer's tiles take, on a grid as fine as the level's.
 * `uses` says of each value whether its shapes count, and `always` has even those that fill no cell take one.
 */
export function spreadShapes(layer: CellLayer, levelCell: CellSize, uses: ('no' | 'ifFilling' | 'always')[]): Spread {
  const [across, down] = (['width', 'height'] as const).map((side) =>
    Math.max(1, Math.round(layer.cell[side] / levelCell[side])),
  )
  const [width, height] = [layer.width * across, layer.height * down]
  const cell = { width: layer.cell.width / across, height: layer.cell.height / down }
  const spread = {
    width,
    height,
    cell,
    offset: layer.offset,
    cells: new Uint16Array(width * height),
    dropped: { edge: 0, small: 0 },
  }
  const stamps = new Map<number, Stamp>()
  layer.cells.forEach((entry, index) => {
    const footprint = entry > 0 && uses[entry - 1] !== 'no' && layer.values[entry - 1].footprint
    if (!footprint) return
    const flips = layer.flips?.[index] ?? 0
    const stamp = stamps.get(entry * 8 + flips) ?? stampOf(footprint, flips, cell)
    stamps.set(entry * 8 + flips, stamp)
    if (stamp.fit !== 'fills' && uses[entry - 1] === 'ifFilling') return void spread.dropped[stamp.fit]++
    const [x, y] = [(index % layer.width) * across, Math.floor(index / layer.width) * down]
    for (const [row, from, to] of stamp.spans) {
      const start = (y + row) * width
      if (y + row >= 0 && y + row < height)
        spread.cells.fill(entry, start + clamp(x + from, 0, width), start + clamp(x + to, 0, width))
    }
  })
  return spread
}
