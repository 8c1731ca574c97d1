import { cellInKey } from '../blocks'
import { isRecord, recordsIn, setAside, type Json, type Migration } from './migration'
import { presetsToTypes } from './presets-to-types'

const DEFINITION_TABLES = ['terrains', 'layers', 'profiles', 'presets', 'trees', 'scenarios']

const nodesFrom = (node: unknown): Json[] =>
  isRecord(node) ? [node, ...recordsIn(node.children).flatMap(nodesFrom)] : []

/** Whether a layer has paint, and rows that are not those of the file's map. */
function isOfOtherSize(blocks: Json[], width: number, height: number): boolean {
  let count = 0
  let [isPainted, overhangs] = [false, false]
  for (const block of blocks) {
    for (const key of Object.keys(block)) {
      const row = block[key]
      count++
      if (typeof row !== 'string' || row === '') continue
      const [x, y] = cellInKey(key) ?? [0, 0]
      isPainted = true
      overhangs ||= y >= height || x + row.length / 2 > width
    }
  }
  return isPainted && (overhangs || count !== Math.ceil(width / 32) * height)
}

/** Version 2 adds a few keys, and has types where version 1 had presets. */
export const fromVersion1: Migration = (file, notices) => {
  const objects = isRecord(file.objects) ? Object.values(file.objects).flatMap(recordsIn) : []
  const entries = [
    ...objects.filter(({ kind }) => kind === 'patrolRoute').flatMap(({ waypoints }) => recordsIn(waypoints)),
    ...recordsIn(file.scenarios).flatMap((each) =>
      [each.playerPath, each.events, each.expectations].flatMap(recordsIn),
    ),
    ...recordsIn(file.trees).flatMap(({ root }) => nodesFrom(root)),
  ]
  setAside([file, file.settings], 'corner', notices)
  setAside([file], 'tally', notices)
  setAside([...objects, ...DEFINITION_TABLES.flatMap((table) => recordsIn(file[table]))], 'repairs', notices)
  setAside(recordsIn(file.trees), 'shape', notices)
  setAside(entries, 'of', notices)
  setAside([file], 'project', notices)
  setAside(
    objects.filter(({ kind }) => kind === 'zone'),
    'tags',
    notices,
  )
  presetsToTypes(
    file,
    objects.filter(({ kind }) => kind === 'npc'),
    notices,
  )

  // The rows of version 1 did not say which terrain a symbol meant.
  const idsBySymbol = new Map<unknown, unknown>()
  for (const terrain of recordsIn(file.terrains)) {
    const otherId = idsBySymbol.get(terrain.symbol)
    if (otherId === undefined) idsBySymbol.set(terrain.symbol, terrain.id)
    else terrain.repairs = [{ type: 'sameSymbol', otherId }]
  }

  // Version 1 counted from the map's top left, so a layer from before a resize may lie anywhere.
  const grids = isRecord(file.grids) ? file.grids : {}
  for (const layer of recordsIn(file.layers)) {
    const blocks = recordsIn(grids[String(layer.id)])
    if (isOfOtherSize(blocks, Number(file.width), Number(file.height))) layer.repairs = [{ type: 'otherSize' }]
  }
}
