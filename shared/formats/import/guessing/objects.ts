import type { Size } from '../../../grid/cell'
import { wholeMap } from '../../../grid/mask'
import { boundsOf, cornersOf, fillCentres } from '../building/shapes'
import type { ObjectRole } from '../rules/roles'
import type { ObjectLayer, SourceObject } from '../source'
import { nameStem, sortIntoKinds } from './kinds'
import * as words from './words'

const isLine = ({ shape }: SourceObject): boolean => shape === 'polyline' || shape === 'polygon'
const isActor = (role: string | undefined): boolean => role === 'npc' || role === 'player'

/** Its class, or else a property that games use in place of one. */
const typeOf = ({ facts }: SourceObject): string =>
  facts.type || String(facts.properties.find(({ name }) => /^(type|kind|class)$/i.test(name))?.value ?? '')

function roleIn(name: string, object: SourceObject): string | undefined {
  const isWaypoint = /way ?point|(patrol|path|route) (point|node)/.test(words.wordsOf(name))
  const fits = (role: ObjectRole): boolean => {
    if (role === 'route') return object.path !== undefined || isWaypoint
    return role === 'link' ? isLine(object) : true
  }
  const role = words.roleNamed(name, fits)
  const terrain = object.shape === 'point' ? undefined : words.terrainNamed(name)
  // A “collision area” is no zone.
  return role === 'zone' ? (terrain ?? role) : (role ?? terrain)
}

/** What an object says of itself: by its type, its tags, or its name where the type leaves that open. */
function ownRole(object: SourceObject, isInWalls: boolean): string | undefined {
  const { name, tags, blocks, file = '', hasPatrolField } = object.facts
  const type = typeOf(object)
  if (object.shape === 'text') return 'ignore'
  // As Picket's own export names them.
  if (type === 'prop' && object.shape === 'point') return 'prop'
  const byType = roleIn(type, object) ?? tags.map((tag) => roleIn(tag, object)).find(Boolean)
  if (hasPatrolField) return byType && /^(route|player|door)$/.test(byType) ? byType : 'npc'
  if (byType) return byType
  if (words.isTeleporter(type) && object.references.length > 0) return 'link'
  if (words.isScripted(type)) return blocks ? 'wall' : 'ignore'
  // A picture of a wall may be only a picture.
  const byFile = words.terrainNamed(file) ? undefined : roleIn(file, object)
  const byName = words.isGeneric(type) ? (roleIn(name, object) ?? byFile) : undefined
  // Among walls, “exit”, “area” or “lamp” names the wall that is there.
  const namesWall = (isInWalls || blocks) && !isActor(byName) && byName !== 'door' && byName !== 'route'
  const isRouteName = isLine(object) && !isInWalls && (isActor(byName) || byName === 'door' || byName === 'goal')
  if (isRouteName) return 'route'
  if (namesWall && byName && words.terrainNamed(name) === undefined) return undefined
  return byName ?? (blocks && object.shape !== 'point' ? 'wall' : undefined)
}

/** For an object that says nothing of itself. In a layer that `namesItsWalls`, whatever has another name is none. */
function roleByPlace(
  object: SourceObject,
  layer: ObjectLayer,
  sense: words.LayerSense,
  namesItsWalls: boolean,
): string {
  const [type, { name, file = '' }] = [typeOf(object), object.facts]
  const title = type || name
  if (words.isSolidSense(sense) && object.shape !== 'point')
    return !namesItsWalls || !title || words.soundsLikeThing(title) ? 'wall' : 'ignore'
  const byLayer = [layer.name, layer.facts.type, ...layer.facts.groups]
    .map((text) => roleIn(text, object))
    .find(Boolean)
  const isUntyped = words.isGeneric(type)
  if (byLayer === 'npc' && (object.shape === 'polyline' || (isLine(object) && isUntyped)))
    return isUntyped ? 'route' : 'npc'
  if (byLayer === 'player' ? words.isGeneric(title) : byLayer && (isUntyped || byLayer === 'npc')) return byLayer ?? ''
  // A spawn is the player's, unless it says whose it is.
  if (words.isSpawn(type) && isUntyped) return words.isGeneric(name) ? 'player' : 'npc'
  if (isUntyped && words.isGeneric(name) && words.isSpawn(name || layer.name)) return 'player'
  if (object.solids) return sense === 'overhead' || [title, file].some(words.soundsLikeDecoration) ? 'ignore' : 'wall'
  if (sense === 'scenery' && object.shape !== 'point' && object.shape !== 'tile') return 'wall'
  return isLine(object) && !type && sense !== 'decoration' ? 'route' : 'ignore'
}

function rolesIn(layer: ObjectLayer): string[] {
  const sense = words.senseOf(layer)
  const own = layer.objects.map((object) => ownRole(object, words.isSolidSense(sense)))
  const namesItsWalls = own.some(isActor) && own.includes('wall')
  return layer.objects.map((object, index) => {
    const role = own[index] ?? roleByPlace(object, layer, sense, namesItsWalls)
    return role === 'wall' && object.facts.blocks === false ? 'ignore' : role
  })
}

function holds({ points }: SourceObject, { at }: SourceObject): boolean {
  const around = points.map(({ x, y }) => ({ x: x - at.x + 0.5, y: y - at.y + 0.5 }))
  return fillCentres({ width: 1, height: 1 }, around, () => undefined)
}

/** A collision shape drawn round the place where everyone stands is its edge, so what lies beyond it is the wall. */
function turnInsideOut(wall: SourceObject, actors: SourceObject[], map: Size): void {
  const { width, height } = boundsOf(wall.points)
  const share = (width * height) / (map.width * map.height)
  if (wall.solids || share < (wall.shape === 'polygon' ? 0.4 : wall.shape === 'rectangle' ? 0.8 : Infinity)) return
  if (2 * actors.filter((actor) => holds(wall, actor)).length <= actors.length) return
  const frame = cornersOf(wholeMap(map))
  wall.solids = [{ points: [...frame, frame[0], ...wall.points, wall.points[0]], isLine: false }]
}

/** Lines are mostly named one by one, so their names make no kinds. */
const titleOf = (object: SourceObject): string =>
  object.facts.type || (isLine(object) ? '' : nameStem(object.facts.name) || (object.facts.file ?? ''))

export function suggestForObjects(layers: ObjectLayer[], map: Size): void {
  const roles = layers.map(rolesIn)
  const having = (isWanted: (role: string) => boolean): SourceObject[] =>
    layers.flatMap(({ objects }, layer) => objects.filter((_, index) => isWanted(roles[layer][index])))
  const actors = having(isActor).slice(0, 100)
  for (const wall of having((role) => role === 'wall')) turnInsideOut(wall, actors, map)
  layers.forEach((layer, index) => sortIntoKinds(layer, roles[index], titleOf))
}
