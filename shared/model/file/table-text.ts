import { valuesIn } from '../fields/field'
import { fieldsOf, type Item, type TableName } from '../level'
import { withRepair } from '../repairs'
import type { Tree, TreeNode } from '../schema'
import { digestOf } from './digest'

// How a table of items is written and read, in any kind of file.
//
// Git matches lines by their text alone, so a line that two items share lets an edit to one land on the other.
// Here every line that holds a value also holds its owner: an item is one line with its `id`, and each entry of
// its lists is one line with `of`. Brackets stand between items, so that edits to neighbours do not conflict.

const LEADING_KEYS = ['of', 'id', 'kind', 'type', 'name', 'at', 'cell']
const rank = (key: string): number => (LEADING_KEYS.includes(key) ? LEADING_KEYS.indexOf(key) : LEADING_KEYS.length)

/** Each key with its value, in a fixed order. */
export const pairsOf = (record: object, format = oneLine): string[] =>
  Object.entries(record)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => rank(a) - rank(b) || (a < b ? -1 : 1))
    .map(([key, value]) => `${JSON.stringify(key)}: ${format(value)}`)

export function oneLine(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  return Array.isArray(value) ? `[${value.map(oneLine).join(', ')}]` : `{${pairsOf(value).join(', ')}}`
}

/** The brackets stand on lines of their own, even when there is nothing between them. */
export const bracketed = ([open, close]: string, parts: string[], indent: string): string =>
  `${open}${parts.map((part) => `\n${indent}  ${part}`).join(',')}\n${indent}${close}`

/**
 * Comes between a closing bracket and the key after it, which share a line. Git could insert a key before or after a
 * bracket that stood alone, and two people who added the same key would then both have their way.
 */
export const NEXT_KEY = ', '

/** For values of the user's own, which may be of any size. What is small goes on one line. */
export function foldedText(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const inner = (part: unknown): string => foldedText(part, `${indent}  `)
  const [brackets, parts] = Array.isArray(value) ? ['[]', value.map(inner)] : ['{}', pairsOf(value, inner)]
  const line = parts.join(', ')
  return line.length <= 100 ? brackets[0] + line + brackets[1] : bracketed(brackets, parts, indent)
}

export const without = <T extends object>(record: T, keys: string[]): T =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key))) as T

/** The item's lists that have entries. An empty one stays on the item's line, since nothing else would tie it to it. */
function listsOf(table: TableName, item: Item): [key: string, entries: object[]][] {
  return Object.entries(fieldsOf(table)).flatMap(([key, { type }]) => {
    const entries = valuesIn(item)[key]
    return type === 'list' && Array.isArray(entries) && entries.length > 0 ? [[key, entries]] : []
  })
}

function nodeText({ children, ...node }: TreeNode, treeId: string, indent: string): string {
  const below = children.map((child) => nodeText(child, treeId, `${indent}  `))
  const list = below.length > 0 ? bracketed('[]', below, indent) : '[]'
  return `{${pairsOf({ ...node, of: treeId }).join(', ')}, "children": ${list}}`
}

const outlineOf = ({ id, children }: TreeNode): string => `${id}(${children.map(outlineOf).join(' ')})`

/** To git, moving a node is deleting one and adding another. `shape` makes two such changes to one tree conflict. */
const treeLines = ({ root, ...tree }: Tree, indent: string): string[] => [
  pairsOf(tree).join(', '),
  `"shape": "${digestOf(`${tree.id} ${outlineOf(root)}`)}"`,
  `"root":\n${indent}  ${nodeText(root, tree.id, `${indent}  `)}`,
]

function itemLines(table: TableName, item: Item, indent: string): string[] {
  if (table === 'trees') return treeLines(item as Tree, indent)
  const lists = listsOf(table, item)
  // An entry has no id. With its number on its line, reordering conflicts with an edit to any entry that moved.
  const entryText = (entry: object, index: number): string => oneLine({ ...entry, of: `${item.id}/${index + 1}` })
  const listKeys = lists.map(([key]) => key)
  const head = pairsOf(without(item, listKeys)).join(', ')
  const listTexts = lists.map(([key, entries]) => `"${key}": ${bracketed('[]', entries.map(entryText), indent)}`)
  return lists.length > 0 ? [head, listTexts.join(NEXT_KEY)] : [head]
}

/** A JSON list of items, whose closing bracket stands at `indent`. */
export function itemsText(items: { table: TableName; item: Item }[], indent: string): string {
  const texts = items.map(({ table, item }) => bracketed('{}', itemLines(table, item, `${indent}    `), `${indent}  `))
  return bracketed('[]', texts, indent)
}

const bareNode = (node: TreeNode): TreeNode => ({ ...without(node, ['of']), children: node.children.map(bareNode) })

/** `of` and `shape` are there for git alone, so whoever edits a file by hand may leave them out or let them be wrong. */
function bareItem<T extends Item>(table: TableName, item: T): T {
  if (table === 'trees') return { ...without(item, ['shape']), root: bareNode((item as Tree).root) }
  const lists = listsOf(table, item).map(([key, entries]) => [key, entries.map((entry) => without(entry, ['of']))])
  return { ...item, ...Object.fromEntries(lists) }
}

/** The table that a file's validated items make. Of two with one id, the later gets a new one. */
export function readTable<T extends Item>(table: TableName, items: readonly T[]): Map<string, T> {
  const taken = new Set(items.map((item) => item.id))
  const read = new Map<string, T>()
  let copy = 1
  for (const item of items.map((stored) => bareItem(table, stored))) {
    let { id } = item
    if (read.has(id)) while (taken.has(id)) id = `${item.id.slice(0, 50)}-${++copy}`
    taken.add(id)
    read.set(id, id === item.id ? item : withRepair({ ...item, id }, { type: 'sameId', otherId: item.id }))
  }
  return read
}
