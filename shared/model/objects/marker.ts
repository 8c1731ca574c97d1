import { z } from 'zod'
import * as field from '../fields/declare'
import { objectKind } from './kind'

export const MARKER_ROLES = ['player', 'goal'] as const

export const marker = objectKind(
  { cell: field.cell(), role: field.custom('field.type', z.enum(MARKER_ROLES)) },
  { name: 'marker', uniqueBy: ({ role }) => role },
)
export type Marker = z.infer<typeof marker.schema>
