import type { ObjectRole } from '../options'
import type { SourceObject } from '../source'

// Guesses from the names that designers give to layers, values and objects.

const wordsOf = (name: string): string =>
  name
    .slice(0, 200)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_\d]+/g, ' ')
    .toLowerCase()

export function soundsSolid(name: string): boolean {
  const words = wordsOf(name)
  const isSolid = /\b(walls?|colli[sd]\w*|solids?|obstacles?|block(s|ed|ers?|ing)?|impassable)\b|墙|碰撞|障碍/.test(
    words,
  )
  return isSolid && !/\b(shadows?|deco\w*|tops?|bg|background|no|non|not)\b/.test(words)
}

const TERRAIN_WORDS: [RegExp, string][] = [
  [/\b(low|half) wall|\bfences?\b|矮墙/, 'low-wall'],
  [/\bclimbable\b/, 'climbable-wall'],
  [/\b(cracked|breakable|destructible)\b/, 'cracked-wall'],
  [/\b(mud|swamp)\b|泥/, 'mud'],
  [/\blava\b|熔岩|岩浆/, 'lava-edge'],
  [/\b(traps?|spikes?)\b|陷阱/, 'trap'],
]

export const terrainNamed = (name: string): string | undefined =>
  TERRAIN_WORDS.find(([words]) => words.test(wordsOf(name)))?.[1] ?? (soundsSolid(name) ? 'wall' : undefined)

export const soundsOpen = (name: string): boolean =>
  /\b(water|ladders?|stairs?|floors?|grass|sand|ice|roads?|paths?|bridges?|doors?|air|empty|walkable)\b|水|梯|地板|草/.test(
    wordsOf(name),
  )

const ROLE_WORDS: [RegExp, ObjectRole][] = [
  [/\bcovers?\b|掩体/, 'cover'],
  [/\b(zones?|regions?|areas?|triggers?)\b|区域/, 'zone'],
  [/\b(routes?|paths?|patrols?)\b|路线|巡逻/, 'route'],
  [/\b(npcs?|guards?|enemy|enemies|mobs?|monsters?|sentry)\b|守卫|敌人/, 'npc'],
  [/\b(player|hero|start)\b|玩家/, 'player'],
  [/\b(goal|exit)\b|终点/, 'goal'],
  [/\bdoors?\b|门/, 'door'],
  [/\blinks?\b/, 'link'],
]

function roleNamed(name: string, shape: SourceObject['shape']): ObjectRole | undefined {
  const isLine = shape === 'polyline' || shape === 'polygon'
  const fits = (role: ObjectRole): boolean => (role === 'route' || role === 'link' ? isLine : true)
  const role = ROLE_WORDS.find(([words, role]) => fits(role) && words.test(wordsOf(name)))?.[1]
  return role ?? (shape !== 'point' && soundsSolid(name) ? 'wall' : undefined)
}

/** An object's type counts most, then its name, then its layer's name, then its shape. */
export function guessRole(
  { type, name, shape }: { type: string } & Pick<SourceObject, 'name' | 'shape'>,
  layer: { name: string; isSolid: boolean },
): ObjectRole {
  if (shape === 'text') return 'ignore'
  const byType = roleNamed(type, shape)
  if (byType) return byType
  if (layer.isSolid && shape !== 'point') return 'wall'
  const byName = roleNamed(name, shape) ?? (type ? undefined : roleNamed(layer.name, shape))
  const isLine = shape === 'polyline' || shape === 'polygon'
  if (isLine) return byName === 'wall' || byName === 'zone' || byName === 'link' ? byName : 'route'
  return byName ?? (shape === 'point' && !type ? 'cover' : 'ignore')
}
