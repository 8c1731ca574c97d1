import { clamp } from '../../grid/cell'
import type { Item, Level, TableName } from '../level'
import { atOwnPlace, broughtOnMap, moveCells } from '../off-map'
import { REFERENCE_IMAGE_FIELDS, type Settings } from '../settings'
import type { LevelFile } from './file-schema'

// A level counts cells from its top left. Its file counts from where that was at first, so that resizing the map
// changes no line of what stays, and another person's work lands where they put it.

type Extent = Pick<Level, 'settings' | 'width' | 'height'>

export function itemToFile<T extends Item>(map: Extent, table: TableName, item: T): T {
  const [left, top] = map.settings.corner
  return moveCells(table, atOwnPlace(map, table, item), ([x, y]) => [x + left, y + top])
}

export function itemFromFile<T extends Item>(map: Extent, table: TableName, item: T): T {
  const [left, top] = map.settings.corner
  const moved = moveCells(table, item, ([x, y]) => [x - left, y - top])
  return broughtOnMap(map, table, moved)
}

/** Rounded, so that there and back gives the same digits. */
const shifted = (value: number, by: number): number => (by === 0 ? value : Number((value + by).toFixed(9)))

export function settingsToFile({ corner: [left, top], reference, ...settings }: Settings): LevelFile['settings'] {
  const placed = reference && { ...reference, x: shifted(reference.x, left), y: shifted(reference.y, top) }
  return { ...settings, reference: placed }
}

export function settingsFromFile({ corner, settings }: LevelFile): Settings {
  const { reference } = settings
  const { min, max } = REFERENCE_IMAGE_FIELDS.x
  const back = (value: number, axis: number): number => clamp(shifted(value, -corner[axis]), min, max)
  const placed = reference && { ...reference, x: back(reference.x, 0), y: back(reference.y, 1) }
  return { ...settings, corner, reference: placed }
}
