import type { Tables } from '../model/level'
import { paramsOf, specOf, type NodeSpec } from '../model/trees/nodes'
import type { Tree, TreeNode } from '../model/schema'
import { message, type Message, type MessageKey } from '../text/message'
import { isValidParam } from './flat-tree'

export interface TreeIssue {
  nodeId: string
  /** A node with an error fails, or falls back on a default. One with a warning works, but hardly as meant. */
  severity: 'error' | 'warning'
  message: Message
}

type Report = (severity: TreeIssue['severity'], text: Message, at?: TreeNode) => void

const MOVING = new Set(['patrol', 'chase', 'retreat', 'investigate', 'moveTo'])
const moves = (node: TreeNode): boolean => MOVING.has(node.type) || node.children.some(moves)
const neverEnds = (node: TreeNode): boolean => node.type === 'patrol'

function checkParams(node: TreeNode, spec: NodeSpec, level: Tables, report: Report): void {
  for (const [name, value] of Object.entries(paramsOf(node))) {
    const paramSpec = spec.params[name]
    const param = message(`param.${name}` as MessageKey)
    if (!isValidParam(paramSpec, value)) {
      const text =
        paramSpec.type === 'number'
          ? message(paramSpec.whole ? 'tree.badWhole' : 'tree.badNumber', {
              param,
              min: paramSpec.min,
              max: paramSpec.max,
            })
          : message('tree.badValue', { param, value: String(value) })
      report('error', text)
    } else if (paramSpec.type === 'reference' && (value !== '' || paramSpec.required)) {
      if (!level[paramSpec.table].has(String(value))) report('error', message('tree.noReference', { param }))
    }
  }
}

function checkChildren(node: TreeNode, { group }: NodeSpec, report: Report): void {
  const { type, children } = node
  const isLeaf = group === 'condition' || group === 'action'
  if (isLeaf && children.length > 0) return report('error', message('tree.leafWithChildren'))
  if (!isLeaf && children.length === 0) return report('error', message('tree.noChild'))
  if (group === 'decorator' && children.length > 1) return report('error', message('tree.oneChild'))
  if (type === 'parallel') {
    const { successes, failures } = paramsOf(node)
    if (Math.max(Number(successes), Number(failures)) > children.length) report('warning', message('tree.threshold'))
    if (children.filter(moves).length > 1) report('warning', message('tree.twoMoves'))
  } else if (group === 'composite') {
    const last = children.findIndex(neverEnds)
    for (const child of last < 0 ? [] : children.slice(last + 1)) report('warning', message('tree.unreachable'), child)
  }
}

/** What is wrong with a tree, node by node. A tree runs whatever this finds. */
export function validateTree(tree: Tree, level: Tables): TreeIssue[] {
  const issues: TreeIssue[] = []
  const ids = new Set<string>()
  const check = (node: TreeNode): void => {
    const report: Report = (severity, text, at = node) => issues.push({ nodeId: at.id, severity, message: text })
    if (ids.has(node.id)) report('error', message('tree.sameId', { id: node.id }))
    ids.add(node.id)
    const spec = specOf(node.type)
    if (spec) {
      checkChildren(node, spec, report)
      checkParams(node, spec, level, report)
    } else {
      report('error', message('tree.unknownType', { type: node.type }))
    }
    node.children.forEach(check)
  }
  check(tree.root)
  return issues
}
