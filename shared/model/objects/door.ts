import type { z } from 'zod'
import * as field from '../fields/declare'
import type { Values } from '../fields/field'
import { extentOf, rectOf, sizeFields } from './area'
import { objectKind } from './kind'

export const MOST_DOOR_CELLS = 16

/** Who can open a door that is closed. An effect can, whatever this says. */
export const opensFor = field.choice('field.opensFor', ['nobody', 'key', 'anyone'], (who) => `opensFor.${who}`)

const { width, height } = sizeFields(MOST_DOOR_CELLS)
const isOpenable = (door: Values): boolean => door.opensFor !== 'nobody'

export const door = objectKind(
  {
    cell: field.cell(),
    open: field.flag('field.open', true),
    opensFor: field.added(opensFor),
    /** The ability that opens it while it opens for a key. */
    key: field.onlyIf(isOpenable, field.added(field.text('field.key', 'common.none'))),
    seconds: field.onlyIf(isOpenable, field.added(field.seconds('field.opensIn', 0.5))),
    /** Added to each of its cells while it is closed. */
    cost: field.onlyIf(
      isOpenable,
      field.added(field.number('field.addedCost', { min: 0, max: 254, whole: true, default: 2 })),
    ),
    /** 0 is never. */
    closesAfter: field.added(field.seconds('field.closesAfter', 0)),
    width: field.added(width),
    height: field.added(height),
    tags: field.tags,
  },
  { name: 'door', area: { of: rectOf, from: extentOf, isPointAtFirst: true } },
)
export type Door = z.infer<typeof door.schema>
