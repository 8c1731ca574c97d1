import { addLayer, adoptTerrain, removeItems } from '@shared/edit/definitions'
import { edit, type Draft } from '@shared/edit/draft'
import { resizeLevel } from '@shared/edit/resize'
import { changeNode, insertNode, moveNode, removeNode } from '@shared/edit/tree-edits'
import { moveEntry } from '@shared/edit/waypoints'
import type { Cell } from '@shared/grid/cell'
import { TABLES, terrainCode, type Level } from '@shared/model/level'
import { newLevel } from '@shared/model/new-level'
import { allObjects, relocate } from '@shared/model/placement'
import type { TreeNode } from '@shared/model/schema'

/** Gives whole numbers from 0 up to, but not including, `count`. */
export type Dice = (count: number) => number

export function seededDice(seed: number): Dice {
  let state = seed
  return (count) => {
    state = (state + 0x9e3779b9) | 0
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b)
    return ((Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 8) % count) | 0
  }
}

/** A level in which as much as possible looks alike, since that is what leads a diff astray. */
export const lookAlikeLevel = (): Level =>
  edit(newLevel({ width: 44, height: 36 }), (draft) => {
    const named = (id: string) => ({ id, name: 'Same' })
    const waypoints = [2, 6, 2, 9, 40].map((x) => ({ cell: [x, 4] as Cell }))
    adoptTerrain(draft, { ...draft.level.terrains.get('mud')!, ...named('moss'), symbol: 'u' })
    draft.paint('terrain', (set) => [...'#3u'].forEach((symbol, y) => set(5, 10 * y, symbol.charCodeAt(0))))
    draft.put('markers', { ...named('start'), role: 'player', cell: [1, 1] })
    for (const [index, id] of ['d', 'h', 'm', 'q', 'v'].entries()) {
      draft.put('npcs', { ...named(`${id}-npc`), cell: [3 + 8 * index, 3] })
      if (index > 2) continue
      draft.put('patrolRoutes', { ...named(`${id}-route`), waypoints })
      draft.put('trees', { ...draft.level.trees.get('classic')!, ...named(`${id}-tree`) })
      draft.put('scenarios', {
        ...named(`${id}-scenario`),
        playerPath: waypoints,
        expectations: [{ type: 'neverSeen' }, { type: 'neverCaught' }, { type: 'nobodyStuck' }],
      })
    }
  }).level

const nodesOf = (node: TreeNode): TreeNode[] => [node, ...node.children.flatMap(nodesOf)]

