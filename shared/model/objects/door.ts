import type { z } from 'zod'
import * as field from '../fields/declare'
import { objectKind } from './kind'

export const door = objectKind({ cell: field.cell(), open: field.flag('field.open', true) }, { name: 'door' })
export type Door = z.infer<typeof door.schema>
