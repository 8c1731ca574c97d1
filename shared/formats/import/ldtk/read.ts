import { clamp, type Size } from '../../../grid/cell'
import { decodeText } from '../../../model/file/decode'
import { parseJson, parseWith } from '../../../model/file/text'
import { color as colorSchema } from '../../../model/schema/parts'
import { inFile, InputError } from '../../../text/input-error'
import { FLIP, type PlacedTile } from '../art'
import { inLayer, pathBeside, ValueTable, type Reading } from '../reading/reading'
import type { CellLayer, ReadChoices, SourceContents } from '../source'
import { propertiesOf, readEntities } from './entities'
import { layerFacts, tileDescriber, weightOf } from './facts'
import { levelSchema, projectSchema, type LdtkLayer, type LdtkLevel, type LdtkProject } from './schema'

/** Sprite positions are packed into one number, as `y * ATLAS_SIDE + x`. */
const ATLAS_SIDE = 2 ** 20

const frameOf = (layer: LdtkLayer): Size & Pick<CellLayer, 'key' | 'name' | 'cell' | 'offset' | 'facts'> => ({
  key: layer.__identifier,
  name: layer.__identifier,
  width: layer.__cWid,
  height: layer.__cHei,
  cell: { width: layer.__gridSize, height: layer.__gridSize },
  offset: { x: layer.__pxTotalOffsetX, y: layer.__pxTotalOffsetY },
  facts: layerFacts(layer),
})

function readIntGrid(reading: Reading, project: LdtkProject, layer: LdtkLayer): void {
  const frame = frameOf(layer)
  const { layers } = project.defs
  const definition =
    layers.find(({ uid }) => uid === layer.layerDefUid) ?? layers.find(({ identifier }) => identifier === frame.name)
  const known = definition?.intGridValues ?? []
  const table = new ValueTable((amount) => {
    const value = known.find((value, index) => (value.value ?? index + 1) === amount)
    const name = (value?.identifier ?? '').slice(0, 200)
    const color = colorSchema.safeParse(value?.color).data?.toLowerCase()
    const group = definition?.intGridValuesGroups.find(({ uid }) => uid === value?.groupUid)?.identifier
    const facts = { type: '', name, tags: group ? [group] : [], properties: [] }
    return { key: String(amount), name: name || String(amount), color, amount, facts }
  })
  const cells = reading.newCells(frame)
  const wrongCount = (count: number): InputError =>
    new InputError('import.cellCount', { count, width: frame.width, height: frame.height })
  if (layer.intGridCsv) {
    if (layer.intGridCsv.length !== cells.length) throw wrongCount(layer.intGridCsv.length)
    layer.intGridCsv.forEach((value, index) => (cells[index] = value > 0 ? table.add(value) : 0))
  } else {
    for (const { coordId, v } of layer.intGrid) {
      if (coordId >= cells.length) throw wrongCount(coordId + 1)
      cells[coordId] = table.add(v + 1)
    }
  }
  reading.addCells({ kind: 'values', ...frame, cells, suggestion: 'terrain' }, table)
}

function readTiles(reading: Reading, project: LdtkProject, layer: LdtkLayer): void {
  const frame = frameOf(layer)
  const { __gridSize: grid, __tilesetRelPath: image } = layer
  const tileset = project.defs.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid)
  const side = tileset?.tileGridSize ?? grid
  const spriteAt = (x: number, y: number): number | undefined =>
    image ? reading.sprite(pathBeside('', image), { x, y, width: side, height: side }) : undefined
  const tiles = [...layer.autoLayerTiles, ...layer.gridTiles]
  const placed = tiles.flatMap(({ px, src, f, a }): PlacedTile[] => {
    const sprite = spriteAt(...src)
    const flips = (f & 1 ? FLIP.horizontal : 0) | (f & 2 ? FLIP.vertical : 0)
    const [x, y] = [px[0] + layer.__pxTotalOffsetX, px[1] + layer.__pxTotalOffsetY]
    return sprite === undefined
      ? []
      : [{ sprite, x, y, width: side, height: side, flips, degrees: 0, opacity: a * layer.__opacity }]
  })
  if (layer.visible && placed.length > 0) reading.art.layers.push({ kind: 'list', tiles: placed })
  if (layer.__type === 'IntGrid') return

  const cells = reading.newCells(frame)
  const describe = tileDescriber(reading, tileset, side)
  const packedOf = ([x, y]: number[]): number => y * ATLAS_SIDE + x
  const byPlace = new Map(tiles.map((tile) => [packedOf(tile.src), tile]))
  const factsByPlace = new Map(Array.from(byPlace, ([packed, tile]) => [packed, describe(tile)]))
  const table = new ValueTable((packed) => {
    const [x, y] = [packed % ATLAS_SIDE, Math.floor(packed / ATLAS_SIDE)]
    return { key: `${x},${y}`, name: `${x},${y}`, sprite: spriteAt(x, y), facts: factsByPlace.get(packed) }
  })
  const weights = new Map(
    Array.from(factsByPlace, ([packed, facts]) => [packed, reading.isFirstEdition ? 0 : weightOf(facts)]),
  )
  const weigh = ({ src }: (typeof tiles)[number]): number => weights.get(packedOf(src)) ?? 0
  const outside = new Set<string>()
  // Tiles stack. The top one stands for its cell, unless one below it has more to say.
  for (const { px, src } of tiles.toReversed().sort((a, b) => weigh(b) - weigh(a))) {
    const [x, y] = px.map((pixels) => Math.floor(pixels / grid))
    if (x !== clamp(x, 0, frame.width - 1) || y !== clamp(y, 0, frame.height - 1)) {
      outside.add(`${x},${y}`)
    } else cells[y * frame.width + x] ||= table.add(packedOf(src))
  }
  reading.addCells({ kind: 'tiles', ...frame, cells, offMap: outside.size, suggestion: 'ignore' }, table)
}

