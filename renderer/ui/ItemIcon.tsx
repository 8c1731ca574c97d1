import { forTables, OBJECT_TABLES, type Item, type TableName } from '@shared/model/level'
import {
  Clapperboard,
  Footprints,
  Grid3x3,
  Layers,
  LocateFixed,
  Network,
  Puzzle,
  Stamp,
  Variable,
  type LucideIcon,
} from 'lucide-react'
import type { ReactElement } from 'react'
import { VIEWS } from '../objects'
import { TypeBadge } from './TypeBadge'
import { useCast, useLevel } from './hooks'
import { typeOf } from '@shared/model/inheritance'

export const TABLE_ICONS: Record<TableName, LucideIcon> = {
  terrains: Grid3x3,
  layers: Layers,
  profiles: Footprints,
  npcTypes: Stamp,
  propTypes: Stamp,
  variables: Variable,
  ownNodes: Puzzle,
  placeChoices: LocateFixed,
  trees: Network,
  scenarios: Clapperboard,
  ...forTables(OBJECT_TABLES, (table) => VIEWS[table].icon),
}

/** The badge of a type or of what has one, and otherwise the icon of the item's kind. */
export function ItemIcon({ table, id }: { table: TableName; id: string }): ReactElement {
  const [level, cast] = [useLevel(), useCast()]
  const item: Item | undefined = (table === 'npcs' ? cast : level[table]).get(id)
  const type = table === 'npcTypes' || table === 'propTypes' ? level[table].get(id) : item && typeOf(level, table, item)
  const Icon = TABLE_ICONS[table]
  return type ? <TypeBadge type={type} /> : <Icon size={14} aria-hidden />
}
