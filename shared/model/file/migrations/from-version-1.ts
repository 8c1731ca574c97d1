import { cellInKey } from '../blocks'
import { isRecord, recordsIn, setAside, type Json, type Migration } from './migration'
import { presetsToTypes } from './presets-to-types'
import { message } from '../../../text/message'

const DEFINITION_TABLES = ['terrains', 'layers', 'profiles', 'presets', 'trees', 'scenarios']

const ADDED_NODES = [
  'subtree',
  'compare',
  'ownCondition',
  'useProp',
  'setVariable',
  'ownAction',
  'suspicious',
  'wasHurt',
  'seesBody',
  'canReach',
  'attack',
  'takePosition',
  'search',
  'follow',
  'giveUp',
]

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
  const waypoints = objects.filter(({ kind }) => kind === 'patrolRoute').flatMap((route) => recordsIn(route.waypoints))
  const inScenarios = (list: string): Json[] => recordsIn(file.scenarios).flatMap((each) => recordsIn(each[list]))
  const nodes = recordsIn(file.trees).flatMap(({ root }) => nodesFrom(root))
  const entries = [...waypoints, ...['playerPath', 'events', 'expectations'].flatMap(inScenarios), ...nodes]
  setAside([file, file.settings], 'corner', notices)
  setAside([file], 'tally', notices)
  setAside([...objects, ...DEFINITION_TABLES.flatMap((table) => recordsIn(file[table]))], 'repairs', notices)
  setAside(recordsIn(file.trees), 'shape', notices)
  setAside(entries, 'of', notices)
  setAside([file], 'project', notices)
  for (const key of ['propTypes', 'variables', 'ownNodes', 'placeChoices']) setAside([file], key, notices)
  const ofKind = (wanted: string): Json[] => objects.filter(({ kind }) => kind === wanted)
  const added: [holders: Json[], keys: string[]][] = [
    [ofKind('zone'), ['tags', 'setOffBy', 'once', 'onEnter', 'onLeave']],
    [ofKind('door'), ['tags', 'opensFor', 'key', 'seconds', 'cost', 'closesAfter', 'width', 'height']],
    [ofKind('link'), ['tags']],
    [ofKind('npc'), ['tags', 'inReserve']],
    [
      [...ofKind('npc'), ...recordsIn(file.presets)],
      ['team', 'nearRange', 'hearingPercent'],
    ],
    [waypoints, ['effects', 'meeting', 'meetingLimit']],
    [[file.settings].filter(isRecord), ['hazardsHurtPlayer', 'throwRange', 'throwLoudness', 'objectives']],
    [recordsIn(file.scenarios), ['morePlayers', 'playtest']],
    [inScenarios('events').filter(({ type }) => ['goTo', 'gait', 'steer'].includes(String(type))), ['player']],
    [inScenarios('playerPath'), ['action', 'aim']],
    [inScenarios('events').filter(({ type }) => type === 'door' || type === 'link'), ['toggle']],
    [nodes, ['ownId']],
    [
      nodes.flatMap(({ params }) => (isRecord(params) ? [params] : [])),
      ['pace', 'place', 'grace', 'patience', 'about', 'choice'],
    ],
  ]
  for (const [holders, keys] of added) for (const key of keys) setAside(holders, key, notices)
  // A node that was written by hand failed in version 1, and must not turn into one of Picket's.
  for (const node of nodes.filter(({ type }) => ADDED_NODES.includes(String(type)))) {
    notices.push(message('file.keySetAside', { key: String(node.type), renamed: `${node.type}_` }))
    node.type = `${node.type}_`
  }
  presetsToTypes(file, ofKind('npc'), notices)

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
