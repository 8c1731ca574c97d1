import { tagIn, type Field } from '../model/fields/field'
import type { Reference } from '../model/fields/rewrite'
import type { Tables } from '../model/level'
import type { NodeDeclaration } from '../model/trees/node-declaration'
import { actionOf, declarationOf } from '../model/trees/nodes'
import { givenParams, someNode, type ParamValue, type Tree, type TreeNode } from '../model/trees/tree'
import { message, type Message } from '../text/message'

export interface TreeIssue {
  nodeId: string
  /** A node with an error fails, or falls back on a default. One with a warning works, but hardly as meant. */
  severity: 'error' | 'warning'
  message: Message
  /** What the node names, if the level lacks it. */
  missing?: Reference
}

type Report = (severity: TreeIssue['severity'], text: Message, more?: Partial<TreeIssue>) => void

const moves = (branch: TreeNode): boolean => someNode(branch, ({ type }) => actionOf(type)?.moves)
const neverEnds = ({ type }: TreeNode): boolean => actionOf(type)?.neverEnds ?? false

function faultOf(field: Field, value: ParamValue, level: Tables): Message | undefined {
  const param = message(field.label)
  if (!field.schema.safeParse(value).success) {
    return field.type === 'number'
      ? message(field.whole ? 'tree.badWhole' : 'tree.badNumber', { param, min: field.min, max: field.max })
      : message('tree.badValue', { param, value: String(value) })
  }
  if (field.type !== 'reference' || (value === '' && !field.none?.isMistake)) return undefined
  // A tag that this level lacks may well be in another, so that is no fault of the tree.
  if (field.takesTag && tagIn(String(value)) !== undefined) return undefined
  return level[field.table].has(String(value)) ? undefined : message('tree.noReference', { param })
}

function checkParams(node: TreeNode, { params }: NodeDeclaration, level: Tables, report: Report): void {
  for (const [name, value] of Object.entries(givenParams(node))) {
    const field = params[name]
    const fault = faultOf(field, value, level)
    const missing = field.type === 'reference' && value !== '' ? { table: field.table, id: String(value) } : undefined
    if (fault) report('error', fault, missing && { missing })
  }
}

function checkChildren(node: TreeNode, { group }: NodeDeclaration, report: Report): void {
  const { type, children } = node
  const isLeaf = group === 'condition' || group === 'action'
  if (isLeaf && children.length > 0) return report('error', message('tree.leafWithChildren'))
  if (!isLeaf && children.length === 0) return report('error', message('tree.noChild'))
  if (group === 'decorator' && children.length > 1) return report('error', message('tree.oneChild'))
  if (type === 'parallel') {
    const { successes, failures } = givenParams(node)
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
      checkChildren(node, declaration, report)
      checkParams(node, declaration, level, report)
    } else {
      report('error', message('tree.unknownType', { type: node.type }))
    }
    node.children.forEach(check)
  }
  check(tree.root)
  return issues
}
