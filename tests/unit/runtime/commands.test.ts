import { loadLevel, type GameEvent } from '@shared/runtime'
import { describe, expect, test } from 'vitest'
import { exportedJson } from '../../support/export-levels'
import { depot, startDepot, steps } from '../../support/games'

const ofType = (events: GameEvent[], type: GameEvent['type']) => events.filter((event) => event.type === type)

describe('NPCs', () => {
  test('a spawned one has the traits of its type, walks its route, and can be removed', () => {
    const game = startDepot()
    game.remove('Ann')
    const id = game.spawn('Grunt', [0, 3], { name: 'Bob', route: 'Beat', facing: -90 })
    expect(game.npcs()).toMatchObject([{ id, name: 'Bob', type: { name: 'Grunt' }, facing: 270 }])
    expect(game.npc(id).properties).toEqual({ loot: 3 })
    const events = steps(game, 10)
    expect(ofType(events, 'spawned')).toEqual([{ tick: 0, type: 'spawned', npcId: id }])
    expect(ofType(events, 'removed')).toEqual([{ tick: 0, type: 'removed', npcId: 'ann' }])
    expect(game.npc('Bob').state).toBe('patrol')
    expect(game.npc('Bob').y).toBeLessThan(3)
    game.remove(id)
    expect(game.spawn('Grunt', [0, 3])).not.toBe(id)
  })

  test('a tag given at the spawn names it in an effect', () => {
    const game = startDepot()
    const id = game.spawn('Grunt', [3, 3], { tags: ['wave'] })
    game.raise({ type: 'damage', npcId: '#wave', amount: 25 })
    expect([game.npc(id).health, game.npc('Ann').health]).toEqual([75, 100])
  })

  test.each(['teleport', 'placeNpc'] as const)('after %s it goes on to its waypoint from there', (method) => {
    const game = startDepot()
    steps(game, 10)
    game[method]('Ann', { x: 5.5, y: 3.5 }, 180)
    expect(game.npc('Ann')).toMatchObject({ x: 5.5, y: 3.5, facing: 180 })
    const gaps = Array.from(
      { length: 60 },
      () => (game.step(), Math.hypot(game.npc('Ann').x - 7.5, game.npc('Ann').y - 0.5)),
    )
    expect(gaps[0]).toBeGreaterThan(3)
    expect(Math.min(...gaps)).toBeLessThan(0.2)
  })

  test('one dies once, and gets up when it is healed', () => {
    const game = startDepot()
    game.setHealth('Ann', 0)
    expect(ofType(steps(game, 10), 'died')).toMatchObject([{ npcId: 'ann' }])
    expect(game.npc('Ann')).toMatchObject({ state: 'down', velocity: { x: 0, y: 0 } })
    game.setHealth('Ann', 80)
    steps(game, 2)
    expect(game.npc('Ann')).toMatchObject({ state: 'patrol', health: 80 })
  })

  test('its view has its velocity, route, suspicion and the place where it saw the player', () => {
    const game = startDepot()
    steps(game, 20)
    expect(game.npc('Ann')).toMatchObject({ suspicion: 0, lastKnown: null, route: [{ x: 7.5, y: 0.5 }] })
    expect(game.npc('Ann').velocity.x).toBeCloseTo(2)
    game.placePlayer({ x: 6.5, y: 1.5 })
    expect(ofType(game.step(), 'seen')).toMatchObject([{ npcId: 'ann', player: 1 }])
    expect(game.npc('Ann')).toMatchObject({ suspicion: 1, seesPlayer: true, lastKnown: { x: 6.5, y: 1.5 } })
  })
})

describe('players', () => {
  test('those given at the start are seen on tick 0', () => {
    const game = startDepot({
      players: [
        { x: 12, y: 1 },
        { x: 3.5, y: 0.5 },
      ],
    })
    expect(ofType(game.step(), 'seen')).toMatchObject([{ tick: 0, npcId: 'ann', player: 2 }])
    expect(startDepot({ players: [] }).players()).toEqual([])
  })

  test('one who leaves keeps their number and health for when they come back', () => {
    const game = startDepot()
    const second = game.addPlayer({ x: 10, y: 1 })
    game.setPlayerHealth(30, second)
    game.removePlayer(second)
    expect(game.addPlayer({ x: 12, y: 1 })).toBe(3)
    game.placePlayer({ x: 11, y: 4 }, 'crouch', second)
    expect(game.players()[1]).toMatchObject({ number: 2, health: 30, gait: 'crouch', x: 11, y: 4 })
  })

  test('a slide goes along a wall and never through it, however long it is', () => {
    const game = startDepot()
    const end = game.slidePlayer({ x: -12, y: -3 })
    expect(end.x).toBeGreaterThan(9)
    expect(end.x).toBeLessThan(9.5)
    expect(end.y).toBeLessThan(2.5)
    expect(game.players()[0]).toMatchObject(end)
  })

  test('one who is placed at a run makes footsteps, and at a walk none', () => {
    const heardAt = (gait: 'walk' | 'run') => {
      const game = startDepot({ players: [{ x: 0.5, y: 3.5 }] })
      game.placePlayer({ x: 0.7, y: 3.5 }, gait)
      return ofType(steps(game, 2), 'heard').length
    }
    expect([heardAt('walk'), heardAt('run')]).toEqual([0, 1])
  })

  test('one can be steered, stopped, and sent to a cell', () => {
    const game = startDepot()
    game.steerPlayer({ x: 0, y: -5 })
    steps(game, 10)
    game.steerPlayer({ x: 0, y: 0 })
    const [{ y }] = game.players()
    steps(game, 5)
    expect(y).toBeLessThan(4)
    expect(game.players()[0].y).toBe(y)
    game.sendPlayer([10, 0], 'run')
    steps(game, 60)
    expect(game.players()[0]).toMatchObject({ x: 10.5, y: 0.5, gait: 'run' })
  })

  test('one can throw a noise, and take down an NPC from behind', () => {
    const game = startDepot()
    const id = game.spawn('Grunt', [13, 4], { facing: 180 })
    game.takeDown()
    game.throwNoise([12, 1])
    const events = steps(game, 2)
    expect(ofType(events, 'tookDown')).toMatchObject([{ npcId: id, player: 1 }])
    expect(ofType(events, 'throw')).toMatchObject([{ player: 1 }])
  })
})

