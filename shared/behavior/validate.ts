import { tagIn, type Field } from '../model/fields/field'
import { isBinding, isPlaceWord, isWrappedPlace } from '../model/fields/operand'
import type { Reference } from '../model/fields/rewrite'
import type { Tables } from '../model/level'
import { LIMITS } from '../model/limits'
import type { NodeDeclaration } from '../model/trees/node-declaration'
import { actionOf, declarationOf, isOwnType } from '../model/trees/nodes'
import { givenParams, isValidParam, ownNodeOf, paramFieldsOf } from '../model/trees/params'
import { someNode, type ParamValue, type Tree, type TreeNode } from '../model/trees/tree'
import { typeFaults } from '../model/value-checks'
import { message, type Message } from '../text/message'
import { flattenTree, type FlatNode, type FlatTree } from './flat-tree'

export interface TreeIssue {
  nodeId: string
  /** A node with an error fails, or falls back on a default. One with a warning works, but hardly as meant. */
  severity: 'error' | 'warning'
  message: Message
  /** What the node names, if the level lacks it. */
  missing?: Reference
  /** It is a leaf of a type that Picket does not know, which could be declared as an own action. */
  isUndeclared?: boolean
  /** For a fault that has a problem code of its own. */
  code?: 'wrong-type' | 'subtree-cycle'
}

type Report = (severity: TreeIssue['severity'], text: Message, more?: Partial<TreeIssue>) => void

const moves = (branch: TreeNode): boolean => someNode(branch, ({ type }) => actionOf(type)?.moves)
const neverEnds = ({ type }: TreeNode): boolean => actionOf(type)?.neverEnds ?? false

/** The item that a value names by its id, if it does. A tag that this level lacks may well be in another. */
function referenceIn(field: Field, value: ParamValue): Reference | undefined {
  if (isBinding(value)) return 'variable' in value ? { table: 'variables', id: value.variable } : undefined
  const isPlace = isWrappedPlace(value) || (field.type === 'reference' && field.isPlace)
  const id = isWrappedPlace(value) ? value.place : field.type === 'reference' ? String(value) : ''
  const isTag = tagIn(id) !== undefined && (isPlace || (field.type === 'reference' && field.takesTag))
  if (id === '' || isTag || (isPlace && isPlaceWord(id))) return undefined
  return { table: field.type === 'reference' ? field.table : 'zones', id }
}

function checkParam(param: Message | string, field: Field, value: ParamValue, level: Tables, report: Report): void {
  const reference = referenceIn(field, value)
  // An operand of the wrong type is told of with the other faults of type.
  if (!isValidParam(field, value) && (field.type !== 'operand' || !field.schema.safeParse(value).success)) {
    const text =
      field.type === 'number'
        ? message(field.whole ? 'tree.badWhole' : 'tree.badNumber', { param, min: field.min, max: field.max })
        : message('tree.badValue', { param, value: typeof value === 'object' ? JSON.stringify(value) : String(value) })
    report('error', text)
  } else if (reference && !level[reference.table].has(reference.id)) {
    report('error', message('tree.noReference', { param }), { missing: reference })
  } else if (value === '' && field.type === 'reference' && field.none?.isMistake) {
    report('error', message('tree.noReference', { param }))
  }
}

function checkParams(node: TreeNode, level: Tables, report: Report): void {
  const [fields, values, own] = [paramFieldsOf(level, node), givenParams(level, node), ownNodeOf(level, node)]
  if (isOwnType(node.type) && !own) {
    const missing = node.ownId ? { missing: { table: 'ownNodes', id: node.ownId } as const } : {}
    return report('error', message('tree.noOwnNode'), missing)
  }
  for (const [name, value] of Object.entries(values))
    checkParam(
      own ? name : message(name === 'zone' ? 'param.zone' : fields[name].label),
      fields[name],
      value,
      level,
      report,
    )
  for (const fault of typeFaults(level, fields, values)) report('error', fault, { code: 'wrong-type' })
  for (const name of own ? Object.keys(node.params).filter((key) => !Object.hasOwn(fields, key)) : [])
    report('error', message('tree.strayParam', { name, node: own?.name ?? '' }))
}

/** Each subtree that cannot be run is told of at the node of this tree that leads to it. */
function subtreeIssues(tree: Tree, nodes: FlatTree): TreeIssue[] {
  const lineageOf = (node: FlatNode): FlatNode[] =>
    node.parent < 0 ? [node] : [...lineageOf(nodes[node.parent]), node]
  const issues = new Map<string, TreeIssue>()
  for (const node of nodes) {
    if (node.role !== 'broken' || !node.refused) continue
    const calls = lineageOf(node).filter(({ type }) => type === 'subtree')
    const trees = [...calls.map((call) => call.tree), node.refused]
    const isCycle = new Set(trees).size < trees.length
    // A cycle that this tree only leads into is listed under the trees that are in it.
    if (isCycle && node.refused !== tree) continue
    const text = isCycle
      ? message('tree.cycle', { names: trees.map(({ name }) => name).join(' → ') })
      : message('tree.tooBig', { depth: LIMITS.subtreeDepth, nodes: LIMITS.subtreeNodes })
    issues.set(calls[0].id, {
      nodeId: calls[0].id,
      severity: 'error',
      message: text,
      ...(isCycle && { code: 'subtree-cycle' }),
    })
  }
  return [...issues.values()]
}

function checkChildren(node: TreeNode, { group }: NodeDeclaration, level: Tables, report: Report): void {
  const { type, children } = node
  const isLeaf = group !== 'composite' && group !== 'decorator'
  if (isLeaf && children.length > 0) return report('error', message('tree.leafWithChildren'))
  if (!isLeaf && children.length === 0) return report('error', message('tree.noChild'))
  if (group === 'decorator' && children.length > 1) return report('error', message('tree.oneChild'))
  if (type === 'parallel') {
    const { successes, failures } = givenParams(level, node)
    if (Math.max(Number(successes), Number(failures)) > children.length) report('warning', message('tree.threshold'))
    if (children.filter(moves).length > 1) report('warning', message('tree.twoMoves'))
  } else if (group === 'composite') {
    const last = children.findIndex(neverEnds)
    for (const child of last < 0 ? [] : children.slice(last + 1))
      report('warning', message('tree.unreachable'), { nodeId: child.id })
  }
}

/** What is wrong with a tree, node by node. A tree runs whatever this finds. */
export function validateTree(tree: Tree, level: Tables): TreeIssue[] {
  const issues: TreeIssue[] = []
  const ids = new Set<string>()
  const check = (node: TreeNode): void => {
    const report: Report = (severity, text, more) => issues.push({ nodeId: node.id, severity, message: text, ...more })
    if (ids.has(node.id)) report('error', message('tree.sameId', { id: node.id }))
    ids.add(node.id)
    const declaration = declarationOf(node.type)
    if (declaration) {
      checkChildren(node, declaration, level, report)
      checkParams(node, level, report)
    } else {
      report('error', message('tree.unknownType', { type: node.type }), { isUndeclared: node.children.length === 0 })
    }
    node.children.forEach(check)
  }
  check(tree.root)
  return [...issues, ...subtreeIssues(tree, flattenTree(level, tree))]
}
