import { DEFAULT_TERRAINS, type Palette } from '../reading/palette'
import type { CellLayer, ObjectLayer, OpenQuestion, SourceContents, SourceObject, SourceValue } from '../source'
import { sortIntoKinds } from './kinds'

// A level stores only the choices that differ from the guess. One from the first release therefore needs that
// release's guess, or a refresh would move walls that nobody has touched. This file must never be improved.

const wordsOf = (name: string): string =>
  name
    .slice(0, 200)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_\d]+/g, ' ')
    .toLowerCase()

const SOLID = /\b(walls?|colli[sd]\w*|solids?|obstacles?|block(s|ed|ers?|ing)?|impassable)\b|墙|碰撞|障碍/
const NOT_SOLID = /\b(shadows?|deco\w*|tops?|bg|background|no|non|not)\b/
const OPEN =
  /\b(water|ladders?|stairs?|floors?|grass|sand|ice|roads?|paths?|bridges?|doors?|air|empty|walkable)\b|水|梯|地板|草/
const TERRAINS: [RegExp, string][] = [
  [/\b(low|half) wall|\bfences?\b|矮墙/, 'low-wall'],
  [/\bclimbable\b/, 'climbable-wall'],
  [/\b(cracked|breakable|destructible)\b/, 'cracked-wall'],
  [/\b(mud|swamp)\b|泥/, 'mud'],
  [/\blava\b|熔岩|岩浆/, 'lava-edge'],
  [/\b(traps?|spikes?)\b|陷阱/, 'trap'],
]
const ROLES: [RegExp, string][] = [
  [/\bcovers?\b|掩体/, 'cover'],
  [/\b(zones?|regions?|areas?|triggers?)\b|区域/, 'zone'],
  [/\b(routes?|paths?|patrols?)\b|路线|巡逻/, 'route'],
  [/\b(npcs?|guards?|enemy|enemies|mobs?|monsters?|sentry)\b|守卫|敌人/, 'npc'],
  [/\b(player|hero|start)\b|玩家/, 'player'],
  [/\b(goal|exit)\b|终点/, 'goal'],
  [/\bdoors?\b|门/, 'door'],
  [/\blinks?\b/, 'link'],
]

const soundsSolid = (name: string): boolean => SOLID.test(wordsOf(name)) && !NOT_SOLID.test(wordsOf(name))
const terrainNamed = (name: string): string | undefined =>
  TERRAINS.find(([words]) => words.test(wordsOf(name)))?.[1] ?? (soundsSolid(name) ? 'wall' : undefined)
const isSolidLayer = ({ key, facts }: CellLayer | ObjectLayer): boolean =>
  facts?.blocks ?? [key, facts?.type ?? ''].some(soundsSolid)

function roleOf({ facts, shape }: SourceObject, layer: ObjectLayer, isLdtk: boolean): string {
  if (shape === 'text') return 'ignore'
  if (facts.hasPatrolField) return 'npc'
  const [isLine, blocks] = [shape === 'polyline' || shape === 'polygon', isLdtk ? undefined : facts.blocks]
  const named = (name: string): string | undefined =>
    ROLES.find(([words, role]) => (isLine || !/route|link/.test(role)) && words.test(wordsOf(name)))?.[1] ??
    (shape !== 'point' && soundsSolid(name) ? 'wall' : undefined)
  const byName = named(facts.name) ?? (facts.type ? undefined : named(layer.name))
  const byShape = isLine ? 'route' : shape === 'point' && !facts.type ? 'cover' : 'ignore'
  const role =
    named(facts.type) ??
    ((blocks ?? isSolidLayer(layer)) && shape !== 'point' ? 'wall' : undefined) ??
    (byName && (!isLine || /wall|zone|link/.test(byName)) ? byName : byShape)
  return role === 'wall' && blocks === false ? 'ignore' : role
}

function valueTerrain({ facts, color }: SourceValue, layer: CellLayer, palette: Palette): string {
  const name = facts?.name ?? ''
  const isSolid = !OPEN.test(wordsOf(name)) && (name === '' || soundsSolid(layer.name))
  return (
    terrainNamed(name) ??
    (isSolid ? 'wall' : DEFAULT_TERRAINS.find((terrain) => terrain.name === name)?.id) ??
    palette.describe({ name, ...(color && { color }) })
  )
}

function suggestForTiles(layer: CellLayer): void {
  const isSolid = isSolidLayer(layer)
  let isByKind = false
  for (const value of layer.values) {
    const { terrainId, blocks, type = '', hasShapes } = value.facts ?? {}
    const byLooks = blocks === false ? undefined : (terrainNamed(type) ?? (hasShapes ? 'wall' : undefined))
    const own = terrainId ?? (blocks ? 'wall' : byLooks)
    value.suggestion = own ?? (isSolid && blocks !== false ? 'wall' : undefined)
    isByKind ||= own !== undefined || (isSolid && !value.suggestion)
  }
  if (layer.suggestion !== 'cost') layer.suggestion = isByKind ? 'terrain' : isSolid ? 'walls' : 'ignore'
}

export function suggestAsFirstRelease({ layers, levels }: SourceContents, palette: Palette): OpenQuestion[] {
  const [isLdtk, hasIntGrid] = [levels.length > 0, layers.some(({ kind }) => kind === 'values')]
  for (const layer of layers) {
    if (layer.kind === 'objects') {
      const roles = layer.objects.map((object) => roleOf(object, layer, isLdtk))
      sortIntoKinds(layer, roles, ({ facts }) => facts.type)
      for (const object of layer.objects) delete object.solids
      continue
    }
    delete layer.offset
    for (const value of layer.values) delete value.footprint
    if (layer.kind === 'values')
      for (const value of layer.values) value.suggestion = valueTerrain(value, layer, palette)
    else if (isLdtk) layer.suggestion = !hasIntGrid && soundsSolid(layer.name) ? 'walls' : 'ignore'
    else suggestForTiles(layer)
  }
  return []
}
