import type { NodeCall } from '@shared/runtime'
import { expect, test } from 'vitest'
import { RADIO, startDepot, steps } from '../../support/games'

/** A game whose Radio does this once, on tick 1. */
function onRadio(act: (call: NodeCall) => unknown) {
  return startDepot({
    conditions: { 'Has signal': ({ game, npc }) => game.tick === 1 && npc.id === 'ann' },
    actions: { Radio: (call) => (act(call), 'success') },
  })
}

test("the game's condition and action take the place of their stand-ins", () => {
  const [own, standIn] = [startDepot(RADIO), startDepot()]
  expect(steps(own, 70).filter(({ type }) => type === 'stateChanged')).toEqual([
    { tick: 0, type: 'stateChanged', npcId: 'ann', from: 'idle', to: 'patrol' },
    { tick: 20, type: 'stateChanged', npcId: 'ann', from: 'patrol', to: 'Radio' },
    { tick: 60, type: 'stateChanged', npcId: 'ann', from: 'Radio', to: 'patrol' },
  ])
  expect(steps(standIn, 70).filter(({ tick }) => tick > 1)).toEqual([])
})

test('an action with no code runs its stand-in', () => {
  const game = startDepot({ conditions: RADIO.conditions })
  steps(game, 25)
  expect(game.npc('Ann').state).toBe('Radio')
})

test('an action is told when it starts, and halted once when it is given up', () => {
  const calls: string[] = []
  const game = startDepot({
    conditions: { may: ({ game }) => game.tick < 3 },
    actions: {
      Radio: {
        tick: ({ isStart }) => (calls.push(isStart ? 'start' : 'go on'), 'running'),
        halt: ({ npc }) => void calls.push(`halt ${npc.name}`),
      },
    },
  })
  steps(game, 6)
  expect(calls).toEqual(['start', 'go on', 'go on', 'halt Ann'])
})

test("parameters come with their types, from the node or else from the definition's defaults", () => {
  let read
  onRadio(
    (call) => (read = [call.number('channel'), call.flag('urgent'), call.text('words'), call.place('from')]),
  ).step()
  expect(read).toEqual([7, true, 'help', [3, 5]])
  expect(() => onRadio((call) => call.text('channel')).step()).toThrow(
    '“Radio” has no text parameter “channel”. It has: channel (number), urgent (flag)',
  )
})

test('what a node changes happens at the end of its tick', () => {
  let during
  const game = onRadio(({ game }) => {
    game.setVariable('Alarm', true)
    during = game.variable('Alarm')
  })
  game.step()
  expect([during, game.variable('Alarm')]).toEqual([false, true])
})

test('a node can give orders about an NPC that it has just spawned', () => {
  const game = onRadio(({ game }) => {
    const id = game.spawn('Grunt', [2, 2], { name: 'Bob' })
    game.setHealth(id, 60)
    game.damage('Bob', 10)
    game.setVariable('Ammo', 2, id)
    game.teleport('Bob', { x: 4.5, y: 4.5 })
  })
  game.step()
  expect(game.npc('Bob')).toMatchObject({ health: 50, x: 4.5, y: 4.5 })
  expect(game.variable('Ammo', 'Bob')).toBe(2)
})

test('players that one node adds get a number each, and can be given orders', () => {
  const game = onRadio(({ game }) => {
    game.setPlayerHealth(40, game.addPlayer({ x: 10.5, y: 0.5 }))
    game.steerPlayer({ x: 1, y: 0 }, 'crouch', game.addPlayer({ x: 10.5, y: 2.5 }))
  })
  steps(game, 2)
  expect(game.players()).toMatchObject([{ number: 1 }, { number: 2, health: 40 }, { number: 3, gait: 'crouch' }])
  expect(game.players()[2].x).toBeGreaterThan(10.5)
})

test('a node that throws fails, its error comes out of the step, and the run goes on whole', () => {
  const game = onRadio(() => {
    throw new Error('flat battery')
  })
  expect(() => game.step()).toThrow('flat battery')
  const failing = startDepot({
    conditions: { may: ({ game }) => game.tick === 1 },
    actions: { Radio: () => 'failure' },
  })
  steps(game, 9)
  steps(failing, 10)
  expect(game.digest()).toBe(failing.digest())
})

test.each(['step', 'save', 'playtest'] as const)('a node may not call %s', (method) => {
  expect(() => onRadio(({ game }) => game[method]()).step()).toThrow(`${method}() cannot be called from one of`)
})
