import type { Property } from '../../../model/schema'
import { terrainNamed } from '../guessing/words'
import { blocksIn } from '../reading/blocking'
import { toProperty } from '../reading/properties'
import type { Reading } from '../reading/reading'
import type { Facts, LayerFacts } from '../source'
import type { LdtkLayer, LdtkTileset } from './schema'

/** Of a tile's custom data, in characters. */
const MOST_DATA = 2000

export const layerFacts = (layer: LdtkLayer): LayerFacts => ({
  type: '',
  groups: [],
  isHidden: !layer.visible,
  isDerived: layer.__type === 'AutoLayer',
})

/** Custom data is free text. People write `solid`, `solid=true` or JSON, and all of those are names with values. */
const propertiesIn = (data: string): Property[] =>
  Array.from(data.slice(0, MOST_DATA).matchAll(/([\p{L}\w]+)"?(?:\s*[:=]\s*"?([\p{L}\w.-]*))?/gu), ([, name, value]) =>
    toProperty(name, 'string', value ?? ''),
  )

export function tileDescriber(
  reading: Reading,
  tileset: LdtkTileset | undefined,
  side: number,
): (tile: LdtkLayer['gridTiles'][number]) => Facts {
  const tagged = tileset?.enumTags.map(({ enumValueId, tileIds }) => [enumValueId, new Set(tileIds)] as const) ?? []
  const data = new Map(tileset?.customData.map(({ tileId, data }) => [tileId, data]))
  return ({ t, src }) => {
    const [column, row] = src.map((pixels) => (pixels - (tileset?.padding ?? 0)) / (side + (tileset?.spacing ?? 0)))
    const id = t ?? row * (tileset?.__cWid ?? 0) + column
    const properties = propertiesIn(data.get(id) ?? '')
    const tags = tagged.filter(([, ids]) => ids.has(id)).map(([tag]) => tag)
    const blocks = blocksIn(properties, reading)
    return { type: '', name: '', tags, properties, blocks, tile: src.join(), tileset: tileset?.identifier ?? undefined }
  }
}

/** How much a tile has to say about its cell. */
export function weightOf({ blocks, tags, properties }: Facts): number {
  if (blocks || tags.some(terrainNamed)) return 2
  return Math.min(1, tags.length + properties.length)
}
