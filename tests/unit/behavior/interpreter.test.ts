import { flattenTree } from '@shared/behavior/flat-tree'
import { TreeRun } from '@shared/behavior/interpreter'
import { newTreeState, type Status } from '@shared/behavior/tree-state'
import { validateTree } from '@shared/behavior/validate'
import { newLevel } from '@shared/model/new-level'
import { NODES } from '@shared/model/trees/nodes'
import { NPC_STATES, type TreeNode } from '@shared/model/schema'
import { sketchTree, TREE_TEMPLATES } from '@shared/model/trees/templates'
import { CATALOGUE } from '@shared/text/catalogue'
import { describe, expect, it } from 'vitest'
import { emptyTables, TABLES } from '@shared/model/level'

const STATUS: Record<string, Status> = { s: 'success', f: 'failure', r: 'running' }

/**
 * Ticks a node over leaves A, B, … whose answers on each tick are given as letters. For each tick it gives the leaves
 * ticked, those halted (after "!"), and the node's answer.
 */
function trace(type: string, params: TreeNode['params'], ...scripts: string[]) {
  const children = scripts.map((_, index) => ({ id: 'ABC'[index], type: 'wait', name: '', params: {}, children: [] }))
  const tree = flattenTree(emptyTables(TABLES), {
    id: 't',
    name: '',
    root: { id: 'root', type, name: '', params, children },
  })
  const state = newTreeState(tree)
  return Array.from(scripts[0], (_, now) => {
    let log = ''
    const leaves = {
      tick: ({ id, index }: { id: string; index: number }) => ((log += id), STATUS[scripts[index - 1][now]]),
      halt: ({ id }: { id: string }) => void (log += `!${id}`),
    }
    const status = new TreeRun(tree, state, leaves, now).tick()
    return log + status[0]
  }).join(' ')
}

describe('the interpreter', () => {
  it.each<[string, string, TreeNode['params'], string[], string]>([
    ['halts what a reactive sequence no longer reaches', 'sequence', {}, ['ssf', 'rrr'], 'ABr ABr A!Bf'],
    ['halts what a reactive selector no longer reaches', 'selector', {}, ['frs', 'rrr'], 'ABr A!Br As'],
    ['resumes with memory, then starts afresh', 'sequence', { memory: true }, ['sff', 'rss'], 'ABr Bs Af'],
    ['ticks only the unfinished in a parallel', 'parallel', {}, ['sff', 'rrs'], 'ABr Br Bs'],
    ['halts the rest at a threshold', 'parallel', { successes: 1 }, ['s', 'r'], 'AB!Bs'],
    ['lets failure win a tie', 'parallel', { successes: 1 }, ['s', 'f'], 'ABf'],
    ['inverts', 'invert', {}, ['sfr'], 'Af As Ar'],
    ['succeeds', 'succeed', {}, ['sfr'], 'As As Ar'],
    ['fails', 'fail', {}, ['sfr'], 'Af Af Ar'],
    ['repeats once a tick', 'repeat', { times: 2 }, ['srsf'], 'Ar Ar As Af'],
    ['retries', 'retry', { times: 2 }, ['fffs'], 'Ar Af Ar As'],
    ['times out', 'timeout', { seconds: 0.1 }, ['rrrs'], 'Ar Ar !Af As'],
    ['cools down from when the child finishes', 'cooldown', { seconds: 0.1 }, ['rsss'], 'Ar As f As'],
    ['fails a decorator with two children', 'invert', {}, ['f', 'f'], 'f'],
  ])('%s', (_, type, params, scripts, expected) => expect(trace(type, params, ...scripts)).toBe(expected))
})

describe('tree validation', () => {
  const level = newLevel({ width: 1, height: 1 })

  it('passes the templates', () => expect(TREE_TEMPLATES.flatMap((tree) => validateTree(tree, level))).toEqual([]))

  it('marks each fault at its node', () => {
    const tree = sketchTree('t', 't', [
      'selector',
      {},
      ['invert'],
      ['wait', { seconds: -1 }],
      ['moveTo'],
      ['patrol'],
      ['chase'],
    ])
    tree.root.children[4].type = 'dance'
    expect(validateTree(tree, level).map(({ nodeId, message }) => `${nodeId} ${message.key}`)).toEqual([
      'n6 tree.unreachable',
      'n2 tree.noChild',
      'n3 tree.badNumber',
      'n4 tree.noReference',
      'n6 tree.unknownType',
    ])
  })

  it('has words for every node, parameter and state', () => {
    const keys = Object.entries(NODES).flatMap(([type, { params }]) => [
      `node.${type}`,
      `node.${type}.help`,
      ...Object.values(params).map(({ label }) => label),
    ])
    expect([...keys, ...NPC_STATES.map((state) => `state.${state}`)].filter((key) => !(key in CATALOGUE))).toEqual([])
  })
})
