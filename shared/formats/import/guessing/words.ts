import type { ObjectRole } from '../rules/roles'
import type { LayerFacts } from '../source'

// What designers mean by the names that they give to layers, values and objects.

/** In lower case, with one space between words and no numbers. */
export const wordsOf = (name: string): string =>
  name
    .slice(0, 200)
    .replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-rt-z])/g, '$1$3 $2$4')
    .toLowerCase()
    .replace(/[^\p{L}]+/gu, ' ')
    .replace(/\B((?<!p)layers?|spawn(er)?s?|start|points?|spawnpoints?)\b/g, ' $1')
    .replace(/\bway +point/g, 'waypoint')
    .trim()

/** Matches any of the words, or its plural. Other scripts have no word boundaries that `\b` knows. */
function anyOf(list: string): RegExp {
  const words = list.trim().split(/\s*,\s*/)
  const isLatin = (word: string): boolean => /^[ -~]+$/.test(word)
  const latin = `\\b(${words.filter(isLatin).join('|')})(e?s)?\\b`
  return new RegExp([latin, ...words.filter((word) => !isLatin(word))].join('|'))
}

const UNWALKABLE = anyOf(
  '(no|non|not|un) ?walk(able|ing)?, (im|un|non ?)passable, no go, unreachable, 不可通行, 不可走',
)
const NEGATED = /\b(no|non|not|without) ?(colli|solid|block|wall|obstacle)/
const COLLISION = anyOf(`coll?i[sdz]\\w*, koll?is\\w*, coll?, blocked, blocking, blocker, hit ?box, physic,
  blocks? (movement|player), 碰撞, 阻挡, 当たり, 衝突, коллиз, 충돌`)
const OBSTACLES = anyOf('solid, obstacle, obstaculo, block, barrier, boundary, boundaries, bounds, 障碍, препятств')
const WALLS = anyOf('wall, mur, muro, pared, parede, mauer, waende, wände, maze, 墙, 牆, 壁, стен, 벽')
/** Things that stop a walker in nearly every game. */
const SCENERY = anyOf(`tree, trunk, rock, boulder, building, house, cliff, mountain, fence, hedge, pillar, column,
  structure, crate, barrel, statue, 树, 建筑, 房屋`)
/** Things that stop a walker in some games. */
const THINGS = anyOf(`furniture, object, water, river, lake, sea, ocean, desk, table, bush, forest, meta, border, edge,
  world, static, box, shelf, counter, bed, tower, 家具, 水`)
/** What stops a camera or casts a shadow stops no walker. */
const UNBODIED = anyOf('shadow, shading, light, lighting, camera, ui, hud, 阴影')
const DECORATION = anyOf(`deco\\w*, detail, parallax, sky, cloud, fog, effect, fx, carpet, rug, flower, decal, item,
  pickup, coin, 装饰`)
const OVERHEAD = anyOf('above, over, over ?head, roof, roofing, ceiling, canopy, always ?front, tree ?top, 屋顶')
/** In one game these are drawn over the player, and in the next they are what the player bumps into. */
const FRONT = anyOf('top, front, foreground, fg, fringe, overlay, upper')
const BACK = anyOf('bg, background, back, below')
const WALKABLE = anyOf('walkable, passable, walk, nav, navigation, nav ?mesh, 可通行, 可行走')
const FLOOR = anyOf('floor, flooring, ground, land, suelo, boden, sol, 地板, 地面')
const OPEN = anyOf(`water, ladder, stair, floor, ground, grass, sand, ice, road, path, bridge, door, air, empty, none,
  walkable, passable, open, free, platform, 水, 梯, 地板, 草`)

export type LayerSense =
  | 'collision'
  | 'obstacles'
  | 'walls'
  | 'scenery'
  | 'things'
  | 'walkable'
  | 'floor'
  | 'open'
  | 'overhead'
  | 'decoration'
  | 'unknown'

function senseOfName(name: string): LayerSense {
  const words = wordsOf(name)
  const has = (list: RegExp): boolean => list.test(words)
  if (has(UNWALKABLE)) return 'collision'
  if (has(NEGATED) || has(UNBODIED)) return 'decoration'
  if (has(COLLISION)) return 'collision'
  if (has(DECORATION) && !/\bsolid/.test(words)) return 'decoration'
  if (has(OVERHEAD)) return 'overhead'
  if (has(OBSTACLES) || has(WALLS) || has(SCENERY)) {
    if (has(BACK) || /\btops?\b/.test(words)) return 'things'
    return has(OBSTACLES) ? 'obstacles' : has(WALLS) ? 'walls' : 'scenery'
  }
  if (has(WALKABLE)) return 'walkable'
  if (has(FLOOR)) return 'floor'
  if (has(THINGS)) return 'things'
  return has(OPEN) || has(BACK) || has(FRONT) ? 'open' : 'unknown'
}

/** What a layer is for: by its properties, else by its name, its class and its groups. */
export function senseOf({ name, facts }: { name: string; facts?: LayerFacts }): LayerSense {
  if (facts?.blocks !== undefined) return facts.blocks ? 'collision' : 'decoration'
  if (facts?.isOnTop) return 'overhead'
  const senses = [name, facts?.type ?? '', ...(facts?.groups ?? [])].map(senseOfName)
  const known = senses.filter((sense) => sense !== 'unknown')
  if (known[0] === 'decoration' && senses[0] === 'decoration') return 'decoration'
  return known.find((sense) => sense === 'collision' || sense === 'overhead') ?? known[0] ?? 'unknown'
}

