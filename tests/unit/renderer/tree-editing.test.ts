import { nodesOf } from '@shared/model/trees/tree'
import { expect, test } from 'vitest'
import { isEnabled } from '../../../renderer/commands/command'
import { commandById, type CommandId } from '../../../renderer/commands/table'
import { pressArrow } from '../../../renderer/features/trees/keys'
import { LEAST_LEGIBLE_ZOOM, viewOfTree } from '../../../renderer/features/trees/layout'
import { rowsOf, selectMatch } from '../../../renderer/features/trees/rows'
import { blankRows } from '../../support/levels'
import { openSession } from '../../support/session'

/** The classic tree is n1, with n2 (n3 sees, n4 chase), n5 (n6 health, n7 retreat) and n8 patrol. */
function guardWithTreeOpen() {
  const opened = openSession(blankRows(8, 4), (draft) => {
    draft.put('npcs', { id: 'ann', name: 'Ann', cell: [1, 1], treeId: 'classic' })
    draft.put('markers', { id: 'goal', name: 'Goal', role: 'goal', cell: [6, 2] })
  })
  const { session } = opened
  session.app.showSidebarTab('outline')
  session.selection.selectItem('npcs', 'ann')
  const tree = (id = 'classic') => session.level.trees.get(id)!
  return {
    ...opened,
    tree,
    types: (id?: string) => nodesOf(tree(id).root).map(({ type }) => type),
    can: (id: CommandId) => isEnabled(session, commandById[id]),
    selected: () => session.selection.state.node?.id,
  }
}

test('with a node selected, cut and paste move its branch to another tree, and leave the guard alone', async () => {
  const { session, run, types } = guardWithTreeOpen()
  const { npcs } = session.level
  session.selection.selectNode('classic', 'n2')
  await run('cut')
  expect(types()).toEqual(['selector', 'sequence', 'healthBelow', 'retreat', 'patrol'])
  session.selection.selectNode('guard', 'n1')
  await run('paste')
  expect(types('guard').slice(-3)).toEqual(['sequence', 'seesPlayer', 'chase'])
  expect([...session.level.npcs]).toEqual([...npcs])
})

test('a guard is not pasted into a tree, nor a node onto the map', async () => {
  const { session, run, notices } = guardWithTreeOpen()
  const { level } = session
  await run('copy')
  session.selection.selectNode('classic', 'n2')
  await run('paste')
  await run('copy')
  session.selection.clearNode()
  await run('paste')
  expect(session.level).toBe(level)
  expect(notices()).toEqual([expect.stringContaining('takes only nodes'), expect.stringContaining('holds a tree node')])
})

test('no command moves or turns the guard while a node is selected', () => {
  const { session, can } = guardWithTreeOpen()
  const ids: CommandId[] = ['flipAcross', 'flipDown', 'rotateLeft', 'rotateRight', 'nudgeUp', 'selectAll']
  expect(ids.filter(can)).toEqual(ids)
  session.selection.selectNode('classic', 'n2')
  expect(ids.filter(can)).toEqual([])
})

test('what there can be only one of cannot be duplicated, and pasting it says so', async () => {
  const { session, can, run, notices } = guardWithTreeOpen()
  expect(can('duplicate')).toBe(true)
  session.selection.selectNode('classic', 'n1')
  expect([can('duplicate'), can('cut')]).toEqual([false, false])
  session.selection.selectItem('markers', 'goal')
  expect(can('duplicate')).toBe(false)
  await run('copy')
  await run('paste')
  expect(notices()).toEqual(['A level has one player and one goal.'])
})

test('the outline is walked row by row, folds with the side arrows, and moves nodes with Alt', () => {
  const { session, tree, types, selected } = guardWithTreeOpen()
  const press = (arrow, moves = false) => (pressArrow(session, tree(), 'outline', arrow, moves), selected())
  expect(['down', 'down', 'down', 'left', 'left', 'down'].map((arrow) => press(arrow)).join()).toBe('n1,n2,n3,n2,n2,n5')
  expect(rowsOf(session, tree()).map(({ node }) => node.id)).toEqual(['n1', 'n2', 'n5', 'n6', 'n7', 'n8'])
  press('up', true)
  expect(types().slice(1, 4)).toEqual(['sequence', 'healthBelow', 'retreat'])
})

test('folding hands the selection to the branch, and finding a node opens the way to it', async () => {
  const { session, tree, run, selected } = guardWithTreeOpen()
  session.selection.selectNode('classic', 'n4')
  await run('foldAll')
  expect([selected(), rowsOf(session, tree()).length]).toEqual(['n2', 4])
  session.shownTree.setState({ query: 'BELOW 30' })
  selectMatch(session, tree(), 0)
  expect([selected(), rowsOf(session, tree()).length]).toEqual(['n6', 6])
})

test('a graph too wide for its panel stays legible, and is moved to show the node that is followed', () => {
  const { x, zoom } = viewOfTree({ width: 4000, height: 130 }, { width: 900, height: 150 }, LEAST_LEGIBLE_ZOOM, {
    x: 3000,
    y: 98,
  })
  expect(zoom).toBeGreaterThanOrEqual(0.8)
  expect(x + 3000 * zoom).toBeGreaterThan(0)
  expect(x + 3096 * zoom).toBeLessThan(900)
})
