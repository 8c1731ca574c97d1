import { edit, type Draft, type Recipe } from '@shared/edit/draft'
import { readTextMap } from '@shared/formats/import/text-map/read'
import type { Cell } from '@shared/grid/cell'
import { TERRAIN_GRID, type ItemInput, type Level } from '@shared/model/level'
import { newLevel } from '@shared/model/new-level'
import { sketchTree, type Sketch } from '@shared/model/trees/templates'
import { idOf, named } from '../drawing'

/** A new level with this map, in which `#` is a wall and `=` a low one. */
export function encounter(name: string, rows: string[], recipe: Recipe): Level {
  const drawn = readTextMap(rows.join('\n'))
  const level = newLevel(drawn, { name })
  return edit(
    { ...level, grids: new Map(level.grids).set(TERRAIN_GRID, drawn.grids.get(TERRAIN_GRID) ?? new Uint8Array()) },
    recipe,
  ).level
}

export const tree = (draft: Draft, name: string, sketch: Sketch): void =>
  draft.put('trees', sketchTree(idOf(name), name, sketch))

type Unnamed<Table extends 'zones' | 'scenarios' | 'npcs' | 'props'> = Omit<ItemInput<Table>, 'id' | 'name'>

export const zone = (
  draft: Draft,
  name: string,
  [x, y, width, height]: number[],
  more: Partial<Unnamed<'zones'>> = {},
): void => draft.put('zones', { ...named(name), cell: [x, y], width, height, ...more })

export const scenario = (draft: Draft, name: string, fields: Unnamed<'scenarios'>): void =>
  draft.put('scenarios', { ...named(name), ...fields })

/** With its type's traits, as the tool places one. */
export function npc(draft: Draft, name: string, typeId: string, cell: Cell, more: Partial<Unnamed<'npcs'>> = {}): void {
  const { icon: _icon, color: _color, properties: _properties, ...traits } = draft.level.npcTypes.get(typeId) ?? {}
  draft.put('npcs', { ...traits, ...named(name), typeId, cell, ...more })
}

export function prop(
  draft: Draft,
  name: string,
  typeId: string,
  cell: Cell,
  more: Partial<Unnamed<'props'>> = {},
): void {
  const { icon: _icon, color: _color, properties: _properties, ...traits } = draft.level.propTypes.get(typeId) ?? {}
  draft.put('props', { ...traits, ...named(name), typeId, cell, ...more })
}

export const player = (draft: Draft, cell: Cell): void =>
  draft.put('markers', { ...named('Player'), role: 'player', cell })
