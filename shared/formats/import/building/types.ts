import { traitKeysOf, traitsOf } from '../../../model/inheritance'
import { itemNamed, makeItem, type ItemInput, type Level } from '../../../model/level'
import { npcTraitsSchema, type NpcType, type PropType } from '../../../model/schema'
import * as parts from '../../../model/schema/parts'
import { slugOf } from '../reading/palette'
import type { PropertyBag } from '../reading/properties'
import type { Source } from '../source'

/** As Picket's own export gives it. */
function takeExportedType(bag: PropertyBag): { id: string; name: string } | undefined {
  if (!['typeId', 'typeName'].every((key) => bag.rest.some(({ name }) => name === key))) return undefined
  const [id, name = ''] = [bag.take('typeId', parts.id), bag.take('typeName', parts.name)]
  return id ? { id, name } : undefined
}

/** The same name gives the same id in every level, so that a project's levels share the type. */
function freeId(name: string, ...tables: (ReadonlyMap<string, unknown> | undefined)[]): string {
  for (let number = 1; ; number++) {
    const id = slugOf(name) + (number === 1 ? '' : `_${number}`)
    if (!tables.some((table) => table?.has(id))) return id
  }
}

/** Finds the types that NPCs and props are given, and makes those that there are not yet. */
export class TypeBuilder {
  readonly tables: { npcTypes: Map<string, NpcType>; propTypes: Map<string, PropType> }

  constructor(
    private readonly source: Source,
    level: Level,
  ) {
    this.tables = { npcTypes: new Map(level.npcTypes), propTypes: new Map(level.propTypes) }
  }

  /** The link to its type, and the traits that it has from it. An exported type is made from its first NPC. */
  ofNpc(bag: PropertyBag, own: object, name: string | undefined): Partial<ItemInput<'npcs'>> {
    const [{ npcTypes }, known] = [this.tables, this.source.known?.npcTypes]
    const exported = takeExportedType(bag)
    if (name === undefined) {
      if (exported && !npcTypes.has(exported.id))
        npcTypes.set(exported.id, makeItem('npcTypes', { ...npcTraitsSchema.parse(own), ...exported }))
      return { typeId: exported?.id ?? null }
    }
    const type =
      (known && itemNamed(known, name)) ??
      itemNamed(npcTypes, name) ??
      makeItem('npcTypes', { id: freeId(name, npcTypes, known), name })
    npcTypes.set(type.id, type)
    return { ...traitsOf(type, traitKeysOf('npcs')), typeId: type.id }
  }

  /** A new type has no use, which makes its props the game's own entities. */
  ofProp(bag: PropertyBag, name: string): Partial<ItemInput<'props'>> {
    const [{ propTypes }, known] = [this.tables, this.source.known?.propTypes]
    const identity = takeExportedType(bag)
    const wanted = identity?.id ?? name
    const type =
      (known && itemNamed(known, wanted)) ??
      itemNamed(propTypes, wanted) ??
      makeItem('propTypes', { id: freeId(name, propTypes, known), name, usedBy: 'nobody', ...identity })
    propTypes.set(type.id, type)
    return { ...traitsOf(type, traitKeysOf('props')), typeId: type.id }
  }
}