export const isSolidSense = (sense: LayerSense): boolean => ['collision', 'obstacles', 'walls'].includes(sense)
export const soundsSolid = (name: string): boolean => isSolidSense(senseOfName(name))
export const soundsLikeScenery = (name: string): boolean => senseOfName(name) === 'scenery'
export const soundsLikeThing = (name: string): boolean => ['scenery', 'things'].includes(senseOfName(name))
export const soundsLikeFloor = (name: string): boolean => ['floor', 'walkable'].includes(senseOfName(name))
export const soundsLikeDecoration = (name: string): boolean => senseOfName(name) === 'decoration'
export const soundsOpen = (name: string): boolean => !soundsSolid(name) && OPEN.test(wordsOf(name))

const TERRAIN_WORDS: [RegExp, string][] = [
  [anyOf('(low|half) ?wall, fence, 矮墙'), 'low-wall'],
  [anyOf('climbable'), 'climbable-wall'],
  [anyOf('cracked( wall)?$, breakable, destructible, secret wall'), 'cracked-wall'],
  [anyOf('mud, swamp, 泥'), 'mud'],
  [anyOf('lava, 熔岩, 岩浆'), 'lava-edge'],
  [anyOf('trap, spike, 陷阱'), 'trap'],
  [anyOf('pit, hole, chasm, abyss, void, deep water, 深坑'), 'pit'],
]

export const terrainNamed = (name: string): string | undefined =>
  TERRAIN_WORDS.find(([words]) => words.test(wordsOf(name)))?.[1] ?? (soundsSolid(name) ? 'wall' : undefined)

const ROUTE = anyOf('route, path, patrol, waypoint, 路线, 巡逻')
export const soundsLikeRoute = (name: string): boolean => ROUTE.test(wordsOf(name))

const ROLE_WORDS: [RegExp, ObjectRole][] = [
  [anyOf('cover, 掩体'), 'cover'],
  [anyOf('zone, region, area, trigger, 区域'), 'zone'],
  [ROUTE, 'route'],
  [
    anyOf(`npc, guard, enemy, enemies, enemigo, ennemi, gegner, mob, monster, sentry, sentries, hostile, foe, boss,
      zombie, slime, skeleton, goblin, orc, bandit, soldier, turret, ghost, spider, bat, rat, wolf, demon, drone, robot,
      alien, villager, civilian, creature, cop, police, patroller, cctv, security camera, 守卫, 敌人, 怪物`),
    'npc',
  ],
  [anyOf('player, hero, start, jugador, joueur, spieler, 玩家, 起点'), 'player'],
  [anyOf('door, doorway, gate, 门'), 'door'],
  [anyOf('goal, exit, finish, 终点'), 'goal'],
  [anyOf('link'), 'link'],
  [anyOf('lamp, light, torch, lantern, 灯'), 'lamp'],
]
/** Words that add nothing to a role, as in “enemy spawn point”. */
const FILLER = new RegExp(
  anyOf(`spawn, spawner, spawning, point, pos, position, location, marker, object, entity, entities, actor, character,
    sprite, layer, map, level, main, default, initial, the`),
  'g',
)
/** As the last word, these say what the thing is: a “door key” is no door. */
const ITEMS = anyOf('key, switch, button, lever, sign, text, frame, bullet, drop, loot, chest, home, room, dialog(ue)?')
const SCRIPTED = anyOf('event, script, dialog(ue)?, interact\\w*, warp, teleport\\w*, portal, transition, sign, action')

export const isScripted = (type: string): boolean => SCRIPTED.test(wordsOf(type))
export const isTeleporter = (type: string): boolean => /\b(teleport|portal|warp)/.test(wordsOf(type))
export const isSpawn = (name: string): boolean => /\bspawn/.test(wordsOf(name))
const meaningfulWords = (name: string): string[] => wordsOf(name).replace(FILLER, '').split(' ').filter(Boolean)
/** Such as “Entity” or “Spawn Point”, which leave the role open. */
export const isGeneric = (name: string): boolean => meaningfulWords(name).length === 0

/** The role that a name gives, among those that `fits` allows. The last word mostly says what a thing is. */
export function roleNamed(name: string, fits: (role: ObjectRole) => boolean): ObjectRole | undefined {
  const words = meaningfulWords(name)
  const among = (text = ''): ObjectRole | undefined =>
    ROLE_WORDS.find(([list, role]) => fits(role) && list.test(text))?.[1]
  // In “door to house” and “talk to guard”, what follows is about something else.
  const end = words.findIndex((word) => /^(to|from|of|for|with|at|in|on)$/.test(word))
  const head = end > 0 ? words.slice(0, end) : words
  const last = head.at(-1) ?? ''
  // “Start” follows other roles, as in “enemy start”.
  const byLast = last === 'start' ? undefined : among(last)
  if (byLast) return byLast
  return ITEMS.test(last) || soundsLikeThing(last) || soundsSolid(last) ? undefined : among(head.join(' '))
}
