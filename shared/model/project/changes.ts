import isEqual from 'fast-deep-equal'
import { isRecord } from '../file/migrations/migration'
import type { Project } from '../level'
import { keyOf } from '../references'
import { partIn, partsOf, type Part, type PartValue } from './project'

/**
 * A change to one part of a project. Null is a part that is not there. It says what the part was, so that it can be
 * made, or undone, after someone else has changed other fields of it.
 */
export interface SharedChange {
  type: 'shared'
  part: Part
  from: PartValue | null
  to: PartValue | null
}

const idsOf = (list: unknown[]): unknown[] =>
  list.map((entry) => (isRecord(entry) ? (entry.id ?? entry.name) : undefined))

/** Lists of the same things in the same order, such as the children of a node. */
const areAligned = (...lists: unknown[][]): boolean =>
  !idsOf(lists[0]).includes(undefined) && lists.every((list) => isEqual(idsOf(list), idsOf(lists[0])))

/** `current`, with what differs between `from` and `to`. Where both have changed one value, `current` keeps its own. */
function merge(from: unknown, to: unknown, current: unknown, onClash: () => void): unknown {
  if (isEqual(current, from)) return to
  if (isEqual(from, to) || isEqual(current, to)) return current
  if (isRecord(from) && isRecord(to) && isRecord(current)) {
    const keys = new Set([...Object.keys(current), ...Object.keys(to)])
    const entries = Array.from(keys, (key) => [key, merge(from[key], to[key], current[key], onClash)])
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
  }
  if (Array.isArray(from) && Array.isArray(to) && Array.isArray(current) && areAligned(from, to, current)) {
    return current.map((entry, index) => merge(from[index], to[index], entry, onClash))
  }
  onClash()
  return current
}

function withPart(project: Project, { table, id }: Part, value: PartValue | null): Project {
  if (table === 'settings') return value && 'exportTargets' in value ? { ...project, settings: value } : project
  const items = new Map<string, PartValue>(project[table])
  if (value) items.set(id, value)
  else items.delete(id)
  return { ...project, [table]: items }
}

export interface Merged {
  project: Project
  /** What really changed. */
  made: SharedChange[]
  /** The changes of which something was left out, because another had been made to the same value. */
  clashes: SharedChange[]
}

export function applyShared(project: Project, changes: readonly SharedChange[]): Merged {
  const merged: Merged = { project, made: [], clashes: [] }
  for (const change of changes) {
    const from = partIn(merged.project, change.part)
    let hasClashed = false
    // Each field comes from one of three values of the same part.
    const to = merge(change.from, change.to, from, () => (hasClashed = true)) as PartValue | null
    if (hasClashed) merged.clashes.push(change)
    if (isEqual(from, to)) continue
    merged.project = withPart(merged.project, change.part, to)
    merged.made.push({ ...change, from, to })
  }
  return merged
}

export const undoing = (changes: readonly SharedChange[]): SharedChange[] =>
  changes.map((change) => ({ ...change, from: change.to, to: change.from })).reverse()

export function changesBetween(before: Project, after: Project): SharedChange[] {
  const parts = new Map([...partsOf(before), ...partsOf(after)].map((part) => [keyOf(part), part]))
  return [...parts.values()].flatMap((part): SharedChange[] => {
    const [from, to] = [partIn(before, part), partIn(after, part)]
    return isEqual(from, to) ? [] : [{ type: 'shared', part, from, to }]
  })
}
