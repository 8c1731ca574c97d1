import { decodeText } from '../../../model/file/decode'
import { isRecord } from '../../../model/file/migrations/migration'
import { parseJson, parseWith } from '../../../model/file/text'
import type { Property } from '../../../model/schema'
import { InputError } from '../../../text/input-error'
import { toProperty } from '../reading/properties'
import type { Reading } from '../reading/reading'
import { projectSchema, type TiledProperty } from './schema'

/** How many folders above a map its project may lie. */
const MOST_FOLDERS_UP = 6
/** Classes may hold classes. Past this many members in one value, or this deep, no more defaults are filled in. */
const [MOST_DEFAULTS, MOST_DEPTH] = [1000, 16]

export interface TiledReading {
  reading: Reading
  classes: Classes
}

/** A map does not name its project, so it is the nearest one. */
function projectPath({ file }: Reading): string | undefined {
  for (let folder = '', up = 0; up <= MOST_FOLDERS_UP; up++, folder += '../') {
    const names = file.listFolder?.(folder).filter((name) => /\.tiled-project$/i.test(name)) ?? []
    if (names.length > 0) return folder + names.sort()[0]
  }
  return undefined
}

/** The later of two properties with one name is kept. */
export const inherit = (...lists: TiledProperty[][]): TiledProperty[] => [
  ...new Map(lists.flat().map((property) => [property.name, property])).values(),
]

/** The classes of the Tiled project. A map saves only the members that differ from their defaults. */
export class Classes {
  private readonly members = new Map<string, TiledProperty[]>()
  private defaultsLeft = 0

  constructor(reading: Reading) {
    const path = reading.isFirstEdition ? undefined : projectPath(reading)
    const bytes = path && reading.neighbour(path)
    if (!bytes) return
    try {
      for (const { name, members } of parseWith(projectSchema, parseJson(decodeText(bytes))).propertyTypes) {
        this.members.set(
          name,
          members.map(({ propertyType, ...member }) => ({ ...member, propertytype: propertyType })),
        )
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      reading.note('warnings', 'import.badProject', { path, cause: error.detail })
      reading.missing.push(path)
    }
  }

  /** Those of something of this class. A list or a class becomes JSON text, in which each value keeps its type. */
  propertiesOf(className: string, own: TiledProperty[]): Property[] {
    return inherit(this.members.get(className) ?? [], own).map(({ name, type, propertytype, value }) => {
      this.defaultsLeft = MOST_DEFAULTS
      return toProperty(name, type, this.plain(value ?? '', propertytype, 0))
    })
  }

  private plain(value: unknown, className: unknown, depth: number): unknown {
    // Each item of a list comes with its type.
    if (Array.isArray(value))
      return value.map((item) => (isRecord(item) ? this.plain(item.value, item.propertytype, depth + 1) : item))
    if (!isRecord(value)) return value
    const members = (this.defaultsLeft > 0 && depth < MOST_DEPTH && this.members.get(String(className))) || []
    this.defaultsLeft -= members.length
    const byName = new Map(members.map((member) => [member.name, member]))
    const entries = Array.from(new Set([...byName.keys(), ...Object.keys(value)]), (name) => {
      const member = byName.get(name)
      const own = Object.hasOwn(value, name) ? value[name] : member?.value
      const merged = isRecord(own) && isRecord(member?.value) ? { ...member.value, ...own } : own
      return [name, this.plain(merged, member?.propertytype, depth + 1)]
    })
    return Object.fromEntries(entries)
  }
}