/** Every kind of edit, by name. A resize tells `onShift` how far it moved what stays. */
export function editsOf(draft: Draft, below: Dice, onShift: (offset: Cell) => void) {
  const { level } = draft
  const any = <T>(items: Iterable<T>) => [...items].at(below(Math.max(1, [...items].length)))
  const cell = (): Cell => [below(level.width), below(level.height)]
  const named = () => ({
    id: Array.from({ length: 6 }, () => any('abcdefghijklmnopqrstuvwxyz')).join(''),
    name: 'Same',
  })
  const paint = (grid: string | undefined, value: number) => {
    const [x, y] = cell()
    if (grid) draft.paint(grid, (set) => [0, 1, 2, 3].forEach((step) => set(x + step, y + (step >> 1), value)))
  }
  const remove = (table) => removeItems(draft, table, [any<string>(level[table].keys()) ?? ''])
  const update = (table, changesOf) => {
    const item = any<{ id: string }>(level[table].values())
    if (item) draft.update(table, item.id, changesOf(item))
  }
  const copy = (table) =>
    level[table].size > 0 && draft.put(table, { ...any<object>(level[table].values()), ...named() })
  const changeList = (table, key: string, entry: object, changes: object) =>
    update(table, ({ [key]: list }) => {
      const at = below(list.length || 1)
      const ways = [
        list.toSpliced(below(list.length + 1), 0, entry),
        list.toSpliced(at, 1),
        moveEntry(list, at, below(list.length || 1)),
        list.map((old: object, index: number) => (index === at ? { ...old, ...changes } : old)),
      ]
      return { [key]: any(ways) }
    })
  const changeTree = (change: (root: TreeNode, node: () => string) => TreeNode) =>
    update('trees', ({ root }) => ({ root: change(root, () => any(nodesOf(root))!.id) }))
  const newTerrain = () => {
    const terrain = { ...any(level.terrains.values())!, ...named(), symbol: any('uv')! }
    adoptTerrain(draft, terrain)
    paint('terrain', terrainCode(draft.level.terrains.get(terrain.id)!))
  }
  const newLayer = () => {
    const layer = { ...named(), color: '#123456' }
    addLayer(draft, layer)
    if (below(3)) paint(layer.id, 9)
  }
  return {
    paint: () => paint('terrain', terrainCode(any(level.terrains.values())!)),
    paintCost: () => paint(any(level.layers.keys()), 1 + below(255)),
    resize() {
      const [left, top, right, bottom] = [0, 1, 2, 3].map(() => (below(3) ? 0 : any([-12, -5, 3, 32])!))
      const size = { width: level.width + left + right, height: level.height + top + bottom }
      if (size.width < 1 || size.height < 1) return
      resizeLevel(size, [left, top])(draft)
      onShift([left, top])
    },
    addNpc: () => draft.put('npcs', { ...named(), cell: cell() }),
    addGoal: () => draft.put('markers', { ...named(), role: 'goal', cell: cell() }),
    addLink: () => draft.put('links', { ...named(), from: cell(), to: cell() }),
    addZone: () => draft.put('zones', { ...named(), cell: [0, below(level.height)], width: level.width }),
    drag() {
      const placed = any(allObjects(level))
      const dragged = below(2)
      if (placed) draft.put(placed.table, relocate(placed, (old, index) => (index > dragged ? old : cell())).item)
    },
    setSpeed: () => update('npcs', () => ({ speed: 3 + below(9) })),
    setRoute: () => update('npcs', () => ({ routeId: any(level.patrolRoutes.keys()) ?? null })),
    rename: () => update(any(TABLES), () => ({ name: named().id })),
    remove: () => remove(any(TABLES)),
    removeNpc: () => remove('npcs'),
    replace: () => ((table) => (copy(table), remove(table)))(any(['npcs', 'patrolRoutes', 'trees', 'scenarios'])),
    addTerrain: newTerrain,
    removeTerrain: () => removeItems(draft, 'terrains', [any(['moss', 'mud', 'wall'])!]),
    replaceTerrain: () => (removeItems(draft, 'terrains', ['moss']), newTerrain()),
    addLayer: newLayer,
    replaceLayer: () => (remove('layers'), newLayer()),
    waypoints: () => changeList('patrolRoutes', 'waypoints', { cell: cell() }, { wait: 1 + below(9) }),
    playerPath: () => changeList('scenarios', 'playerPath', { cell: cell() }, { wait: 1 + below(9) }),
    events: () => changeList('scenarios', 'events', { type: 'noise', cell: cell() }, { at: 1 + below(9) }),
    expectations: () => changeList('scenarios', 'expectations', { type: 'neverSeen' }, { type: 'canSneak' }),
    labelNode: () => changeTree((root, node) => changeNode(root, node(), (old) => ({ ...old, name: named().id }))),
    addNode: () =>
      changeTree((root, node) =>
        insertNode(root, node(), below(3), { ...named(), type: 'wait', params: {}, children: [] }),
      ),
    moveNode: () => changeTree((root, node) => moveNode(root, node(), node(), below(3))),
    removeNode: () => changeTree((root, node) => removeNode(root, node())),
    setting: () => draft.updateSettings({ [any(['catchDistance', 'runLoudness', 'replanSeconds'])!]: 1 + below(9) }),
    setImage: () =>
      draft.updateSettings({ reference: { path: 'a.png', opacityPercent: 60, pixelsPerCell: 16, x: 0.5, y: 0 } }),
  }
}
