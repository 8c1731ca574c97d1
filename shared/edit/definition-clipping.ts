import { z } from 'zod'
import { referencesIn, type Reference } from '../model/fields/rewrite'
import { readLevel } from '../model/file/read'
import { writeLevel } from '../model/file/write'
import { emptyTables, fieldsOf, TERRAIN_GRID, type Level } from '../model/level'
import { relocate, allObjects } from '../model/placement'
import type { TreeNode } from '../model/schema'
import { SHAREABLE_TABLES, takeMissing } from './definitions'
import type { Draft } from './draft'
import { copyOfNode, lineageOf } from './tree-edits'

// A definition or a tree's node goes on the clipboard as objects do: as a small level, which has all that it needs.

const choiceSchema = z.object({ table: z.enum(SHAREABLE_TABLES), id: z.string(), nodeId: z.string().optional() })
/** With `nodeId`, that node of the tree and all below it. */
export type Choice = z.infer<typeof choiceSchema>

export interface DefinitionClipping extends Choice {
  source: Level
}

export function writeDefinitionClipping(level: Level, choice: Choice): string {
  // Objects come too, without their places, so that one that a definition names can be turned into a tag.
  const objects = emptyTables([...new Set(allObjects(level).map(({ table }) => table))]) as Record<
    string,
    Map<string, unknown>
  >
  for (const placed of allObjects(level)) objects[placed.table].set(placed.item.id, relocate(placed, () => [0, 0]).item)
  return writeLevel({
    ...level,
    ...objects,
    ...emptyTables(['scenarios']),
    width: 1,
    height: 1,
    project: null,
    filedUnder: new Map(),
    settings: { ...level.settings, reference: null, source: null },
    grids: new Map(
      Array.from(level.grids, ([id, cells]) => [id, id === TERRAIN_GRID ? cells.slice(0, 1) : new Uint8Array(1)]),
    ),
    unknownKeys: { definition: choice },
  })
}

/** Undefined for text that is anything else. */
export function readDefinitionClipping(text: string): DefinitionClipping | undefined {
  if (!/^\{[^]*?\n {2}"definition": /.test(text)) return undefined
  const { level } = readLevel(text)
  const choice = choiceSchema.safeParse(level.unknownKeys.definition).data
  return choice && { ...choice, source: level }
}

/** A copy of the clipping's node. The level gets the variables, own nodes and subtrees that it needs and lacks. */
export function adoptNode(draft: Draft, { source, id, nodeId = '' }: DefinitionClipping): TreeNode | undefined {
  const tree = source.trees.get(id)
  const node = tree && lineageOf(tree.root, nodeId).at(-1)
  const needs: Reference[] = node ? referencesIn(fieldsOf('trees'), { root: node }) : []
  takeMissing(draft, source, needs)
  return node && copyOfNode(node)
}
