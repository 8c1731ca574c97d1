// What a game does in a random run. `tests/engines/dotnet/Play/Calls.cs` makes the same calls in C#.
import { EFFECTS } from '@shared/model/effects'
import type { Cell, Effect, Gait, Game, Point } from '@shared/runtime'
import type { Dice } from '../support/navigation-levels'
import { randomEffect } from '../support/random-encounter'

/** It has every argument, of which its own name takes some. */
export interface Call {
  tick: number
  name: string
  at: Point
  step: Point
  gait: Gait
  player: number
  npc: string
  amount: number
  facing?: number
  effect: Effect
}

const cellOf = ({ x, y }: Point): Cell => [Math.floor(x), Math.floor(y)]

const CALLS: Record<string, (game: Game, call: Call) => unknown> = {
  addPlayer: (game, { at }) => game.addPlayer(at),
  removePlayer: (game, { player }) => game.removePlayer(player),
  placePlayer: (game, { at, gait, player }) => game.placePlayer(at, gait, player),
  slidePlayer: (game, { step, gait, player }) => void game.slidePlayer(step, gait, player),
  steerPlayer: (game, { step, gait, player }) => game.steerPlayer(step, gait, player),
  sendPlayer: (game, { at, gait, player }) => game.sendPlayer(cellOf(at), gait, player),
  setPlayerHealth: (game, { amount, player }) => game.setPlayerHealth(amount, player),
  use: (game, { player }) => game.use(player),
  throwNoise: (game, { at, player }) => game.throwNoise(cellOf(at), player),
  takeDown: (game, { player }) => game.takeDown(player),
  spawn: (game, { at, facing, player }) =>
    game.spawn('Recruit', cellOf(at), { facing, route: player === 1 ? 'a' : undefined, tags: ['npc'] }),
  remove: (game, { npc }) => game.remove(npc),
  teleport: (game, { npc, at, facing }) => game.teleport(npc, at, facing),
  placeNpc: (game, { npc, step, facing }) =>
    game.placeNpc(npc, { x: game.npc(npc).x + step.x, y: game.npc(npc).y + step.y }, facing),
  setHealth: (game, { npc, amount }) => game.setHealth(npc, amount),
  setNumber: (game, { npc, amount }) => game.setVariable('count', amount, npc),
  setPlace: (game, { npc, at }) => game.setVariable('spot', cellOf(at), npc),
  variable: (game, { npc }) => `${Number(game.variable('flag'))} ${Math.floor(Number(game.variable('count', npc)))}`,
  findRoute(game, { npc, at }) {
    const { status, cost, cells, points } = game.findRoute(cellOf(game.npc(npc)), cellOf(at), 'Climber')
    return `${status} ${cost} ${cells.length} ${points.map(({ cell, linkId }) => `${cell[1]}${linkId ?? ''}`).join('')}`
  },
  look: (game, { npc, at }) =>
    [game.hasLineOfSight(game.npc(npc), at), game.isBlocked(cellOf(at)), Math.floor(game.toWorld(at).y)]
      .map(Number)
      .join(' '),
  raise: (game, { effect, player }) => game.raise(effect, player),
}

/** Its answer. Some calls are wrong on purpose, and both runtimes must refuse the same ones. */
export function tryCall(game: Game, call: Call) {
  try {
    return String(CALLS[call.name](game, call) ?? '')
  } catch {
    return 'refused'
  }
}

/** With only the keys of its type, and nothing that C#'s typed effects cannot say. */
function effectAt(roll: Dice, cell: Cell): Effect {
  const given = { ...randomEffect(roll), variableId: 'count', how: 'add', value: 1, radius: roll.of([1.5, 3, 99]) }
  const keys = Object.keys(EFFECTS[given.type].fields)
  const unused = ['place', ...(given.toggle ? ['open', 'enabled'] : [])]
  const entries = Object.entries(given).filter(([key]) => keys.includes(key) && !unused.includes(key))
  return { type: given.type, ...Object.fromEntries(entries), ...(keys.includes('place') && { cell }) }
}

export const randomPoint = (roll: Dice, { width, height }: { width: number; height: number }): Point => ({
  x: roll.below(width * 97) / 97,
  y: roll.below(height * 97) / 97,
})

export function randomCalls(roll: Dice, level: { width: number; height: number }, ticks: number): Call[] {
  const names = [...Object.keys(CALLS), ...Array(8).fill('raise'), ...Array(8).fill('slidePlayer')]
  return Array.from({ length: ticks / 2 }, () => {
    const at = randomPoint(roll, level)
    return {
      tick: roll.below(ticks),
      name: roll.of(names),
      at,
      step: { x: (roll.below(21) - 10) / 23, y: (roll.below(21) - 10) / 23 },
      gait: roll.of<Gait>(['walk', 'run', 'crouch']),
      player: roll.of([1, 1, 1, 2, 3]),
      npc: roll.of(['a', 'b', 'c', 'spawned-1']),
      amount: roll.of([0, 3, 27.3, 100, 101]),
      facing: roll.of([undefined, -30, 100.5]),
      effect: effectAt(roll, cellOf(at)),
    }
  })
}
