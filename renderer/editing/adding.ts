import { addLayer, adoptTerrain, nextOrder } from '@shared/edit/definitions'
import type { Recipe } from '@shared/edit/draft'
import { newId, numberedName } from '@shared/model/ids'
import { tableOf, TERRAIN_GRID, type DefinitionTable, type Item } from '@shared/model/level'
import { npcTraitsSchema, terrainSchema, type Npc, type Tree } from '@shared/model/schema'
import { t } from '../session/stores/app'
import { change, currentLevel } from '../session/stores/document'
import { chooseScenario } from '../features/play/actions'
import { selectItem } from '../session/stores/selection'
import { choosePaint, toolStore } from '../session/stores/tools'

const LAYER_COLORS = ['#4cc3ff', '#b98bff', '#5fd68b', '#ff9d4d', '#ff7eb6', '#4de0d2']

interface Identity {
  id: string
  name: string
}

/** Adds a definition under a free name and selects it. Gives its id, unless it was refused. */
function add(
  table: DefinitionTable,
  make: (identity: Identity) => Recipe,
  baseName = t(`kind.${table}`),
): string | undefined {
  const identity = {
    id: newId(),
    name: numberedName(baseName, tableOf(currentLevel(), table).values() as Iterable<Item>),
  }
  if (!change('edit.add', make(identity))) return undefined
  selectItem(table, identity.id)
  return identity.id
}

export function addTerrain(): void {
  const terrainId = add(
    'terrains',
    (identity) => (draft) =>
      adoptTerrain(draft, terrainSchema.parse({ ...identity, symbol: '.', color: '#4f7590', cost: 2 })),
  )
  if (terrainId) choosePaint({ grid: TERRAIN_GRID, terrainId })
}

export function addCostLayer(cells?: Uint8Array, name?: string): void {
  const color = LAYER_COLORS[currentLevel().layers.size % LAYER_COLORS.length]
  const grid = add('layers', (identity) => (draft) => addLayer(draft, { ...identity, color }, cells), name)
  if (grid && !cells) choosePaint({ grid })
}

export function addProfile(): void {
  add(
    'profiles',
    (identity) => (draft) => draft.put('profiles', { ...identity, order: nextOrder(draft.level, 'profiles') }),
  )
}

export function addPreset(from?: Npc): void {
  const presetId = add(
    'presets',
    (identity) => (draft) => draft.put('presets', { ...npcTraitsSchema.parse(from ?? {}), ...identity }),
  )
  if (presetId) toolStore.setState({ presetId })
}

export const templateName = ({ id }: Tree): string => t(id === 'classic' ? 'default.classic' : 'default.guard')

export function addTree(template: Tree): void {
  add('trees', (identity) => (draft) => draft.put('trees', { ...template, ...identity }), templateName(template))
}

export function addScenario(): void {
  const id = add('scenarios', (identity) => (draft) => draft.put('scenarios', identity))
  if (id) chooseScenario(id)
}

export function duplicateDefinition(table: DefinitionTable, item: Item): void {
  if (table === 'layers') return addCostLayer(currentLevel().grids.get(item.id), item.name)
  const copy =
    (identity: Identity): Recipe =>
    (draft) =>
      table === 'terrains'
        ? adoptTerrain(draft, { ...(item as Item<'terrains'>), ...identity })
        : draft.put(table, { ...item, ...identity } as Item<typeof table>)
  add(table, copy, item.name)
}
