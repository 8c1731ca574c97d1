// The runtime has no idea of winning. This follows the objectives that the export lists.

/** @typedef {import('picket-runtime').Game} Run */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ id: string, name: string, cell: Point, width?: number, height?: number, role?: string }} Target */
/** @typedef {'reach' | 'enter' | 'use' | 'takeDown'} Kind */
/** @typedef {{ type: Kind, target: Target }} Objective */
/** @typedef {Record<'markers' | 'zones' | 'props' | 'npcs', Target[]> & { objectives: { type: Kind, targetId: string }[] }} Export */

/** @type {(run: Run, target: Target) => boolean} */
const isOn = (run, { cell, width = 1, height = 1 }) =>
  run.players().some(({ x, y }) => x >= cell.x && x < cell.x + width && y >= cell.y && y < cell.y + height)

/** @type {Record<Kind, { verb: string, table: Exclude<keyof Export, 'objectives'>, isMet: typeof isOn }>} */
const KINDS = {
  reach: { verb: 'Reach', table: 'markers', isMet: isOn },
  enter: { verb: 'Get to', table: 'zones', isMet: isOn },
  use: {
    verb: 'Use',
    table: 'props',
    isMet: (run, { id }) => run.props().some((prop) => prop.id === id && prop.timesUsed > 0),
  },
  takeDown: { verb: 'Take down', table: 'npcs', isMet: (run, { id }) => run.npc(id).state === 'down' },
}

/** With none listed, the mission is to reach the goal, if there is one.
 * @param {Export} level @returns {Objective[]} */
export function objectivesOf(level) {
  const goal = level.markers.find(({ role }) => role === 'goal')
  if (level.objectives.length === 0) return goal ? [{ type: 'reach', target: goal }] : []
  return level.objectives.flatMap(({ type, targetId }) =>
    level[KINDS[type].table].filter(({ id }) => id === targetId).map((target) => ({ type, target })),
  )
}

/** @type {(run: Run, objective: Objective) => boolean} */
export const isMet = (run, { type, target }) => KINDS[type].isMet(run, target)

/** @type {(objective: Objective) => string} */
export const describe = ({ type, target }) =>
  target.role === 'player' ? 'Get back to the start' : `${KINDS[type].verb} “${target.name}”`
