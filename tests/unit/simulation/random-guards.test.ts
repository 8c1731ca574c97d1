import { cellOf, type Cell } from '@shared/grid/cell'
import { PLACE_CHOICE_TEMPLATES } from '@shared/model/trees/place-choices'
import { Navigator } from '@shared/navigation/navigator'
import { canWalkTo } from '@shared/perception/cover'
import { Simulation } from '@shared/simulation/simulation'
import { expect, test } from 'vitest'
import { drawLevel } from '../../support/levels'
import { dice } from '../../support/navigation-levels'
import { castLevel, play, scenarioWith, withTree } from '../../support/simulation'

const SEEDS = Array.from({ length: Number(process.env.PICKET_SEEDS ?? 10) }, (_, index) => index + 1)
const [WIDTH, HEIGHT, SECONDS] = [24, 18, 90]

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
function randomEncounter(seed: number) {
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
    at: roll.below(SECONDS / 2),
    cell: roll.of(joined),
    npcId: roll.of('abcdefg'),
  }))
  const morePlayers = roll.below(2) ? [{ start: cell(), path: path() }] : []
  return new Simulation(level, scenarioWith({ seed, playerStart: cell(), playerPath: path(), morePlayers, events }))
}

// The last four once found a fault.
test.each([...SEEDS, 67, 82, 92, 99])('nobody is in a wall, flaps or stays stuck, seed %i', (seed) => {
  const simulation = randomEncounter(seed)
  const { npcs } = simulation.state
  const faults: string[] = []
  play(simulation, SECONDS, () => {
    for (const { type, npcId, tick, detail } of simulation.marks)
      if (type === 'flaps') faults.push(`${npcId} flaps at ${tick}: ${JSON.stringify(detail)}`)
    for (const npc of npcs)
      if (npc.health > 0 && !simulation.navigator.walls(npc.body).isOpen(...cellOf(npc)))
        faults.push(`${npc.authored.id} is in a wall at ${simulation.tick}`)
  })
  const stuck = new Set(npcs.filter((npc) => npc.body.stuck))
  play(simulation, 30, () => stuck.forEach((npc) => npc.body.stuck || stuck.delete(npc)))
  for (const npc of stuck) faults.push(`${npc.authored.id} stays stuck in ${npc.brain.state} at ${npc.x} ${npc.y}`)
  expect(faults.slice(0, 3)).toEqual([])
})
