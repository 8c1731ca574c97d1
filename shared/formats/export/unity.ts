import { toWorld, type Level } from '../../model/level'
import type { TreeNode } from '../../model/schema'
import type { OptionalPart } from './target-list'
import { commonExport, nestedTrees, type CommonExport } from './common'
import type { UnityNode } from './schema'
import { selfTestsOf } from './self-tests'
import { declarationOf } from '../../model/trees/nodes'
import { flatOperand } from './operands'

/** `JsonUtility` cannot read a class that holds itself, so nodes name their children by index. */
function flatten(root: TreeNode, version: unknown): UnityNode[] {
  const nodes: UnityNode[] = []
  const add = ({ id, type, ownId = '', name, params, children }: TreeNode): number => {
    // A program on version 1 may count on the list that it knew.
    const parameters = Object.entries(params)
      .filter(([key]) => version !== 1 || !declarationOf(type)?.params[key]?.isNew)
      .map(([key, value]) => ({ name: key, ...flatOperand(value) }))
    const index = nodes.push({ id, type, ownId, name, children: [], parameters }) - 1
    nodes[index].children = children.map(add)
    return index
  }
  add(root)
  return nodes
}

export function unityExport(level: Level, without: OptionalPart[]): CommonExport {
  const [x, z] = level.settings.origin
  const common = commonExport(level, without, {
    axes: {
      cells: 'x along +X, y along +Z, from the bottom left',
      world: 'the XZ plane with Y up; origin is the bottom left corner',
      angles: 'yaw in degrees, 0 along +Z, 90 along +X',
    },
    cell: ([x, y]) => ({ x, y: level.height - 1 - y }),
    origin: { x, y: 0, z },
    world(point) {
      const world = toWorld(level, point)
      return { x: world.x, y: 0, z: world.y }
    },
    vector: (direction) => ({ x: direction.x, y: 0, z: -direction.y }),
    angle: (facing) => (facing + 90) % 360,
    propertyValue: (property) => String(property.value),
    operand: flatOperand,
  })
  const trees = nestedTrees(level).map(({ id, name, root }) => ({
    id,
    name,
    nodes: flatten(root, common.formatVersion),
  }))
  return { format: 'picket-unity', ...common, trees, selfTests: () => selfTestsOf(level) }
}
