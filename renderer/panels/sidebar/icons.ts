import type { TableName } from '@shared/model/level'
import {
  Cable,
  Clapperboard,
  DoorOpen,
  Footprints,
  Grid3x3,
  Layers,
  Network,
  PersonStanding,
  Shield,
  SquareDashed,
  Stamp,
  UserRound,
  Waypoints,
  type LucideIcon,
} from 'lucide-react'

export const TABLE_ICONS: Record<TableName, LucideIcon> = {
  terrains: Grid3x3,
  layers: Layers,
  profiles: Footprints,
  presets: Stamp,
  trees: Network,
  scenarios: Clapperboard,
  markers: PersonStanding,
  npcs: UserRound,
  coverPoints: Shield,
  patrolRoutes: Waypoints,
  doors: DoorOpen,
  links: Cable,
  zones: SquareDashed,
}
