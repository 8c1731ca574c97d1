import { clampCell, isOnMap, type Cell, type Size } from '../grid/cell'
import { overlap, wholeMap } from '../grid/mask'
import { checkSize } from '../model/check-limits'
import { layCostRows } from '../model/file/cost-rows'
import { blankValue, gridOf, tableOf, TABLES, type Item, type Level, type TableName } from '../model/level'
import { atOwnPlace, broughtOnMap, cellsOffMap, moveCells } from '../model/off-map'
import { allObjects, areaOf, cellsOf, type Placed } from '../model/placement'
import { withoutRepair } from '../model/repairs'
import type { Recipe } from './draft'

/** Which part of the map stays where it is: 0 is the left or top, 0.5 the middle, 1 the right or bottom. */
export type Anchor = [x: number, y: number]

export const offsetFor = (from: Size, to: Size, [x, y]: Anchor): Cell => [
  Math.trunc((to.width - from.width) * x),
  Math.trunc((to.height - from.height) * y),
]

/** The objects that would lie wholly off the resized map, and so be deleted. */
export const objectsCutOff = (level: Level, size: Size, [dx, dy]: Cell): Placed[] =>
  allObjects(level).filter((placed) => {
    const cells = cellsOf(placed).map(([x, y]): Cell => [x + dx, y + dy])
    if (!areaOf(placed)) return cells.length > 0 && !cells.some((cell) => isOnMap(size, cell))
    const [[left, top], [right, bottom]] = cells
    return right < 0 || bottom < 0 || left >= size.width || top >= size.height
  })

/** Moves everything by `offset` onto a map of the new size. What is kept keeps its place in the world. */
export const resizeLevel =
  ({ width, height }: Size, offset: Cell): Recipe =>
  (draft) => {
    const size = { width, height }
    checkSize(size)
    const { level } = draft
    const [dx, dy] = offset
    if (width === level.width && height === level.height && dx === 0 && dy === 0) return
    const kept = overlap(wholeMap(size), { ...wholeMap(level), x: dx, y: dy })
    const resized = (id: string, cells: Uint8Array): Uint8Array => {
      const next = new Uint8Array(width * height).fill(blankValue(level, id))
      for (let y = kept.y; y < kept.y + kept.height && kept.width > 0; y++) {
        const start = (y - dy) * level.width + kept.x - dx
        next.set(cells.subarray(start, start + kept.width), y * width + kept.x)
      }
      return next
    }
    const grids = new Map([...level.grids].map(([id, cells]) => [id, resized(id, cells)]))
    const corner: Cell = [level.settings.corner[0] - dx, level.settings.corner[1] - dy]
    // What a merge left off the map comes back once the map reaches it.
    const extent = { x: corner[0], y: corner[1], ...size }
    const layers = [...level.layers.values()].map((layer) =>
      layCostRows(layer, gridOf({ ...size, grids }, layer.id), extent),
    )
    draft.apply({ type: 'grids', ...size, grids })
    draft.putAll('layers', layers)

    const shift = ([x, y]: Cell): Cell => [x + dx, y + dy]
    const moved = (table: TableName, item: Item): Item =>
      cellsOffMap(level, table, item).length > 0
        ? broughtOnMap(size, table, moveCells(table, atOwnPlace(level, table, item), shift))
        : moveCells(table, withoutRepair(item, 'offMap'), (cell) => clampCell(size, shift(cell)))
    const cutOff = objectsCutOff(level, size, offset)
    for (const table of TABLES) {
      draft.remove(table, ...cutOff.filter((placed) => placed.table === table).map(({ item }) => item.id))
      draft.putAll(
        table,
        Array.from(tableOf(draft.level, table).values(), (item) => moved(table, item)),
      )
    }
    const { origin, cellSize, reference } = level.settings
    draft.updateSettings({
      corner,
      origin: [origin[0] - dx * cellSize, origin[1] - (height - level.height - dy) * cellSize],
      reference: reference && { ...reference, x: reference.x + dx, y: reference.y + dy },
    })
  }
