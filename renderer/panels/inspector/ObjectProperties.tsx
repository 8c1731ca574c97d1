import { propertiesOf, typeOf } from '@shared/model/inheritance'
import { OBJECT_TABLES } from '@shared/model/level'
import type { Placed } from '@shared/model/placement'
import type { Property } from '@shared/model/schema'
import type { ReactElement } from 'react'
import { useLevel, useSession } from '../../ui/hooks'
import { Properties, type PropertyOrigin, type Rewrite } from './Properties'

/** The custom properties of the selected objects, with those that they have from their types. */
export function ObjectProperties({ objects }: { objects: Placed[] }): ReactElement {
  const [session, level] = [useSession(), useLevel()]
  const inheritedBy = ({ table, item }: Placed): Property[] => typeOf(level, table, item)?.properties ?? []
  const allOf = ({ table, item }: Placed): Property[] => propertiesOf(level, table, item)
  function originOf({ name }: Property): PropertyOrigin {
    const has = (properties: Property[]): boolean => properties.some((other) => other.name === name)
    if (!objects.some((placed) => has(inheritedBy(placed)))) return 'own'
    return objects.some(({ item }) => has(item.properties)) ? 'overridden' : 'inherited'
  }
  // A rewrite leaves the very same property where it changes nothing, and that is still the type's.
  const rewritten = (placed: Placed, rewrite: Rewrite): Placed['item'] => ({
    ...placed.item,
    properties: rewrite(allOf(placed)).filter((property) => !inheritedBy(placed).includes(property)),
  })
  const change = (rewrite: Rewrite, mergeKey?: string): void =>
    void session.document.change(
      'edit.change',
      (draft) => {
        for (const table of OBJECT_TABLES) {
          const ofTable = objects.filter((placed) => placed.table === table)
          draft.putAll(
            table,
            ofTable.map((placed) => rewritten(placed, rewrite)),
          )
        }
      },
      mergeKey,
    )
  return <Properties lists={objects.map(allOf)} originOf={originOf} onChange={change} />
}
