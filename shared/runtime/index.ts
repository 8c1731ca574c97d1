import { RunningGame } from './game'
import { readGenericExport } from './read-export'
import type { Game, GameOptions } from './types'

export type * from './types'

/** Starts a level from a `generic` export, as text or parsed. Throws an error that says what is wrong with it. */
export function startGame(data: unknown, options: GameOptions = {}): Game {
  return new RunningGame(readGenericExport(data), options, true)
}

/** As `startGame`, but `update` has no cap, and only listeners hear of changes of state, deaths, spawns and removals. */
export function loadLevel(data: unknown, seed: number = 1): Game {
  return new RunningGame(readGenericExport(data), { seed, catchUpSeconds: Infinity }, false)
}
