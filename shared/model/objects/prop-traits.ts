import { COMPARISON_FIELDS } from '../comparison'
import { effectList } from '../effects'
import * as field from '../fields/declare'
import type { Described, Values } from '../fields/field'

const hasUse = ({ usedBy }: Values): boolean => usedBy !== 'nobody'
const ofUse = <F extends Described>(described: F): F => field.onlyIf(hasUse, described)

/** What a prop is like, wherever it stands. It has its type's, but for those that it overrides. */
export const PROP_TRAIT_FIELDS = {
  tags: field.tags,
  usedBy: field.choice('field.usedBy', ['anyone', 'player', 'npcs', 'nobody'], (who) => `user.${who}`),
  ability: ofUse(field.text('field.ability', 'common.none')),
  condition: ofUse(field.group('field.onlyIf', COMPARISON_FIELDS)),
  seconds: ofUse(field.seconds('field.takes', 1)),
  once: ofUse(field.flag('field.once', false)),
  /** A player who uses it is out of sight until they move. */
  hides: ofUse(field.flag('field.hides', false)),
  effects: ofUse(effectList('field.onUse')),
}
