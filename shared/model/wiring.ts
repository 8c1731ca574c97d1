import { centreOf, type Point } from '../grid/cell'
import { message, type Message } from '../text/message'
import { effectSources } from './effect-sources'
import { EFFECTS } from './effects'
import { asTag, type Fields } from './fields/field'
import { referencesIn, tagsIn } from './fields/rewrite'
import { inPlayWith } from './in-play'
import { fieldsOf, isObjectTable, type Level } from './level'
import { areaOf, cellsOf, eachObjectIn, objectAt, type Placed } from './placement'
import type { Effect } from './schema'
import { itemsNamed, tablesFor } from './tags'

/** One object acting on another. */
export interface Wire {
  from: Placed
  to: Placed
  start: Point
  end: Point
  label: Message
}

function middleOf(placed: Placed): Point {
  const area = areaOf(placed)
  return area ? { x: area.x + area.width / 2, y: area.y + area.height / 2 } : centreOf(cellsOf(placed)[0])
}

/** The objects that an item names, by id or by tag. */
const objectsNamedIn = (level: Level, fields: Fields, item: object): Placed[] => [
  ...referencesIn(fields, item).flatMap(({ table, id }) => (isObjectTable(table) && objectAt(level, table, id)) || []),
  ...tagsIn(fields, item).flatMap((use) =>
    tablesFor(use).flatMap((table) =>
      itemsNamed(level, table, asTag(use.tag)).map((each) => ({ table, item: each }) as Placed),
    ),
  ),
]

/** What each tree names, through its subtrees too: props to use, zones to go to, variables to read. */
function namedByTrees(level: Level): Map<string, { objects: Placed[]; variables: string[] }> {
  const entries = Array.from(level.trees.keys(), (treeId) => {
    const parts = inPlayWith(level, [{ table: 'trees', id: treeId }])
    const trees = parts.filter(({ table }) => table === 'trees')
    const objects = trees.flatMap(({ item }) => objectsNamedIn(level, fieldsOf('trees'), item))
    return [
      treeId,
      { objects, variables: parts.filter(({ table }) => table === 'variables').map(({ id }) => id) },
    ] as const
  })
  return new Map(entries)
}

/** Beside what it names: those that need the ability, read the variable, or are of the team. */
function reachedBy(level: Level, effect: Effect, byTree: ReturnType<typeof namedByTrees>): Placed[] {
  const [npcs, props] = [eachObjectIn(level, 'npcs'), eachObjectIn(level, 'props')]
  switch (effect.type) {
    case 'alert':
      return npcs.filter(({ item }) => effect.team === '' || item.team === effect.team)
    case 'ability':
      return effect.ability === ''
        ? []
        : [
            ...eachObjectIn(level, 'doors').filter(({ item }) => item.key === effect.ability),
            ...[...props, ...eachObjectIn(level, 'links')].filter(({ item }) => item.ability === effect.ability),
          ]
    case 'setVariable':
      return [
        ...props.filter(({ item }) => item.condition.variableId === effect.variableId),
        ...(level.variables.get(effect.variableId)?.scope === 'level' ? npcs : []).filter(({ item }) =>
          byTree.get(item.treeId ?? '')?.variables.includes(effect.variableId),
        ),
      ]
    default:
      return []
  }
}

const labelOf = ({ variables }: Level, effect: Effect): Message =>
  effect.type === 'setVariable'
    ? message('value.text', { value: variables.get(effect.variableId)?.name ?? '' })
    : message(`event.${effect.type}`)

const isSame = (a: Placed, b: Placed): boolean => a.table === b.table && a.item.id === b.item.id

/** What the object acts on, and what acts on it. */
export function wiresOf(level: Level, placed: Placed): Wire[] {
  const wires: Wire[] = []
  const add = (from: Placed, start: Point, targets: Placed[], label: Message): void => {
    for (const to of targets) {
      const isNew = (): boolean =>
        !wires.some(
          (wire) =>
            isSame(wire.from, from) && isSame(wire.to, to) && wire.start.x === start.x && wire.start.y === start.y,
        )
      if (isSame(from, placed) !== isSame(to, placed) && cellsOf(to).length > 0 && isNew())
        wires.push({ from, to, start, end: middleOf(to), label })
    }
  }
  const byTree = namedByTrees(level)
  for (const { placed: from, cell, effects } of effectSources(level)) {
    const start = from.table === 'zones' ? middleOf(from) : centreOf(cell)
    for (const effect of effects)
      add(from, start, objectsNamedIn(level, EFFECTS[effect.type].fields, effect), message(`event.${effect.type}`))
    for (const effect of effects) add(from, start, reachedBy(level, effect, byTree), labelOf(level, effect))
  }
  for (const npc of eachObjectIn(level, 'npcs')) {
    const props = byTree.get(npc.item.treeId ?? '')?.objects.filter(({ table }) => table === 'props') ?? []
    add(npc, centreOf(npc.item.cell), props, message('wire.uses'))
    const leaders = byTree.get(npc.item.treeId ?? '')?.objects.filter(({ table }) => table === 'npcs') ?? []
    add(npc, centreOf(npc.item.cell), leaders, message('node.follow'))
  }
  const meetings = eachObjectIn(level, 'patrolRoutes').flatMap((route) =>
    route.item.waypoints.flatMap(({ meeting, cell }) => (meeting === '' ? [] : { route, meeting, at: centreOf(cell) })),
  )
  for (const own of meetings.filter(({ route }) => isSame(route, placed))) {
    for (const { route, meeting, at } of meetings.filter((other) => other.meeting === own.meeting && other !== own))
      wires.push({
        from: own.route,
        to: route,
        start: own.at,
        end: at,
        label: message('value.text', { value: meeting }),
      })
  }
  return wires
}
