import { z } from 'zod'
import { wholeMap, fullMask } from '../grid/mask'
import { referencesIn, rewrite } from '../model/fields/rewrite'
import { readLevel } from '../model/file/read'
import { parseWith } from '../model/file/text'
import { writeLevel } from '../model/file/write'
import { inheriting, isTypedTable } from '../model/inheritance'
import { newId, numberedName } from '../model/ids'
import {
  blankValue,
  emptyTables,
  fieldsOf,
  inOrder,
  OBJECT_TABLES,
  TERRAIN_GRID,
  terrainCode,
  type Level,
  type ObjectTable,
  type TableName,
} from '../model/level'
import { allObjects, uniqueKeyOf, type Placed } from '../model/placement'
import { InputError } from '../text/input-error'
import { addLayer, adoptTerrain, takeDefinitions } from './definitions'
import { edit, type Draft } from './draft'
import { moveFragment, placeFragment, readCells, type Fragment } from './fragment'

// What goes on the clipboard is a small level, so that it needs no reader or validation of its own.

const clippingSchema = z.object({ cells: z.string().regex(/^[01]*$/), grids: z.array(z.string()) })

/** A fragment, with the level whose terrain, layers, profiles and trees it refers to. */
export interface Clipping {
  source: Level
  fragment: Fragment
}

export function writeClipping({ source, fragment }: Clipping): string {
  const { width, height, bits } = fragment.area
  const blank = (id: string): Uint8Array => new Uint8Array(bits.length).fill(blankValue(source, id))
  const empty: Level = {
    ...source,
    ...emptyTables([...OBJECT_TABLES, 'scenarios']),
    width,
    height,
    project: null,
    settings: { ...source.settings, reference: null, source: null },
    grids: new Map(Array.from(source.grids.keys(), (id) => [id, blank(id)])),
    unknownKeys: { clipping: { cells: bits.join(''), grids: [...fragment.grids.keys()] } },
  }
  return writeLevel(edit(empty, (draft) => placeFragment(draft, moveFragment(empty, fragment, [0, 0]))).level)
}

export function readClipping(text: string): Clipping {
  const { level } = readLevel(text)
  if (!level.unknownKeys.clipping) return wholeLevelClipping(level, [...level.grids.keys()])
  const { cells, grids } = parseWith(clippingSchema, level.unknownKeys.clipping, 'clipping')
  const area = {
    ...wholeMap(level),
    bits: Uint8Array.from({ length: level.width * level.height }, (_, index) => Number(cells[index])),
  }
  const gridIds = grids.filter((id) => level.grids.has(id))
  return { source: level, fragment: { ...readCells(level, area, gridIds), objects: allObjects(level) } }
}

export const wholeLevelClipping = (level: Level, gridIds: string[]): Clipping => ({
  source: level,
  fragment: { ...readCells(level, fullMask(wholeMap(level)), gridIds), objects: allObjects(level) },
})

function adoptGrids(draft: Draft, { source, fragment }: Clipping): Fragment['grids'] {
  const grids = new Map<string, Uint8Array>()
  for (const [id, values] of fragment.grids) {
    const layer = source.layers.get(id)
    if (id === TERRAIN_GRID) {
      const used = new Set(values)
      const codes = new Uint8Array(256)
      for (const terrain of inOrder(source.terrains).filter((entry) => used.has(terrainCode(entry)))) {
        if (!draft.level.terrains.has(terrain.id)) adoptTerrain(draft, terrain)
        codes[terrainCode(terrain)] = terrainCode(draft.level.terrains.get(terrain.id) ?? terrain)
      }
      grids.set(
        id,
        values.map((code) => codes[code]),
      )
    } else if (layer && (draft.level.layers.has(id) || values.some((value) => value > 0))) {
      if (!draft.level.layers.has(id)) addLayer(draft, layer)
      grids.set(id, values)
    }
  }
  return grids
}

function adoptObjects(draft: Draft, { source, fragment }: Clipping): Placed[] {
  const present = allObjects(draft.level)
  // A level has one player and one goal.
  const unique = new Set(present.flatMap((placed) => uniqueKeyOf(placed) ?? []))
  const objects = fragment.objects.filter((placed) => !unique.has(uniqueKeyOf(placed) ?? ''))
  const needs = objects.flatMap(({ table, item }) => referencesIn(fieldsOf(table), item))
  takeDefinitions(
    draft,
    source,
    needs.filter(({ table, id }) => !draft.level[table].has(id)),
  )
  const newIds = new Map(objects.map(({ table, item }) => [`${table} ${item.id}`, newId()]))
  const reference = (table: TableName, id: string): string => newIds.get(`${table} ${id}`) ?? id
  const named = present.map(({ item }) => ({ name: item.name }))
  const copyOf = <Table extends ObjectTable>({ table, item }: Placed<Table>): Placed<Table> => {
    const name = named.some((other) => other.name === item.name) ? numberedName(item.name, named) : item.name
    named.push({ name })
    return { table, item: { ...rewrite(fieldsOf(table), item, { reference }), name, id: reference(table, item.id) } }
  }
  // What an object inherited in the other level, it inherits here.
  return objects
    .map(copyOf)
    .map((copy) =>
      'typeId' in copy.item && isTypedTable(copy.table)
        ? ({ ...copy, item: inheriting(draft.level, copy.table, copy.item) } as Placed)
        : copy,
    )
}

/** Gives the level whatever the clipping needs and it lacks, and makes a fragment with new ids that is ready to place. */
export function adoptClipping(draft: Draft, clipping: Clipping): Fragment {
  const { area } = clipping.fragment
  if (area.width > draft.level.width || area.height > draft.level.height) {
    throw new InputError('notice.doesNotFit', { width: area.width, height: area.height })
  }
  return { area, grids: adoptGrids(draft, clipping), objects: adoptObjects(draft, clipping) }
}