describe('the level', () => {
  test('a used prop has its effect, and the events name both', () => {
    const game = startDepot()
    expect(game.isBlocked([8, 2])).toBe(true)
    game.use()
    const events = steps(game, 12)
    expect(ofType(events, 'used')).toMatchObject([{ player: 1, subject: { id: 'lever', name: 'Lever' } }])
    expect(ofType(events, 'door')).toMatchObject([{ subject: { name: 'Gate' } }])
    expect(game.props()).toMatchObject([{ name: 'Lever', timesUsed: 1, enabled: true }])
    expect(game.doors()).toMatchObject([{ name: 'Gate', open: true, opensFor: 'nobody' }])
    expect(game.isBlocked([8, 2])).toBe(false)
  })

  test('an effect may name things by their names', () => {
    const game = startDepot()
    game.raise({ type: 'lock', doorId: 'Gate', opensFor: 'anyone' })
    game.raise({ type: 'prop', propId: 'Lever', enabled: false })
    expect([game.doors()[0].opensFor, game.props()[0].enabled]).toEqual(['anyone', false])
  })

  test("variables of the level and of each NPC are written and read, and so are the level's properties", () => {
    const game = startDepot()
    const id = game.spawn('Grunt', [3, 3])
    game.setVariable('Ammo', 1, 'Ann')
    game.setVariable('Spot', [2, 3])
    expect([game.variable('Ammo', 'Ann'), game.variable('Ammo', id), game.variable('Spot')]).toEqual([1, 6, [2, 3]])
    game.setVariable('Spot', null)
    expect(game.variable('Spot')).toBeNull()
    expect(game.properties).toEqual({ music: 'calm' })
  })

  test('a game that alters what it has read leaves the run alone', () => {
    const game = startDepot()
    steps(game, 10)
    game.setVariable('Spot', [2, 3])
    const before = game.digest()
    const spoil = (value) =>
      Object.keys(value ?? {}).forEach((key) => (typeof value[key] === 'object' ? spoil(value[key]) : (value[key] = 0)))
    spoil([game.npcs(), game.players(), game.doors(), game.props(), game.variable('Spot')])
    expect(game.digest()).toBe(before)
    expect(game.doors()[0].cell).toEqual([8, 2])
  })
})

describe('time', () => {
  test('a listener hears its type of event until it is stopped', () => {
    const [game, heard] = [startDepot(), [] as string[]]
    const stop = game.on('spawned', ({ npcId }) => heard.push(npcId))
    const id = game.spawn('Grunt', [3, 3])
    game.step()
    stop()
    game.spawn('Grunt', [4, 4])
    game.step()
    expect(heard).toEqual([id])
  })

  test('a pose lies between the last two ticks, but a teleport is not slid across', () => {
    const game = startDepot()
    steps(game, 20)
    const from = game.npc('Ann').x
    game.update(0.0625)
    const { x, pose } = game.npc('Ann')
    expect(pose.x).toBeCloseTo(from + (x - from) / 4)
    expect(x).toBeGreaterThan(from)
    game.teleport('Ann', { x: 5.5, y: 4.5 })
    expect(game.npc('Ann').pose).toMatchObject({ x: 5.5, y: 4.5 })
  })

  test('frames of any length add up to the same ticks', () => {
    const game = startDepot()
    for (let frame = 0; frame < 144; frame++) game.update(1 / 144)
    for (const odd of [NaN, -1, Infinity]) game.update(odd)
    expect(game.tick).toBe(20)
  })

  test('a long frame catches up only so far, except under loadLevel', () => {
    const games = [startDepot(), startDepot({ catchUpSeconds: 1 }), loadLevel(exportedJson(depot(), 'generic'))]
    expect(games.map((game) => (game.update(5), game.tick))).toEqual([5, 20, 100])
  })
})
