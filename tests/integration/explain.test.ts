import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { picket } from '../support/cli'

const ALARM = ['examples/encounters/alarm.picket.json', '--scenario', 'Spotted']

test('picket explain gives the state, its reason, the test of sight that failed, and each node', () => {
  const answer = picket('explain', ...ALARM, '--npc', 'watchman', '--at', '4', '--json').json()
  expect(answer).toMatchObject({
    npc: 'Watchman',
    tick: 80,
    state: 'useProp',
    reason: expect.stringContaining('Using “North panel”.'),
    sight: { sees: false, because: 'range', detail: expect.stringContaining('8.5 cells') },
  })
  expect(answer.knows).toContainEqual({ what: 'Reserved', value: '“North panel”' })
  expect(answer.nodes[3]).toMatchObject({ tree: 'watchman', name: 'Sees player', status: 'success', tick: 44 })
  expect(picket('explain', ...ALARM, '--npc', 'Watchman', '--at', '4').stdout).toContain(
    '      Sees player: success at 2.2 s: it sees the player, 8 cells away',
  )
})

test('picket explain lists the NPCs when given another name', () => {
  const { status, stderr } = picket('explain', ...ALARM, '--npc', 'Nobody', '--at', '1')
  expect([status, stderr]).toEqual([2, expect.stringContaining('Reserve 1, Reserve 2, Watchman')])
})

test('picket simulate gives a reason for each event', () => {
  const { events } = picket('simulate', ...ALARM, '--json').json()
  expect(events.filter(({ reason }) => !/^\S.*\.$/.test(reason))).toEqual([])
  expect(events.find(({ state }) => state === 'useProp').reason).toContain('it sees the player, 8 cells away')
})

test('the web runtime holds none of the explanations', () => {
  expect(readFileSync('out/runtime/index.js', 'utf8')).not.toMatch(/["`](sight|hearing|fails|why|knows|log)\.\w/)
})
