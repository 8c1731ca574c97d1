import { DEFAULT_TERRAINS, PIT, type Palette } from '../reading/palette'
import type { ObjectRole } from '../rules/roles'
import type { CellLayer, SourceValue } from '../source'
import * as words from './words'

const FEW_TILES = 9

const standsOnCell = (role: ObjectRole): boolean => ['npc', 'player', 'goal', 'door'].includes(role)
const meaningOf = (name: string): string | undefined => words.roleNamed(name, standsOnCell) ?? words.terrainNamed(name)

export const isBlocking = (suggestion: string | null | undefined, palette: Palette): boolean =>
  suggestion === PIT.id || (palette.find(suggestion)?.blocked ?? false)

/** Open ground under the source's own name for it. */
const groundNamed = (name: string, { color }: SourceValue, palette: Palette): string =>
  DEFAULT_TERRAINS.find((terrain) => terrain.name === name)?.id ?? palette.describe({ name, ...(color && { color }) })

/** What a tile says that it is. Null is nothing, whatever its layer. */
function ownOfTile({ facts, footprint }: SourceValue): string | null | undefined {
  if (!facts) return undefined
  const { terrainId, blocks, type, tags, properties } = facts
  if (terrainId) return terrainId
  const isDoor = properties.some(({ name, value }) => /^(is_?)?door$/i.test(name) && /^(true|1)$/i.test(String(value)))
  const kinds = properties.filter(({ name }) => /^(type|kind)$/i.test(name)).map(({ value }) => String(value))
  const meanings = [type, ...kinds, ...tags].map(meaningOf)
  if (isDoor || meanings.includes('door')) return 'door'
  if (blocks !== undefined) return blocks ? 'wall' : null
  if (meanings.includes('wall')) return 'wall'
  return meanings.find(Boolean) ?? (footprint ? 'wall' : [type, ...tags].some(words.soundsLikeFloor) ? null : undefined)
}

/** What an IntGrid value says that it is: by its name, else by its group's. */
function ownOfValue(value: SourceValue, palette: Palette): string | undefined {
  const { name = '', tags = [] } = value.facts ?? {}
  for (const text of [name, ...tags]) {
    const isScenery = words.soundsLikeScenery(text)
    // A “stone” or “sand” in a group of walls is a wall.
    const isOpen = words.soundsOpen(text) && !(tags.some(words.soundsSolid) && !words.soundsLikeFloor(text))
    const own = meaningOf(text) ?? (isScenery ? 'wall' : isOpen ? groundNamed(name || text, value, palette) : undefined)
    if (own) return own
  }
  return undefined
}

export const ownSuggestion = (layer: CellLayer, value: SourceValue, palette: Palette): string | null | undefined =>
  layer.kind === 'values' ? ownOfValue(value, palette) : ownOfTile(value)

/** A layer of tiles called “Below Player” is no crowd of players, and one called “Lava” may be a mere picture. */
function fitsLayer(meaning: string, layer: CellLayer): boolean {
  if (layer.kind === 'values') return true
  if (meaning === 'door') return layer.count <= Math.max(FEW_TILES, 0.1 * layer.cells.length)
  const most = meaning === 'npc' ? Math.max(FEW_TILES, 0.05 * layer.cells.length) : FEW_TILES
  return /^(npc|player|goal)$/.test(meaning) && words.senseOf(layer) === 'unknown' && layer.count <= most
}

/** What a layer that is not of walls makes of a value that says nothing of itself. */
export function suggestionByLayer(layer: CellLayer, value: SourceValue, palette: Palette): string | undefined {
  const sense = words.senseOf(layer)
  if (sense === 'decoration' || sense === 'overhead') return undefined
  const meaning = meaningOf(layer.name)
  const name = value.facts?.name
  if (meaning && meaning !== 'wall' && fitsLayer(meaning, layer)) return meaning
  return layer.kind === 'values' && name ? groundNamed(name, value, palette) : undefined
}
