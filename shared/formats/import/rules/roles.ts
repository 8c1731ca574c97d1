import { itemNamed } from '../../../model/level'
import type { Terrain } from '../../../model/schema'
import { InputError } from '../../../text/input-error'
import { DEFAULT_NPC_TYPES, findTerrain, PIT } from '../reading/palette'
import type { Source } from '../source'

export const OBJECT_ROLES = ['route', 'npc', 'prop', 'cover', 'player', 'goal', 'door', 'lamp', 'link', 'zone'] as const
export type ObjectRole = (typeof OBJECT_ROLES)[number]

/** As a rule's role, it leaves the matter to what the source suggests, and asks no more about it. */
export const AS_SUGGESTED = 'auto'
export const isNothing = (role: string | null): boolean => role === null || /^(ignore|nothing)$/i.test(role)

/** What something in a source becomes. `type` is the id or name of an NPC type or a prop type. */
export type Target = { role: 'ignore' } | { role: 'terrain'; terrain: Terrain } | { role: ObjectRole; type?: string }

/** The known terrain that one of the source's means by its name, where it does not by its id. */
export function namesakeOf({ known, namesakes = {} }: Source, { id, name }: Terrain): Terrain | undefined {
  if (!known || known.terrains.has(id)) return undefined
  const isNamed = (each: Terrain): boolean => each.name.toLowerCase() === name.toLowerCase()
  return known.terrains.get(namesakes[id]) ?? [...known.terrains.values()].find(isNamed)
}

/** Those that a rule may name. Where the source and the project have one id or one name, it is one terrain. */
export function terrainsFor(source: Source): Terrain[] {
  const own = [...source.terrains, PIT, ...source.terrains].filter((each) => !namesakeOf(source, each))
  return [...new Map([...own, ...(source.known?.terrains.values() ?? [])].map((each) => [each.id, each])).values()]
}

export const npcTypesFor = ({ known }: Source): NonNullable<Source['known']>['npcTypes'] =>
  known?.npcTypes ?? DEFAULT_NPC_TYPES

function terrainNamed(source: Source, name: string): Target | undefined {
  const find = (wanted: string): Terrain | undefined =>
    findTerrain(source.terrains, wanted) ?? findTerrain([...terrainsFor(source), PIT], wanted)
  const terrain = find(name) ?? (/^(floor|open)$/i.test(name) ? find('stone') : undefined)
  return terrain && { role: 'terrain', terrain: namesakeOf(source, terrain) ?? terrain }
}

function typeNamed(source: Source, name: string): Target | undefined {
  if (itemNamed(npcTypesFor(source), name)) return { role: 'npc', type: name }
  return source.known && itemNamed(source.known.propTypes, name) && { role: 'prop', type: name }
}

/** A game may have a terrain called “door” or “cover”. With `prefersTerrain` that is meant, and otherwise the role. */
export function targetOf(source: Source, text: string | null, prefersTerrain = false): Target {
  if (text === null) return { role: 'ignore' }
  const [, prefix = '', name = text] = /^(npc|prop|terrain):\s*(.+)$/is.exec(text) ?? []
  const kind = prefix.toLowerCase()
  if (kind === 'npc' || kind === 'prop') return { role: kind, type: name.slice(0, 200) }
  const role = OBJECT_ROLES.find((known) => known === text.toLowerCase())
  const byWord: Target | undefined = isNothing(text) ? { role: 'ignore' } : role && { role }
  const target =
    (prefersTerrain ? undefined : byWord) ?? terrainNamed(source, name) ?? byWord ?? typeNamed(source, text)
  if (target) return target
  const terrains = terrainsFor(source)
    .map((terrain) => terrain.name)
    .join(', ')
  if (prefersTerrain || kind) throw new InputError('import.unknownTerrain', { name, names: terrains })
  throw new InputError('import.unknownRole', { name, names: ['nothing', ...OBJECT_ROLES].join(', '), terrains })
}
