import { forTables, OBJECT_TABLES, type TableName } from '@shared/model/level'
import { Clapperboard, Footprints, Grid3x3, Layers, Network, Stamp, type LucideIcon } from 'lucide-react'
import { VIEWS } from '../../objects'

export const TABLE_ICONS: Record<TableName, LucideIcon> = {
  terrains: Grid3x3,
  layers: Layers,
  profiles: Footprints,
  npcTypes: Stamp,
  trees: Network,
  scenarios: Clapperboard,
  ...forTables(OBJECT_TABLES, (table) => VIEWS[table].icon),
}
