import { startGame, type Game } from '@shared/runtime'
import { expect, test } from 'vitest'
import { startDepot } from '../../support/games'

const here = { x: 1, y: 1 }

// As from plain JavaScript, so the types do not stop these.
const CALLS: [message: string, call: (game: Game) => unknown][] = [
  ['There is no NPC named “Zed”. Choose from: Ann.', (game) => game.remove('Zed')],
  ['There is no NPC type named “Dragon”. Choose from:', (game) => game.spawn('Dragon', [1, 1])],
  ['The cell 99,1 is off the map.', (game) => game.spawn('Grunt', [99, 1])],
  ['A cell is a pair of numbers', (game) => game.spawn('Grunt', here)],
  ['There is no patrol route named “Lap”', (game) => game.spawn('Grunt', [1, 1], { route: 'Lap' })],
  ['“tags” is wrong', (game) => game.spawn('Grunt', [1, 1], { tags: 'wave' })],
  ['A position needs numbers for x and y', (game) => game.teleport('Ann', [1, 1])],
  ['A position needs numbers for x and y', (game) => game.placePlayer({ x: NaN, y: 1 })],
  ['“facing” must be a number', (game) => game.placeNpc('Ann', here, NaN)],
  ['“health” must be a number from 0 to 100, and is 120.', (game) => game.setHealth('Ann', 120)],
  ['“gait” is wrong', (game) => game.placePlayer(here, 'sprint')],
  ['“gait” is wrong', (game) => game.slidePlayer(here, 'sprint')],
  ['gait” is wrong', (game) => game.steerPlayer(here, 'sprint')],
  ['“player” must be a number from 1 to 8, and is 0.', (game) => game.placePlayer(here, 'walk', 0)],
  ['There is no player 2 in the level.', (game) => game.use(2)],
  ['There is no door named “Hatch”. Choose from: Gate.', (game) => game.setDoor('Hatch', true)],
  ['There is no link named “Vent”: the level has none.', (game) => game.setLink('Vent', true)],
  ['“door.open” is wrong', (game) => game.setDoor('Gate', 'yes')],
  ['explode is no effect. Choose from: noise,', (game) => game.raise({ type: 'explode' })],
  [
    '“noise.volume” is wrong: it takes cell, loudness.',
    (game) => game.raise({ type: 'noise', cell: [1, 1], volume: 3 }),
  ],
  ['“noise.loudness” is wrong', (game) => game.makeNoise([1, 1], -1)],
  ['No door has the tag “north”.', (game) => game.raise({ type: 'door', doorId: '#north', open: true })],
  ['The variable “Alarm” holds a flag, and was given a number.', (game) => game.setVariable('Alarm', 1)],
  [
    'Each NPC has its own “Ammo”. Name the NPC.',
    (game) => game.raise({ type: 'setVariable', variableId: 'Ammo', value: 1 }),
  ],
  ['The variable “Alarm” holds a flag, and was given nothing.', (game) => game.setVariable('Alarm', undefined)],
  ['Each NPC has its own “Ammo”. Name the NPC.', (game) => game.variable('Ammo')],
  ['Start the game with “record: true”', (game) => game.playtest()],
]

test.each(CALLS)('a bad call changes nothing, and says: %s', (message, call) => {
  const game = startDepot()
  const before = game.digest()
  expect(() => call(game)).toThrow(message)
  expect(() => call(game)).not.toThrow(/earlier copy|undefined|Cannot read/)
  expect(game.digest()).toBe(before)
})

test.each([
  ['There is no own action named “Dance”. Choose from: Radio.', { actions: { Dance: () => 'success' } }],
  ['There is no own condition named “Radio”', { conditions: { Radio: () => true } }],
  ['The code of the action “Radio” must be a function.', { actions: { Radio: 'success' } }],
  ['must give true or false, and gave 1.', { conditions: { may: () => 1 } }],
  [
    "must give 'success', 'failure' or 'running', and gave true.",
    { conditions: { may: () => true }, actions: { Radio: () => true } },
  ],
  ['“catchUpSeconds” must be a number from 0.05', { catchUpSeconds: 0 }],
  ['“players.length” must be a number from 0 to 8', { players: Array(9).fill(here) }],
  ['The save is not valid JSON.', { saved: '{' }],
  ['“saved” is not a text that save() gave.', { saved: '{}' }],
  ['“scenario.id” is wrong', { scenario: '{}' }],
])('bad options are refused with: %s', (message, options) => {
  expect(() => startDepot(options)).toThrow(message)
})

test('an export that is no JSON is refused as such', () => {
  expect(() => startGame('<!doctype html>')).toThrow('The export is not valid JSON.')
})
