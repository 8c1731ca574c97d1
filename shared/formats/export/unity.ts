import { toWorld, type Level } from '../../model/level'
import type { TreeNode } from '../../model/schema'
import { commonExport, nestedTrees, type CommonExport } from './common'
import type { UnityNode } from './schema'

/** `JsonUtility` cannot read a class that holds itself, so nodes name their children by index. */
function flatten(root: TreeNode): UnityNode[] {
  const nodes: UnityNode[] = []
  const add = ({ id, type, name, params, children }: TreeNode): number => {
    const parameters = Object.entries(params).map(([name, value]) =>
      typeof value === 'string' ? { name, number: 0, text: value } : { name, number: Number(value), text: '' },
    )
    const index = nodes.push({ id, type, name, children: [], parameters }) - 1
    nodes[index].children = children.map(add)
    return index
  }
  add(root)
  return nodes
}

export function unityExport(level: Level): CommonExport {
  const [x, z] = level.settings.origin
  const common = commonExport(level, {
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
  })
  const trees = nestedTrees(level).map(({ id, name, root }) => ({ id, name, nodes: flatten(root) }))
  return { format: 'picket-unity', ...common, trees }
}
