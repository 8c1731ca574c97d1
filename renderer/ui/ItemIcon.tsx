import { forTables, OBJECT_TABLES, type Item, type TableName } from '@shared/model/level'
import { Clapperboard, Footprints, Grid3x3, Layers, Network, Stamp, type LucideIcon } from 'lucide-react'
import type { ReactElement } from 'react'
import { VIEWS } from '../objects'
import { TypeBadge } from './glyphs'
import { useLevel } from './hooks'

export const TABLE_ICONS: Record<TableName, LucideIcon> = {
  terrains: Grid3x3,
  layers: Layers,
  profiles: Footprints,
  npcTypes: Stamp,
  trees: Network,
  scenarios: Clapperboard,
  ...forTables(OBJECT_TABLES, (table) => VIEWS[table].icon),
}

/** The badge of a type or of what has one, and otherwise the icon of the item's kind. */
export function ItemIcon({ table, id }: { table: TableName; id: string }): ReactElement {
  const level = useLevel()
  const item: Item | undefined = level[table].get(id)
  const type = item && 'typeId' in item ? level.npcTypes.get(item.typeId ?? '') : item
  const Icon = TABLE_ICONS[table]
  return type && 'icon' in type ? <TypeBadge type={type} /> : <Icon size={14} aria-hidden />
}
