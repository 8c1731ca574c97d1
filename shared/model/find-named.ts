import { InputError } from '../text/input-error'
import { message, type MessageKey } from '../text/message'
import { byId, itemNamed } from './level'

/** Finds what a user named, or tells them what there is to choose from. */
export function findNamed<T extends { id: string; name: string }>(
  table: ReadonlyMap<string, T>,
  name: string,
  noun: MessageKey,
): T {
  const found = itemNamed(table, name)
  if (found) return found
  const names = byId(table)
    .map((item) => item.name)
    .join(', ')
  throw new InputError(names ? 'error.unknownName' : 'error.noneNamed', { what: message(noun), name, names })
}
