import type { z } from 'zod'
import { cellOf, rectHolds, type Cell, type Point, type Rect } from '../../grid/cell'
import * as field from '../fields/declare'
import { LIMITS } from '../limits'
import { objectKind } from './kind'

const side = { min: 1, max: LIMITS.side, whole: true, default: 1, unit: 'unit.cells' } as const

const FIELDS = {
  /** The top left corner. */
  cell: field.cell(),
  width: field.number('field.width', side),
  height: field.number('field.height', side),
  color: field.colorOr('#8f7ee7'),
  tags: field.tags,
}

type Extent = Pick<Rect, 'width' | 'height'> & { cell: Cell }

export const zoneRect = ({ cell: [x, y], width, height }: Extent): Rect => ({ x, y, width, height })
export const zoneHolds = (zone: Extent, point: Point): boolean => rectHolds(zoneRect(zone), cellOf(point))

export const zone = objectKind(FIELDS, {
  name: 'zone',
  area: { of: zoneRect, from: ({ x, y, width, height }) => ({ cell: [x, y] satisfies Cell, width, height }) },
})
export type Zone = z.infer<typeof zone.schema>
