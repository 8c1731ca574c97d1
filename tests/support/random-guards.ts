import { type Cell } from '@shared/grid/cell'
import { PLACE_CHOICE_TEMPLATES } from '@shared/model/trees/place-choices'
import { Navigator } from '@shared/navigation/navigator'
import { canWalkTo } from '@shared/perception/cover'
import { drawLevel } from './levels'
import { dice } from './navigation-levels'
import { castLevel, scenarioWith, withTree } from './simulation'

const [WIDTH, HEIGHT] = [24, 18]

const fighter = (choice: string) =>
  withTree(
    [
      'selector',
      {},
      ['sequence', {}, ['remembersPlayer'], ['alert'], ['takePosition', { choice }], ['attack', { damage: 5 }]],
      ['subtree', { tree: 'guard' }],
    ],
    choice,
  )

/** Scattered walls, with everyone on open cells that are joined to each other. */
export function randomGuards(seed: number) {
  const roll = dice(seed)
  const rows = Array.from({ length: HEIGHT }, () =>
    Array.from({ length: WIDTH }, () => roll.of('.............##=3')).join(''),
  )
  const router = new Navigator(drawLevel(rows)).router()
  const open = rows.flatMap((row, y) => [...row].flatMap((symbol, x): Cell[] => (symbol === '.' ? [[x, y]] : [])))
  const joined = [0, 1, 2]
    .map(() => roll.of(open))
    .map((start) => open.filter((cell) => canWalkTo(router, start, cell)))
    .reduce((a, b) => (a.length > b.length ? a : b))
  const cell = () => joined.splice(roll.below(joined.length), 1)[0]
  const level = castLevel(rows, [], (draft) => {
    draft.putAll('placeChoices', [PLACE_CHOICE_TEMPLATES.firingPosition, PLACE_CHOICE_TEMPLATES.flank])
    fighter('firing-position')(draft)
    fighter('flank')(draft)
    withTree(
      ['selector', {}, ['sequence', {}, ['heardNoise'], ['investigate']], ['follow', { leader: 'a' }]],
      'dog',
    )(draft)
    for (const [index, treeId] of ['guard', 'guard', 'guard', 'guard', 'firing-position', 'flank', 'dog'].entries()) {
      const [id, start] = ['abcdefg'[index], cell()]
      const waypoints = [{ cell: start, wait: 1 }, { cell: cell(), meeting: index < 2 ? 'chat' : '' }, { cell: cell() }]
      draft.put('patrolRoutes', { id, name: id, waypoints })
      draft.put('npcs', {
        ...{ id, name: id, cell: start, routeId: id, treeId, team: roll.of(['', 'red']), speed: roll.of([2, 3]) },
        ...{ nearRange: roll.below(3), hearingPercent: roll.of([100, 200]), detectionSeconds: roll.of([0, 1]) },
      })
    }
    for (const id of 'pqrstu') draft.put('coverPoints', { id, name: id, cell: cell(), arc: 360 })
    for (const id of 'vw') draft.put('props', { id, name: id, cell: cell(), usedBy: 'player', hides: true })
    for (const id of 'xy') draft.put('doors', { id, name: id, cell: cell(), opensFor: 'anyone', closesAfter: 2 })
  })
  const path = () =>
    Array.from({ length: 8 }, () => ({
      cell: roll.below(4) === 0 ? level.props.get(roll.of('vw'))!.cell : roll.of(joined),
      gait: roll.of(['walk', 'run', 'crouch']),
      action: roll.of(['none', 'use', 'throw', 'takeDown']),
      aim: roll.of(joined),
      wait: roll.below(4),
    }))
  const events = Array.from({ length: 6 }, () => ({
    type: roll.of(['smoke', 'noise', 'hazard', 'damage']),
    at: roll.below(45),
    cell: roll.of(joined),
    npcId: roll.of('abcdefg'),
  }))
  const morePlayers = roll.below(2) ? [{ start: cell(), path: path() }] : []
  return { level, scenario: scenarioWith({ seed, playerStart: cell(), playerPath: path(), morePlayers, events }) }
}
