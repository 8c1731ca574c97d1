import { z } from 'zod'
import { definition } from '../definitions/definition'
import * as field from '../fields/declare'
import type { Field, Fields, NestedField } from '../fields/field'
import { bindingSchema, wrappedPlaceSchema, type Operand } from '../fields/operand'
import { id, name, record } from '../schema/parts'
import { actionOf, NODE_TYPES, NODES } from './nodes'

export type ParamValue = Operand

/** A node is checked against its declaration apart from loading, so that a malformed tree opens and can be mended. */
export interface TreeNode {
  /** Unique within its tree. */
  id: string
  type: string
  /** For an own action or condition, its definition. */
  ownId?: string
  /** The designer's label; empty for none. */
  name: string
  /** A parameter that is absent has its default. */
  params: Record<string, ParamValue>
  children: TreeNode[]
}

export const paramsSchema = z.record(
  z.string(),
  z.union([z.number(), z.string(), z.boolean(), wrappedPlaceSchema, bindingSchema]),
)
const params = paramsSchema.default(() => ({}))
const children = z.array(z.lazy(() => nodeSchema)).default(() => [])
const ownId = {
  ...field.reference('kind.ownNodes', 'ownNodes'),
  none: { value: '', label: 'common.none', isMistake: true },
  onDelete: 'clear',
  schema: z.string().max(64).optional(),
} satisfies Field
const nodeSchema: z.ZodType<TreeNode> = record({
  id,
  type: name,
  ownId: ownId.schema,
  name: name.default(''),
  params,
  children,
})

/** An own node's parameter. Its definition is out of reach here, but the value itself tells what it refers to. */
const ANY_PARAM: Field = { type: 'operand', label: 'field.value', holds: 'type', schema: z.undefined() }

const fieldsOf: NestedField['fieldsOf'] = ({ type }) => FIELDS_BY_TYPE.get(type) ?? fieldsWith({})
const fieldsWith = (declared: Fields): Fields => ({
  ownId,
  params: {
    type: 'group',
    label: 'inspector.node',
    schema: params,
    fieldsOf: (given) => ({ ...Object.fromEntries(Object.keys(given).map((key) => [key, ANY_PARAM])), ...declared }),
  },
  children: { type: 'list', label: 'inspector.node', schema: children, fieldsOf },
})
const FIELDS_BY_TYPE = new Map<unknown, Fields>(NODE_TYPES.map((type) => [type, fieldsWith(NODES[type].params)]))

export const tree = definition({ root: { type: 'group', label: 'kind.trees', schema: nodeSchema, fieldsOf } })
export type Tree = z.infer<typeof tree.schema>

export const treeDepth = (node: TreeNode): number =>
  1 + node.children.reduce((deepest, child) => Math.max(deepest, treeDepth(child)), 0)

/** The action that a branch leads to: its own first, or else that of the first branch in it that has one. */
export function goalOf<Node extends { type: string }>(node: Node, below: (node: Node) => Node[]): Node | undefined {
  const children = below(node)
  return children.find(({ type }) => actionOf(type)) ?? children.map((child) => goalOf(child, below)).find(Boolean)
}

export const someNode = (node: TreeNode, matches: (node: TreeNode) => boolean | undefined): boolean =>
  matches(node) || node.children.some((child) => someNode(child, matches))

/** In reading order. */
export const nodesOf = (node: TreeNode): TreeNode[] => [node, ...node.children.flatMap(nodesOf)]
