import { RunningGame } from './game'
import { readGenericExport } from './read-export'
import type { Game } from './types'

export type * from './types'

/** Starts a level from a `generic` export, as text or parsed. Throws an error that says what is wrong with it. */
export function loadLevel(data: unknown, seed: number = 1): Game {
  return new RunningGame(readGenericExport(data), seed)
}
