import { toTicks } from '@shared/behavior/ticks'
import type { Recipe } from '@shared/edit/draft'
import type { Cell } from '@shared/grid/cell'
import { makeItem, type ItemInput } from '@shared/model/level'
import { Simulation } from '@shared/simulation/simulation'
import { drawLevel } from './levels'
import { sketchTree, type Sketch } from '@shared/model/trees/templates'
import { captureFrame } from '@shared/simulation/playback/capture'
import { translate } from '@shared/text/translate'

export type Cast = Partial<ItemInput<'npcs'>> & { cell: Cell; route?: Cell[] }

export const openGround = (width: number, height: number) => Array<string>(height).fill('.'.repeat(width))

export const scenarioWith = (fields: Partial<ItemInput<'scenarios'>> = {}) =>
  makeItem('scenarios', { id: 'test', name: 'test', ...fields })

/** The NPCs get the ids a, b, c, …. A `route` is walked once. */
export const castLevel = (rows: string[], cast: Cast[], recipe: Recipe = () => {}) =>
  drawLevel(rows, (draft) => {
    cast.forEach(({ route, ...npc }, index) => {
      const id = String.fromCharCode(97 + index)
      const waypoints = route?.map((cell) => ({ cell }))
      if (route) draft.put('patrolRoutes', { id, name: id, mode: 'once', waypoints })
      draft.put('npcs', { id, name: id, routeId: route ? id : null, ...npc })
    })
    recipe(draft)
  })

export const stage = (rows: string[], cast: Cast[], scenario?: Partial<ItemInput<'scenarios'>>, recipe?: Recipe) =>
  new Simulation(castLevel(rows, cast, recipe), scenarioWith(scenario))

/** Plays on, and gives the states that the first NPC went through. */
export function play(simulation: Simulation, seconds: number, eachTick = () => {}) {
  const states = [simulation.state.npcs[0].brain.state]
  for (let tick = 0; tick < toTicks(seconds); tick++) {
    simulation.step()
    eachTick()
    if (states.at(-1) !== simulation.state.npcs[0].brain.state) states.push(simulation.state.npcs[0].brain.state)
  }
  return states
}

/** Adds a tree, by default with the id `t`. */
export const withTree =
  (sketch: Sketch, id = 't'): Recipe =>
  (draft) =>
    draft.put('trees', sketchTree(id, id, sketch))

/** An NPC's Outcome, in English. */
export const outcomeOf = (simulation: Simulation, focusId: string) =>
  captureFrame(simulation, { focusId, cones: false })
    .focus!.outcome.map((sentence) => translate(sentence))
    .join(' ')
