import { distance } from 'fastest-levenshtein'
import type { Reference } from '../../model/fields/rewrite'
import { byId, isObjectTable, listed, tableOf, type Item, type Level } from '../../model/level'
import { cellsOf, objectAt } from '../../model/placement'
import { hasStartWaypoint, missingUses, type Use } from '../../model/references'
import { message, type Message, type Params } from '../../text/message'
import type { Survey } from './survey'
import type { Problem, QuickFix } from './types'
import type { Expectation } from '../../model/schema'
import { someNode } from '../../model/trees/tree'

/** The share of its letters in which an id may differ from another and still be taken for a slip of the finger. */
const SLIP = 0.3

/** The one item that a mistyped id most likely means: its id is nearly the same, or its name is. */
function likelyMeant(level: Level, { table, id }: Reference): Item | undefined {
  const gapTo = (item: Item): number =>
    Math.min(...[item.id, item.name].map((text) => distance(text.toLowerCase(), id.toLowerCase())))
  const [best, next] = listed(level, table)
    .map((item) => ({ item, gap: gapTo(item) }))
    .filter(({ gap }) => gap <= SLIP * id.length)
    .sort((a, b) => a.gap - b.gap)
  return best && best.gap !== next?.gap ? best.item : undefined
}

/** It mends every reference to that id in the level, as one slip is often copied about. */
export function referenceFix(level: Level, target: Reference): QuickFix {
  const meant = likelyMeant(level, target)
  return {
    label: meant ? message('problem.fix.use', { name: meant.name || meant.id }) : message('problem.fix.clearReference'),
    action: { type: 'replaceReference', ...target, by: meant?.id ?? null },
  }
}

/** For a sentence about it. */
export function missingParams(level: Level, { owner, target }: Use): Params {
  const item = owner.table === 'settings' ? undefined : tableOf(level, owner.table).get(owner.id)
  const name: Message =
    owner.table === 'settings'
      ? message('reference.settings')
      : message('reference.owner', { kind: message(`kind.${owner.table}`), name: item?.name || owner.id })
  return { owner: name, kind: message(`kind.${target.table}`), id: target.id }
}

/** Whether an expectation is about a node that its tree does not have. */
export function lacksNode({ trees }: Level, expectation: Expectation): boolean {
  if (expectation.type !== 'nodeRan') return false
  const tree = trees.get(expectation.treeId)
  return tree !== undefined && !someNode(tree.root, ({ id }) => id === expectation.nodeId)
}

export function* referenceProblems({ level }: Survey): Generator<Problem> {
  // A tree's are listed at their nodes.
  for (const use of missingUses(level).filter(({ owner }) => owner.table !== 'trees')) {
    const { owner, target } = use
    const placed = owner.table !== 'settings' && isObjectTable(owner.table) && objectAt(level, owner.table, owner.id)
    yield {
      severity: 'error',
      code: 'missing-reference',
      message: message('problem.missingReference', missingParams(level, use)),
      cell: (placed && cellsOf(placed).at(0)) || null,
      subject: owner,
      fix: referenceFix(level, target),
    }
  }
  for (const { id, name, expectations } of byId(level.scenarios)) {
    if (!expectations.some((expectation) => lacksNode(level, expectation))) continue
    const text = message('problem.missingNode', { name })
    yield {
      severity: 'error',
      code: 'missing-reference',
      message: text,
      cell: null,
      subject: { table: 'scenarios', id },
    }
  }
  for (const npc of byId(level.npcs)) {
    const { id, name, cell, routeId, startWaypoint } = npc
    if (hasStartWaypoint(level, npc) || !level.patrolRoutes.has(routeId ?? '')) continue
    yield {
      severity: 'error',
      code: 'missing-reference',
      message: message('problem.missingWaypoint', { name, number: startWaypoint + 1 }),
      cell,
      subject: { table: 'npcs', id },
      fix: { label: message('problem.fix.firstWaypoint'), action: { type: 'startAtFirstWaypoint', id } },
    }
  }
}
