import type { Size } from '../grid/cell'
import {
  emptyTables,
  makeItem,
  TABLES,
  TERRAIN_GRID,
  type Item,
  type ItemInput,
  type Level,
  type TableName,
} from './level'
import { checkSize } from './check-limits'
import { settingsSchema, type Settings, type Terrain } from './schema'
import { TREE_TEMPLATES } from './trees/templates'
import { message, type Message, type MessageKey } from '../text/message'

export const tableFrom = <Table extends TableName>(
  table: Table,
  items: readonly ItemInput<Table>[],
): Map<string, Item<Table>> => new Map(items.map((input) => makeItem(table, input)).map((item) => [item.id, item]))

const ordered = <T>(items: T[]): (T & { order: number })[] => items.map((item, order) => ({ ...item, order }))

const TERRAINS = ordered<ItemInput<'terrains'>>([
  { id: 'stone', name: 'stone', symbol: '.', color: '#69707c' },
  { id: 'wall', name: 'wall', symbol: '#', color: '#282d38', blocked: true, blocksSight: true },
  { id: 'low-wall', name: 'low wall', symbol: '=', color: '#a6afbd', blocked: true },
  { id: 'mud', name: 'mud', symbol: '3', color: '#6f5a43', cost: 3, speedPercent: 50 },
  { id: 'lava-edge', name: 'lava edge', symbol: '8', color: '#a5553c', cost: 8 },
  {
    id: 'climbable-wall',
    name: 'climbable wall',
    symbol: 'H',
    color: '#3f6650',
    cost: 4,
    ability: 'climb',
    blocksSight: true,
  },
  { id: 'trap', name: 'trap', symbol: '^', color: '#7d5478', cost: 6, damagePerSecond: 20 },
  {
    id: 'cracked-wall',
    name: 'cracked wall',
    symbol: '%',
    color: '#4a3e3a',
    blocked: true,
    blocksSight: true,
    destructible: true,
  },
])

const LAYERS = ordered([
  { id: 'danger', name: 'danger', color: '#e5484d' },
  { id: 'light', name: 'light', color: '#ffe08a' },
])

const PROFILES = ordered<ItemInput<'profiles'>>([
  { id: 'walker', name: 'walker' },
  { id: 'cautious', name: 'cautious', layerWeights: { danger: 300 } },
  { id: 'shadow-stalker', name: 'shadow stalker', layerWeights: { light: 100 } },
  { id: 'climber', name: 'climber', abilities: ['climb'] },
])

const NPC_TYPES: ItemInput<'npcTypes'>[] = [
  { id: 'guard', name: 'Guard', icon: 'shield', nearRange: 1 },
  {
    id: 'scout',
    name: 'Scout',
    icon: 'eye',
    color: '#ffd166',
    speed: 3,
    sightRange: 11,
    loseSightRange: 13,
    sightAngle: 70,
    profileId: 'cautious',
  },
  {
    id: 'camera',
    name: 'Camera',
    icon: 'camera',
    color: '#8ecdf5',
    speed: 0,
    sightRange: 10,
    loseSightRange: 10,
    sightAngle: 50,
    turnRate: 45,
  },
]

/** A level of bare stone, with the default palette, layers, profiles, NPC types and trees. */
export function newLevel({ width, height }: Size, settings: Partial<Settings> = {}): Level {
  checkSize({ width, height })
  return {
    ...emptyTables(TABLES),
    width,
    height,
    grids: new Map([
      [TERRAIN_GRID, new Uint8Array(width * height).fill(TERRAINS[0].symbol.charCodeAt(0))],
      ...LAYERS.map(({ id }) => [id, new Uint8Array(width * height)] as const),
    ]),
    settings: settingsSchema.parse(settings),
    terrains: tableFrom('terrains', TERRAINS),
    layers: tableFrom('layers', LAYERS),
    profiles: tableFrom('profiles', PROFILES),
    npcTypes: tableFrom('npcTypes', NPC_TYPES),
    trees: tableFrom('trees', TREE_TEMPLATES),
    project: null,
    unknownKeys: {},
    filedUnder: new Map(),
  }
}

/** A terrain, layer or profile that still has the name that it started with is named in the reader's language. */
export const nameOfDefinition = ({ id, name }: Pick<Item, 'id' | 'name'>): Message | string =>
  [TERRAINS, LAYERS, PROFILES].some((items) => items.some((item) => item.id === id && item.name === name))
    ? message(`default.${id}` as MessageKey)
    : name

export const hasDefaultSymbol = ({ id, symbol }: Terrain): boolean =>
  TERRAINS.some((terrain) => terrain.id === id && terrain.symbol === symbol)

const SYMBOLS = [
  ...'abcdefghijklmnopqrstuvwxyzABCDEFGIJKLMNOPQRSTUVWXYZ!$&()*+,-/:;<>?@[]_{|}~',
  ...Array.from({ length: 64 }, (_, offset) => String.fromCharCode(0xc0 + offset)),
]

/** A symbol that no terrain has. It follows from the id, so two people who each add a terrain seldom collide. */
export function freeSymbol(terrains: Iterable<Terrain>, id: string, preferred = ''): string {
  const taken = new Set(Array.from(terrains, (terrain) => terrain.symbol))
  if (preferred && !taken.has(preferred)) return preferred
  const free = SYMBOLS.filter((symbol) => !taken.has(symbol))
  const hash = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0)
  return free[hash % Math.min(free.length, 48)] ?? SYMBOLS[0]
}
