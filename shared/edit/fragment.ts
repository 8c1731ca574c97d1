import { normalizeDegrees } from '../grid/angles'
import type { Cell, Size } from '../grid/cell'
import { enclose, widenedMask, type Mask } from '../grid/mask'
import { blankValue, gridOf, OBJECT_TABLES, type Level } from '../model/level'
import { cellsOf, relocate, type Placed } from '../model/placement'
import type { Draft } from './draft'

/** Cells and objects lifted from a level, in its coordinates. `area` spans them all, and its bits mark the cells. */
export interface Fragment {
  area: Mask
  /** Laid out as `area.bits` is. */
  grids: ReadonlyMap<string, Uint8Array>
  objects: Placed[]
}

export type Turn = 'flipAcross' | 'flipDown' | 'rotateRight' | 'rotateLeft'

export function readCells(level: Level, area: Mask, gridIds: Iterable<string>): Fragment {
  const read = (id: string): Uint8Array => {
    const [cells, values] = [gridOf(level, id), new Uint8Array(area.bits.length)]
    for (let row = 0, index = 0; row < area.height; row++) {
      const start = (area.y + row) * level.width + area.x
      for (let column = 0; column < area.width; column++, index++)
        if (area.bits[index]) values[index] = cells[start + column]
    }
    return values
  }
  return { area, grids: new Map(Array.from(gridIds, (id) => [id, read(id)])), objects: [] }
}

export function takeFragment(
  level: Level,
  cells: Mask | null,
  gridIds: string[],
  objects: Placed[],
): Fragment | undefined {
  const corners = objects.flatMap(cellsOf)
  if (!cells && corners.length === 0) return undefined
  const rects = corners.map(([x, y]) => ({ x, y, width: 1, height: 1 }))
  const area = widenedMask(cells, enclose(cells ? [cells, ...rects] : rects))
  return { ...readCells(level, area, cells ? gridIds : []), objects }
}

/** The same area, holding floor and no cost. */
export function blankOf(level: Level, { area, grids }: Fragment): Fragment {
  const blank = (id: string): Uint8Array => new Uint8Array(area.bits.length).fill(blankValue(level, id))
  return { area, grids: new Map(Array.from(grids.keys(), (id) => [id, blank(id)])), objects: [] }
}

export const fitsOn = (size: Size, { area }: Fragment): boolean =>
  area.width <= size.width && area.height <= size.height

/** Moves the top left corner to the cell, or as near as keeps the whole on the map. */
export function moveFragment(size: Size, fragment: Fragment, [wantedX, wantedY]: Cell): Fragment {
  const { area } = fragment
  const x = Math.max(0, Math.min(wantedX, size.width - area.width))
  const y = Math.max(0, Math.min(wantedY, size.height - area.height))
  if (x === area.x && y === area.y) return fragment
  const move = (cell: Cell): Cell => [cell[0] + x - area.x, cell[1] + y - area.y]
  const objects = fragment.objects.map((placed) => relocate(placed, move))
  return { ...fragment, area: { ...area, x, y }, objects }
}

const TURNS: Record<Turn, { cell: (x: number, y: number, size: Size) => Cell; facing: (degrees: number) => number }> = {
  flipAcross: { cell: (x, y, { width }) => [width - 1 - x, y], facing: (degrees) => 180 - degrees },
  flipDown: { cell: (x, y, { height }) => [x, height - 1 - y], facing: (degrees) => -degrees },
  rotateRight: { cell: (x, y, { height }) => [height - 1 - y, x], facing: (degrees) => degrees + 90 },
  rotateLeft: { cell: (x, y, { width }) => [y, width - 1 - x], facing: (degrees) => degrees - 90 },
}

/** Flips or rotates about the middle, with routes and facings following. The fragment must fit the map once turned. */
export function turnFragment(size: Size, fragment: Fragment, turn: Turn): Fragment {
  const { area } = fragment
  const { cell: turnCell, facing } = TURNS[turn]
  const [width, height] = turn.startsWith('rotate') ? [area.height, area.width] : [area.width, area.height]
  // A turn is linear, so three cells tell where all go.
  const indexOf = ([x, y]: Cell): number => y * width + x
  const first = indexOf(turnCell(0, 0, area))
  const [across, down] = [indexOf(turnCell(1, 0, area)) - first, indexOf(turnCell(0, 1, area)) - first]
  const turnValues = (values: Uint8Array): Uint8Array => {
    const turned = new Uint8Array(values.length)
    for (let row = 0, index = 0; row < area.height; row++) {
      for (let column = 0, to = first + row * down; column < area.width; column++, index++, to += across)
        if (area.bits[index]) turned[to] = values[index]
    }
    return turned
  }
  const atOrigin: Fragment = {
    area: { x: 0, y: 0, width, height, bits: turnValues(area.bits) },
    grids: new Map(Array.from(fragment.grids, ([id, values]) => [id, turnValues(values)])),
    objects: fragment.objects.map((placed) =>
      relocate(
        placed,
        ([x, y]) => turnCell(x - area.x, y - area.y, area),
        (degrees) => normalizeDegrees(facing(degrees)),
      ),
    ),
  }
  // Truncating makes four rotations come back to the same place.
  const corner: Cell = [area.x + Math.trunc((area.width - width) / 2), area.y + Math.trunc((area.height - height) / 2)]
  return moveFragment(size, atOrigin, corner)
}

export function placeFragment(draft: Draft, { area, grids, objects }: Fragment): void {
  for (const [id, values] of grids) {
    const [cells, { width }] = [gridOf(draft.level, id), draft.level]
    draft.paint(id, (set) => {
      for (let y = area.y, index = 0; y < area.y + area.height; y++) {
        for (let x = area.x; x < area.x + area.width; x++, index++)
          if (area.bits[index] && cells[y * width + x] !== values[index]) set(x, y, values[index])
      }
    })
  }
  for (const table of OBJECT_TABLES) {
    draft.putAll(
      table,
      objects.filter((placed) => placed.table === table).map(({ item }) => item),
    )
  }
}
