import { loadLevel } from '@shared/runtime'
import { Simulation } from '@shared/simulation/simulation'
import { expect, test } from 'vitest'
import { exampleLevels, exportedJson, lopsidedLevel } from '../../support/export-levels'

const data = exportedJson(lopsidedLevel(), 'generic')

test("NPCs loaded from an export move exactly as the editor's do", () => {
  for (const level of [lopsidedLevel(), ...exampleLevels()]) {
    const [game, editor] = [loadLevel(exportedJson(level, 'generic')), new Simulation(level)]
    game.update(level.npcs.size > 50 ? 1 : 20)
    while (editor.tick < game.tick) editor.step()
    expect(game.tick).toBeGreaterThanOrEqual(20)
    expect(game.npcs()).toMatchObject(
      editor.state.npcs.map(({ x, y, facing, brain }) => ({ x, y, facing, state: brain.state })),
    )
  }
})

test('a route follows a door, a link and a destroyed wall', () => {
  const game = loadLevel(JSON.stringify(data))
  expect(game.findRoute([4, 2], [6, 2]).cost).toBe(20)
  game.setDoor('gate', false)
  expect(game.findRoute([4, 2], [6, 2]).points).toContainEqual({ cell: [7, 0], linkId: 'vent' })
  game.setLink('vent', false)
  expect(game.findRoute([4, 2], [6, 2]).status).toBe('partial')
  expect(game.findRoute([4, 2], [6, 2], 'climber').status).toBe('complete')
  game.destroy([5, 4])
  expect(game.findRoute([4, 2], [6, 2]).cells).toContainEqual([5, 4])
})

test("a guard chases the game's player, catches them, and retreats when hurt", () => {
  const game = loadLevel(data)
  game.setPlayer({ x: 4.5, y: 1.2 })
  expect(game.update(5).map((event) => event.type)).toEqual(expect.arrayContaining(['seen', 'caught']))
  expect(game.npcs()[0].state).toBe('chase')
  game.damage('ada', 80)
  game.update(0.2)
  expect(game.npcs()[0]).toMatchObject({ state: 'retreat', health: 20 })
})

test('smoke cuts a sight line, and a noise is heard', () => {
  const game = loadLevel(data)
  const line = [
    { x: 0.5, y: 4.5 },
    { x: 4.5, y: 4.5 },
  ] as const
  expect(game.hasLineOfSight(...line)).toBe(true)
  game.addSmoke([2, 4], 0.5)
  expect(game.hasLineOfSight(...line)).toBe(false)
  game.makeNoise([4, 0])
  expect(game.step().map((event) => event.type)).toContain('heard')
})

test('the wrong kind of file is refused with the way out', () => {
  expect(() => loadLevel(exportedJson(lopsidedLevel(), 'unity'))).toThrow('target “generic”')
  expect(() => loadLevel({ ...data, terrain: [0] })).toThrow('Export the level again')
})

test('an export from before a field or a kind of object existed gets the default, and none of that kind', () => {
  const { zones: _, ...older } = { ...data, npcs: data.npcs.map(({ health: _, ...npc }) => npc) }
  expect(loadLevel(older).npcs()).toMatchObject([{ id: 'ada', health: 100 }])
})
