import { z } from 'zod'
import { id, name, record } from '../schema/parts'

export type ParamValue = number | string | boolean

/** A node is checked against `NODE_SPECS` apart from loading, so that a malformed tree opens and can be mended. */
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

const nodeSchema: z.ZodType<TreeNode> = record({
  id,
  type: name,
  name: name.default(''),
  params: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])).default(() => ({})),
  children: z.array(z.lazy(() => nodeSchema)).default(() => []),
})

export const treeSchema = record({ id, name, root: nodeSchema })
export type Tree = z.infer<typeof treeSchema>
