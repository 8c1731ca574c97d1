import type { NodeRef } from '@shared/simulation/explain/types'
import { expect, test, vi } from 'vitest'
import { Scheduler } from '../../../electron/worker/scheduler'
import { Transport } from '../../../electron/worker/transport'
import { castLevel, openGround, withTree } from '../../support/simulation'

function twoIdlers(breakpoints: NodeRef[] = [], focusId: string | null = null) {
  const level = castLevel(
    openGround(6, 3),
    [0, 4].map((x) => ({ cell: [x, 1], treeId: 't' })),
    withTree(['sequence', { memory: true }, ['wait', { seconds: 0.25 }], ['lookAround', { seconds: 0.5 }], ['patrol']]),
  )
  return new Transport(
    new Scheduler(),
    () => [level, null],
    () => {},
    () => ({ breakpoints, focusId }),
  )
}

test('stepping by decisions plays on to find the next, and stays put where there is none', async () => {
  const transport = twoIdlers()
  const steps: [boolean, number][] = []
  for (const direction of [1, 1, 1, -1, -1, -1] as const)
    steps.push([await transport.seekDecision('a', direction), transport.playback!.tick])
  expect(steps).toEqual([
    [true, 5],
    [true, 15],
    [false, 15],
    [true, 5],
    [true, 0],
    [false, 0],
  ])
})

test('play pauses on the very tick on which the NPC in focus begins to run a chosen node, and then goes on', async () => {
  const nodes = ['n2', 'n3', 'n4'].map((id) => ({ treeId: 't', id }))
  const transport = twoIdlers(nodes, 'b')
  transport.setSpeed(8)
  for (const [index, tick] of [0, 5, 15].entries()) {
    transport.play()
    await vi.waitFor(() => expect(transport.status!.isPlaying).toBe(false), { timeout: 60_000 })
    expect([transport.playback!.tick, transport.status!.pausedBy]).toEqual([tick, { npcId: 'b', node: nodes[index] }])
  }
})
