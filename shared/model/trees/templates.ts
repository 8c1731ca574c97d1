import type { NodeType } from './nodes'
import type { Tree, TreeNode } from '../schema'

export type Sketch = [type: NodeType, params?: TreeNode['params'], ...children: Sketch[]]

/** Builds a tree from nested arrays, numbering its nodes in reading order. An own node gives `ownId` as a parameter. */
export function sketchTree(id: string, name: string, sketch: Sketch): Tree {
  let count = 0
  const build = ([type, { ownId, ...params } = {}, ...children]: Sketch): TreeNode => ({
    id: `n${++count}`,
    type,
    ...(typeof ownId === 'string' && { ownId }),
    name: '',
    params,
    children: children.map(build),
  })
  return { id, name, root: build(sketch) }
}

export const TREE_TEMPLATES: readonly Tree[] = [
  sketchTree('guard', 'Guard', [
    'selector',
    {},
    // With memory, so that healing goes on past the 30 % that started it.
    ['sequence', { memory: true }, ['healthBelow'], ['retreat'], ['heal']],
    ['sequence', {}, ['smokeNearby'], ['retreat', { from: 'smoke' }], ['wait']],
    // The grace keeps a glimpse round a corner from swapping the chase and the search back and forth.
    ['sequence', {}, ['seesPlayer', { grace: 1 }], ['chase', { patience: 6 }]],
    ['sequence', {}, ['seesBody'], ['alert', { about: 'body', cells: 20 }]],
    ['sequence', {}, ['remembersPlayer'], ['search']],
    ['sequence', {}, ['selector', {}, ['wasHurt'], ['suspicious'], ['heardNoise']], ['investigate']],
    ['patrol'],
  ]),
  sketchTree('classic', 'Classic', [
    'selector',
    {},
    ['sequence', {}, ['seesPlayer'], ['chase']],
    ['sequence', {}, ['healthBelow'], ['retreat']],
    ['patrol'],
  ]),
]
