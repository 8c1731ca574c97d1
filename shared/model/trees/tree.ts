import { z } from 'zod'
import { definition } from '../definitions/definition'
import { defaultOf, type Fields, type NestedField } from '../fields/field'
import { id, name, record } from '../schema/parts'
import { declarationOf, NODE_TYPES, NODES } from './nodes'

export type ParamValue = number | string | boolean

/** A node is checked against its declaration apart from loading, so that a malformed tree opens and can be mended. */
export interface TreeNode {
  /** Unique within its tree. */
  id: string
  type: string
  /** The designer's label; empty for none. */
  name: string
  /** A parameter that is absent has its default. */
  params: Record<string, ParamValue>
  children: TreeNode[]
}

export const paramsSchema = z.record(z.string(), z.union([z.number(), z.string(), z.boolean()]))
const params = paramsSchema.default(() => ({}))
const children = z.array(z.lazy(() => nodeSchema)).default(() => [])
const nodeSchema: z.ZodType<TreeNode> = record({ id, type: name, name: name.default(''), params, children })

const fieldsOf: NestedField['fieldsOf'] = ({ type }) => FIELDS_BY_TYPE.get(type) ?? fieldsWith({})
const fieldsWith = (declared: Fields): Fields => ({
  params: { type: 'group', label: 'inspector.node', schema: params, fieldsOf: () => declared },
  children: { type: 'list', label: 'inspector.node', schema: children, fieldsOf },
})
const FIELDS_BY_TYPE = new Map<unknown, Fields>(NODE_TYPES.map((type) => [type, fieldsWith(NODES[type].params)]))

export const tree = definition({ root: { type: 'group', label: 'kind.trees', schema: nodeSchema, fieldsOf } })
export type Tree = z.infer<typeof tree.schema>

type Typed = Pick<TreeNode, 'type' | 'params'>

const mapParams = (node: Typed, valueOf: (field: Fields[string], given: unknown) => unknown): TreeNode['params'] =>
  Object.fromEntries(
    Object.entries(declarationOf(node.type)?.params ?? {}).map(([name, field]) => [
      name,
      valueOf(field, node.params[name]) as ParamValue,
    ]),
  )

/** A node's parameters as the designer gave them, with the default for each that is absent. */
export const givenParams = (node: Typed): TreeNode['params'] =>
  mapParams(node, (field, given) => given ?? defaultOf(field))

/** As the interpreter reads them: one that is invalid has its default too. */
export const validParams = (node: Typed): TreeNode['params'] =>
  mapParams(node, (field, given) => field.schema.safeParse(given).data ?? defaultOf(field))

export const treeDepth = (node: TreeNode): number =>
  1 + node.children.reduce((deepest, child) => Math.max(deepest, treeDepth(child)), 0)

export const someNode = (node: TreeNode, matches: (node: TreeNode) => boolean | undefined): boolean =>
  matches(node) || node.children.some((child) => someNode(child, matches))
