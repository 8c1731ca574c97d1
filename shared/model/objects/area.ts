import { cellOf, rectHolds, type Cell, type Point, type Rect } from '../../grid/cell'
import * as field from '../fields/declare'

/** An object that covers a rectangle. Its `cell` is the top left corner. */
export type Extent = Pick<Rect, 'width' | 'height'> & { cell: Cell }

export const rectOf = ({ cell: [x, y], width, height }: Extent): Rect => ({ x, y, width, height })
export const extentOf = ({ x, y, width, height }: Rect): Extent => ({ cell: [x, y], width, height })
export const covers = (extent: Extent, point: Point): boolean => rectHolds(rectOf(extent), cellOf(point))

export const middleCell = ({ cell: [x, y], width, height }: Extent): Cell => [
  x + Math.floor(width / 2),
  y + Math.floor(height / 2),
]

export const cellsCovered = ({ cell: [x, y], width, height }: Extent): Cell[] =>
  Array.from({ length: width * height }, (_, index) => [x + (index % width), y + Math.floor(index / width)])

export function sizeFields(max: number): Record<'width' | 'height', ReturnType<typeof field.number>> {
  const side = { min: 1, max, whole: true, default: 1, unit: 'unit.cells' } as const
  return { width: field.number('field.width', side), height: field.number('field.height', side) }
}