function readBackground(reading: Reading, { bgRelPath, __bgPos }: LdtkLevel): void {
  if (!bgRelPath || !__bgPos) return
  const { topLeftPx, scale, cropRect } = __bgPos
  const [x, y, width, height] = cropRect
  const sprite = reading.sprite(pathBeside('', bgRelPath), { x, y, width, height })
  if (sprite === undefined) return
  const place = { x: topLeftPx[0], y: topLeftPx[1], width: width * scale[0], height: height * scale[1] }
  reading.art.layers.push({ kind: 'list', tiles: [{ sprite, ...place, flips: 0, degrees: 0, opacity: 1 }] })
}

type Entry = { key: string; level: LdtkProject['levels'][number] }

function chooseLevel(entries: Entry[], wanted: string | null | undefined): Entry {
  if (entries.length === 0) throw new InputError('import.noLevels')
  if (!wanted) return entries[0]
  const matches = entries.filter(({ key, level }) =>
    [key, level.identifier].some((name) => name.toLowerCase() === wanted.toLowerCase()),
  )
  const found = matches.find(({ key }) => key === wanted) ?? (matches.length === 1 ? matches[0] : undefined)
  if (found) return found
  const names = (matches.length > 0 ? matches : entries).map(({ key }) => key).join(', ')
  throw new InputError(matches.length > 0 ? 'import.ambiguousLevel' : 'import.unknownLevel', { name: wanted, names })
}

function loadLevel(reading: Reading, { key, level }: Entry): LdtkLevel {
  if (level.layerInstances || !level.externalRelPath) return parseWith(levelSchema, level, key)
  const path = pathBeside('', level.externalRelPath)
  const bytes = reading.neighbour(path)
  if (!bytes) throw new InputError('import.missingLevel', { name: key, path })
  return inFile(path, () => parseWith(levelSchema, parseJson(decodeText(bytes))))
}

function parseProject(json: Record<string, unknown>): { project: LdtkProject; entries: Entry[] } {
  const project = parseWith(projectSchema, 'layerInstances' in json ? { levels: [json] } : json)
  const entries = [
    ...project.levels.map((level) => ({ key: level.identifier, level })),
    ...project.worlds.flatMap((world) =>
      world.levels.map((level) => ({ key: `${world.identifier}/${level.identifier}`, level })),
    ),
  ]
  return { project, entries }
}

export const ldtkLevels = (json: Record<string, unknown>): string[] => parseProject(json).entries.map(({ key }) => key)

export function readLdtk(reading: Reading, json: Record<string, unknown>, choices: ReadChoices): SourceContents {
  if ('layerInstances' in json) reading.note('warnings', 'import.loneLevel')
  const { project, entries } = parseProject(json)
  const entry = chooseLevel(entries, choices.level)
  const others = entries.filter((other) => other !== entry).map(({ key }) => key)
  if (others.length > 0) reading.note('leftOut', 'import.otherLevels', { names: others.join(', ') })
  const level = loadLevel(reading, entry)

  readBackground(reading, level)
  for (const layer of level.layerInstances.toReversed()) {
    inLayer(layer.__identifier, () => {
      if (layer.__type === 'Entities') return readEntities(reading, project, layer)
      if (layer.__type === 'IntGrid') readIntGrid(reading, project, layer)
      readTiles(reading, project, layer)
    })
  }
  const grids = level.layerInstances.map((layer) => layer.__gridSize)
  const grid = grids.length === 0 || grids.includes(project.defaultGridSize) ? project.defaultGridSize : grids[0]
  return reading.finish({
    name: entry.level.identifier,
    levels: entries.map(({ key }) => key),
    level: entry.key,
    width: level.pxWid,
    height: level.pxHei,
    cell: { width: grid, height: grid },
    properties: propertiesOf(level.fieldInstances),
  })
}
