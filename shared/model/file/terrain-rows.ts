import { InputError } from '../../text/input-error'
import { makeItem, terrainCode, type Level } from '../level'
import { LIMITS } from '../limits'
import { freeSymbol, hasDefaultSymbol } from '../new-level'
import { isLinked } from '../project/project'
import { withRepair } from '../repairs'
import { terrainSchema, type Terrain } from '../schema'
import { id as idSchema } from '../schema/parts'

// A row is the symbols of its cells, and then a legend: `"..uu#. u=moss"`. Two people can give one symbol to two
// terrains, and the legend keeps their cells apart.

/** These go to no new terrain, and so need no legend. */
const STANDARD_SYMBOL = /[.#=H^%\d]/
export const MADE_UP_COLOR = '#d946ef'

/** The project's file is not merged along with the level's, so of its symbols only those that never vary are trusted. */
function speaksForItself(level: Level, terrain: Terrain): boolean {
  const { id, symbol } = terrain
  if (!isLinked(level, { table: 'terrains', id })) return STANDARD_SYMBOL.test(symbol)
  return hasDefaultSymbol(terrain) && level.project?.shared.terrains.get(id)?.symbol === symbol
}

export function terrainRowEncoder(level: Level): (cells: Uint8Array) => string {
  const explained = [...level.terrains.values()]
    .filter((terrain) => !speaksForItself(level, terrain))
    .sort((a, b) => terrainCode(a) - terrainCode(b))
  return (cells) => {
    const symbols: string = Reflect.apply(String.fromCharCode, null, cells)
    return explained.reduce(
      (row, { symbol, id }) => (symbols.includes(symbol) ? `${row} ${symbol}=${id}` : row),
      symbols,
    )
  }
}

const isSymbol = (text: string): boolean => terrainSchema.shape.symbol.safeParse(text).success

/** Says which terrain each cell of a file is, and repairs the file's terrains until every cell has one. */
export class TerrainPalette {
  readonly terrains = new Map<string, Terrain>()
  private readonly bySymbol = new Map<string, Terrain>()
  /** By the code of its symbol, each terrain that a cell has named by that alone. */
  private readonly met = new Array<Terrain | undefined>(128)
  /** By symbol, the terrains that had it after another did. */
  private readonly displaced = new Map<string, Terrain[]>()

  constructor(stored: ReadonlyMap<string, Terrain>) {
    const later: Terrain[] = []
    for (const terrain of stored.values()) {
      if (this.bySymbol.has(terrain.symbol)) later.push(terrain)
      else this.bySymbol.set(terrain.symbol, this.add(terrain))
    }
    for (const terrain of later) {
      this.displaced.set(terrain.symbol, [...(this.displaced.get(terrain.symbol) ?? []), this.add(terrain)])
    }
  }

  /** The code of a cell that has this symbol, and this id in its row's legend. Undefined if either cannot be one. */
  codeOf(symbol: string, id?: string): number | undefined {
    const terrain =
      id === undefined
        ? (this.met[symbol.charCodeAt(0)] ??= this.withSymbol(symbol))
        : (this.terrains.get(id) ?? this.makeUp(id, symbol))
    return terrain && terrainCode(terrain)
  }

  private withSymbol(symbol: string): Terrain | undefined {
    const terrain = this.bySymbol.get(symbol) ?? this.makeUpForSymbol(symbol)
    if (!terrain) return undefined
    for (const other of this.displaced.get(symbol) ?? []) {
      this.terrains.set(other.id, withRepair(other, { type: 'sameSymbol', otherId: terrain.id }))
    }
    this.displaced.delete(symbol)
    return terrain
  }

  private makeUpForSymbol(symbol: string): Terrain | undefined {
    let id = `symbol-${symbol.charCodeAt(0)}`
    while (this.terrains.has(id)) id += '_'
    const terrain = this.makeUp(id, symbol, symbol)
    if (terrain) this.bySymbol.set(symbol, terrain)
    return terrain
  }

  private makeUp(id: string, symbol: string, name = id): Terrain | undefined {
    if (!isSymbol(symbol) || !idSchema.safeParse(id).success) return undefined
    if (this.terrains.size >= LIMITS.terrains) throw new InputError('limit.terrains', { limit: LIMITS.terrains })
    const terrain = makeItem('terrains', { id, name, symbol, color: MADE_UP_COLOR, order: this.terrains.size })
    return this.add(withRepair(terrain, { type: 'madeUp' }))
  }

  private add(terrain: Terrain): Terrain {
    const added = { ...terrain, symbol: freeSymbol(this.terrains.values(), terrain.id, terrain.symbol) }
    this.terrains.set(added.id, added)
    return added
  }
}
