import { byId } from '@shared/model/level'
import { startGame, type Game } from '@shared/runtime'
import { describe, expect, test } from 'vitest'
import { encounterLevels, exportedJson } from '../../support/export-levels'
import { depot, RADIO, startDepot, steps } from '../../support/games'

/** One tick of a game that makes every kind of input. */
function busyTick(game: Game) {
  const acts: Record<number, () => unknown> = {
    0: () => game.use(),
    5: () => game.spawn('Grunt', [6, 4], { name: 'Bob', route: 'Beat', tags: ['wave'] }),
    12: () => game.addPlayer({ x: 4.5, y: 2.5 }),
    15: () => game.sendPlayer([2, 4], 'run'),
    25: () => game.teleport('Bob', { x: 10.2, y: 1.7 }, 33.3),
    30: () => game.addSmoke([5, 2], 1.5, 1),
    35: () => game.placeNpc('Ann', { x: 2.1, y: 1.3 }),
    40: () => game.steerPlayer({ x: 0.3, y: -1 }, 'crouch', 2),
    45: () => game.destroy([8, 4]),
    50: () => game.setVariable('Spot', [1, 2]),
    55: () => game.setPlayerHealth(12.5, 2),
    60: () => game.removePlayer(2),
    65: () => game.setHealth('Ann', 0),
    70: () => game.spawn('Signaller', [1, 1]),
    75: () => game.remove('Bob'),
    80: () => game.slidePlayer({ x: 0.3, y: 0.1 }, 'run', game.addPlayer({ x: 12, y: 2 })),
  }
  acts[game.tick]?.()
  return game.step()
}

/** What the game plays, when it is given the playtest as the editor keeps it. */
function replayOf(game: Game) {
  const { seed, ticks, ...playtest } = JSON.parse(game.playtest())
  const replay = startDepot({ scenario: JSON.stringify({ id: 'replay', name: '', seed, playtest }) })
  steps(replay, ticks)
  return replay
}

describe('a save', () => {
  test('taken on any tick goes on with the same events, hash and state', () => {
    const whole = startDepot({ ...RADIO, seed: 9 })
    let resumed = startDepot({ ...RADIO, seed: 9 })
    while (whole.tick < 100) {
      expect(busyTick(resumed)).toEqual(busyTick(whole))
      resumed = startDepot({ ...RADIO, saved: resumed.save() })
      expect([resumed.tick, resumed.hash, resumed.digest()]).toEqual([whole.tick, whole.hash, whole.digest()])
    }
    expect(resumed.npcs()).toEqual(whole.npcs())
  })

  test('goes on the same in the middle of each encounter', () => {
    for (const level of encounterLevels()) {
      const [data, scenario] = [exportedJson(level, 'generic'), JSON.stringify(byId(level.scenarios)[0])]
      const whole = startGame(data, { scenario })
      steps(whole, 110)
      const resumed = startGame(data, { scenario, saved: whole.save() })
      for (const game of [whole, resumed]) steps(game, 90)
      expect([resumed.hash, resumed.digest()], level.settings.name).toEqual([whole.hash, whole.digest()])
    }
  })

  test('is refused when it is damaged, newer, or of another map', () => {
    const saved = startDepot().save()
    const altered = (changes: object) => JSON.stringify({ ...JSON.parse(saved), ...changes })
    const walled = exportedJson(
      depot((draft) => draft.paint('terrain', (set) => set(3, 3, 35))),
      'generic',
    )
    expect(() => startDepot({ saved: altered({ values: [1] }) })).toThrow('The save is damaged')
    expect(() => startDepot({ saved: altered({ formatVersion: 2 }) })).toThrow('The save has version 2')
    expect(() => startGame(walled, { saved })).toThrow('The save is of another level')
    expect(() => startDepot({ saved, record: true })).toThrow('was not recording')
  })
})

describe('a playtest', () => {
  test("replays to the same hash with none of the game's code, across a save", () => {
    let game = startDepot({ ...RADIO, seed: 9, record: true })
    while (game.tick < 100) {
      busyTick(game)
      if (game.tick === 42) game = startDepot({ ...RADIO, saved: game.save(), record: true })
    }
    game.damage('spawned-2', 5)
    expect(JSON.parse(game.playtest())).toMatchObject({ level: 'Depot', seed: 9, ticks: 100, hash: game.hash })
    expect(replayOf(game).hash).toBe(game.hash)
  })

  test('holds what nodes and listeners did', () => {
    const game = startDepot({
      record: true,
      conditions: { may: ({ game }) => game.tick % 7 === 0 },
      actions: { Radio: ({ game }) => (game.damage(game.spawn('Grunt', [game.tick / 7, 4]), 10), 'success') },
    })
    game.on('spawned', ({ npcId }) => game.teleport(npcId, { x: 10 + game.tick / 7, y: 1 }))
    steps(game, 30)
    expect(game.npcs()).toHaveLength(6)
    expect(replayOf(game).hash).toBe(game.hash)
  })

  test('does not grow with the frame rate, nor with an answer that stays the same', () => {
    const recordedAt = (rate: number, move: (game: Game) => unknown) => {
      const game = startDepot({ ...RADIO, record: true })
      while (game.tick < 100) {
        move(game)
        game.update(1 / rate)
      }
      expect(replayOf(game).hash).toBe(game.hash)
      return JSON.parse(game.playtest())
    }
    const slide = (game: Game) => game.slidePlayer({ x: -0.002, y: -0.001 })
    expect([60, 240].map((rate) => recordedAt(rate, slide).inputs.length)).toEqual([200, 200])
    const steered = recordedAt(240, (game) => game.steerPlayer({ x: -1, y: 0 }))
    expect([steered.inputs.length, steered.answers.length]).toEqual([1, 4])
  })
})
