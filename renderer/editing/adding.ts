import { addLayer, adoptTerrain, nextOrder } from '@shared/edit/definitions'
import type { Recipe } from '@shared/edit/draft'
import { newId, numberedName } from '@shared/model/ids'
import { traitKeysOf, traitsOf, TYPED, typeOf, type TypedTable } from '@shared/model/inheritance'
import { tableOf, TERRAIN_GRID, type DefinitionTable, type Item, type ItemInput } from '@shared/model/level'
import { terrainSchema, type OwnNode, type Tree } from '@shared/model/schema'
import { t } from '../session/language'
import type { Session } from '../session/session'
import { PLACE_CHOICE_TEMPLATES } from '@shared/model/trees/place-choices'

const COLORS = ['#4cc3ff', '#b98bff', '#5fd68b', '#ff9d4d', '#ff7eb6', '#4de0d2']

interface Identity {
  id: string
  name: string
}

/** Adds a definition under a free name and selects it. Gives its id, unless it was refused. */
function add(
  session: Session,
  table: DefinitionTable,
  make: (identity: Identity) => Recipe,
  baseName = t(`kind.${table}`),
): string | undefined {
  const identity = {
    id: newId(),
    name: numberedName(baseName, tableOf(session.level, table).values() as Iterable<Item>),
  }
  if (!session.document.change('edit.add', make(identity))) return undefined
  session.selection.selectItem(table, identity.id)
  return identity.id
}

export function addTerrain(session: Session): void {
  const terrainId = add(
    session,
    'terrains',
    (identity) => (draft) =>
      adoptTerrain(draft, terrainSchema.parse({ ...identity, symbol: '.', color: '#4f7590', cost: 2 })),
  )
  if (terrainId) session.tools.choosePaint({ grid: TERRAIN_GRID, terrainId })
}

export function addCostLayer(session: Session, cells?: Uint8Array, name?: string): void {
  const color = COLORS[session.level.layers.size % COLORS.length]
  const grid = add(session, 'layers', (identity) => (draft) => addLayer(draft, { ...identity, color }, cells), name)
  if (grid && !cells) session.tools.choosePaint({ grid })
}

export function addProfile(session: Session): void {
  add(
    session,
    'profiles',
    (identity) => (draft) => draft.put('profiles', { ...identity, order: nextOrder(draft.level, 'profiles') }),
  )
}

/** A type that is made from an object has its traits, and becomes its type. */
export function addType(session: Session, table: TypedTable): void {
  const [{ level }, { types }, from] = [session, TYPED[table], session.selection.sole(table)]
  const color = COLORS[level[types].size % COLORS.length]
  const { icon, properties } = (from && typeOf(level, table, from)) ?? {}
  const id = add(session, types, (identity) => (draft) => {
    draft.put(types, {
      ...(from && traitsOf(from, traitKeysOf(table))),
      icon,
      color,
      properties,
      ...identity,
    } as ItemInput<typeof types>)
    if (from) draft.update(table, from.id, { typeId: identity.id, overrides: [] })
  })
  if (id) session.tools.setState(table === 'npcs' ? { typeId: id } : { propTypeId: id })
}

export const addVariable = (session: Session): void =>
  void add(session, 'variables', (identity) => (draft) => draft.put('variables', identity))

export const addOwnNode = (session: Session, group: OwnNode['group']): void =>
  void add(
    session,
    'ownNodes',
    (identity) => (draft) => draft.put('ownNodes', { ...identity, group }),
    t(group === 'action' ? 'node.ownAction' : 'node.ownCondition'),
  )

export const addPlaceChoice = (session: Session, template: keyof typeof PLACE_CHOICE_TEMPLATES): void =>
  void add(
    session,
    'placeChoices',
    (identity) => (draft) => draft.put('placeChoices', { ...PLACE_CHOICE_TEMPLATES[template], ...identity }),
    t(`placeChoice.${template}`),
  )

export const templateName = ({ id }: Tree): string => t(id === 'classic' ? 'default.classic' : 'default.guard')

export function addTree(session: Session, template: Tree): void {
  add(
    session,
    'trees',
    (identity) => (draft) => draft.put('trees', { ...template, ...identity }),
    templateName(template),
  )
}

export function addScenario(session: Session): void {
  const id = add(session, 'scenarios', (identity) => (draft) => draft.put('scenarios', identity))
  if (id) session.live.chooseScenario(id)
}

/** `prepare` is part of the same undo step. */
export function duplicateDefinition(session: Session, table: DefinitionTable, item: Item, prepare?: Recipe): void {
  if (table === 'layers') return addCostLayer(session, session.level.grids.get(item.id), item.name)
  const copy =
    (identity: Identity): Recipe =>
    (draft) => {
      prepare?.(draft)
      if (table === 'terrains') adoptTerrain(draft, { ...(item as Item<'terrains'>), ...identity })
      else draft.put(table, { ...item, ...identity } as Item<typeof table>)
    }
  add(session, table, copy, item.name)
}
