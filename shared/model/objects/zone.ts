import type { z } from 'zod'
import { effectList } from '../effects'
import * as field from '../fields/declare'
import type { Values } from '../fields/field'
import { LIMITS } from '../limits'
import { extentOf, rectOf, sizeFields } from './area'
import { objectKind } from './kind'

export const hasEffects = ({ onEnter, onLeave }: Values): boolean =>
  [onEnter, onLeave].some((effects) => Array.isArray(effects) && effects.length > 0)

const FIELDS = {
  /** The top left corner. */
  cell: field.cell(),
  ...sizeFields(LIMITS.side),
  color: field.colorOr('#8f7ee7'),
  tags: field.tags,
  setOffBy: field.onlyIf(
    hasEffects,
    field.added(field.choice('field.setOffBy', ['player', 'npcs', 'anyone'], (who) => `user.${who}`)),
  ),
  /** Each of the two lists happens once in a run. */
  once: field.onlyIf(hasEffects, field.added(field.flag('field.once', false))),
  onEnter: effectList('field.onEnter'),
  onLeave: effectList('field.onLeave'),
}

export const zone = objectKind(FIELDS, { name: 'zone', area: { of: rectOf, from: extentOf } })
export type Zone = z.infer<typeof zone.schema>
