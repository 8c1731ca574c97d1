import { edit, type Draft } from '@shared/edit/draft'
import { MEASURES } from '@shared/model/definitions/place-choice'
import type { Field } from '@shared/model/fields/field'
import { declarationOf, NODE_TYPES, type NodeType } from '@shared/model/trees/nodes'
import { PLACE_CHOICE_TEMPLATES } from '@shared/model/trees/place-choices'
import { sketchTree, type Sketch } from '@shared/model/trees/templates'
import { randomNavigationLevel, type Dice } from '../support/navigation-levels'
import { putRandomEncounter, randomEffect } from '../support/random-encounter'

const PLACES = ['@player', '@noise', '@lead', '@post', '#zone', '#prop', '#gate', 'zone1']
const BOUND_PLACES = [{ variable: 'spot' }, { property: 'haunt' }]
const NUMBERS = [{ variable: 'count' }, { property: 'nerve' }, { property: 'haunt' }]
const REFERENCES: Record<string, string[]> = {
  profiles: ['', '', 'climber', 'odd'],
  zones: ['zone1', '#zone'],
  variables: ['flag', 'count', 'spot', 'word'],
  placeChoices: ['', 'any0', 'any1', 'flank', 'firing-position'],
  trees: ['guard', 'errand', 'any0'],
  npcs: ['a', '#npc'],
  props: ['prop1', '#prop'],
}
const OPERANDS = [true, false, 0.1, 2, 'go', { place: '@here' }, { place: '@player' }, ...NUMBERS]

function randomParam(roll: Dice, field: Field) {
  if (field.type === 'flag') return roll.of([true, true, false, { variable: 'flag' }])
  if (field.type === 'choice') return roll.of(field.options)[0]
  if (field.type === 'operand') return roll.of(OPERANDS)
  if (field.type === 'reference')
    return roll.of(field.isPlace ? roll.of([[''], [''], PLACES, BOUND_PLACES]) : REFERENCES[field.table])
  if (field.type !== 'number' || roll.below(3) === 0) return field.schema.parse(undefined)
  const small = field.unit === 'unit.percent' ? 30 + roll.below(70) : roll.below(40) / (field.whole ? 1 : 10)
  return roll.below(6) === 0 ? roll.of(NUMBERS) : Math.min(field.max, Math.max(field.min, small))
}

/** Any node that the editor declares, so that a new one is played here without being listed. */
function randomNode(roll: Dice, depth: number): Sketch {
  const groups = depth === 0 ? ['action', 'action', 'condition', 'subtree'] : ['composite', 'composite', 'decorator']
  const group = roll.of(groups)
  const type: NodeType = roll.of(NODE_TYPES.filter((each) => declarationOf(each)!.group === group))
  const fields = Object.entries(declarationOf(type)!.params)
  const params = Object.fromEntries(fields.map(([name, field]) => [name, randomParam(roll, field)]))
  if (type === 'ownCondition') params.ownId = roll.of(['luck', 'test'])
  if (type === 'ownAction')
    Object.assign(params, {
      ownId: 'act',
      size: roll.of([1, ...NUMBERS]),
      where: roll.of([...BOUND_PLACES, { place: '@lead' }]),
    })
  const count = group === 'composite' ? 2 + roll.below(3) : Number(group === 'decorator')
  return [type, params, ...Array.from({ length: count }, () => randomNode(roll, roll.below(depth)))]
}

function putDefinitions(draft: Draft, roll: Dice) {
  draft.put('variables', { id: 'word', name: 'word 🔑', type: 'text', value: 'stay' })
  draft.update('ownNodes', 'act', {
    parameters: [
      { name: 'size', type: 'number', value: 3 },
      { name: 'loud', type: 'flag', value: roll.below(2) === 0 },
      { name: 'word', type: 'text', value: 'hey' },
      { name: 'where', type: 'place', value: { place: '#lamp' } },
    ],
    seconds: roll.of([0.3, { parameter: 'size' }]),
    result: roll.of(['success', 'failure']),
    effects: [
      ...draft.level.ownNodes.get('act')!.effects,
      { type: 'noise', place: { parameter: 'where' }, loudness: 4 },
    ],
  })
  const comparison = {
    variableId: roll.of(['count', 'word']),
    is: roll.of(['equal', 'notEqual', 'atMost']),
    value: roll.of(OPERANDS),
  }
  draft.put('ownNodes', { id: 'test', name: 'test', group: 'condition', answer: 'comparison', comparison })
  draft.update('props', 'prop2', { condition: comparison, ability: roll.of(['', 'red']) })
  draft.update('props', 'prop3', { hides: true, facing: roll.below(360) })
  draft.putAll('placeChoices', [PLACE_CHOICE_TEMPLATES.firingPosition, PLACE_CHOICE_TEMPLATES.flank])
  for (const id of ['any0', 'any1']) {
    const test = () => ({
      measure: roll.of(MEASURES),
      layerId: roll.of(['light', 'danger', null]),
      ...roll.of([
        { amount: roll.of([-1, -0.3, 0, 0.7]) },
        { amount: -1 },
        { role: 'atMost', amount: 9 },
        { role: 'atLeast', amount: 1 },
      ]),
    })
    const [among, propId] = [roll.of(['cover', 'props', 'cells']), roll.of([null, '#prop'])]
    draft.put('placeChoices', { id, name: id, among, propId, reach: 5, tests: Array.from({ length: 4 }, test) })
    const branches = Array.from({ length: 4 }, () => randomNode(roll, 2))
    draft.put(
      'trees',
      sketchTree(id, id, ['selector', { memory: roll.below(2) === 0 }, ...branches, ['subtree', { tree: 'guard' }]]),
    )
  }
}

/** Every kind of piece, thrown together with no care for whether it makes sense. */
export function randomLevel(roll: Dice) {
  return edit(randomNavigationLevel(roll), (draft) => {
    const cell = () => roll.cell(draft.level)
    const traits = () => ({
      speed: roll.of([0, 1.7, 2, 3, 3, 11]),
      health: roll.of([100, 100, 100, 25, 0]),
      profileId: roll.of(['walker', 'walker', 'climber', 'odd']),
      treeId: roll.of(['guard', 'classic', 'any0', 'any1', 'any1', null]),
      sightAngle: roll.of([45, 90, 360]),
      detectionSeconds: roll.of([0, 0.4]),
      nearRange: roll.below(3),
      hearingPercent: roll.of([0, 100, 250]),
      properties: [
        { name: 'nerve', type: 'float', value: roll.below(300) / 70 },
        { name: 'haunt', type: 'string', value: roll.of(['prop', 'zone', 'nowhere']) },
      ],
    })
    const waypoint = () => ({
      cell: cell(),
      wait: roll.of([0, 0, 0.7]),
      facing: roll.of([null, roll.below(360)]),
      sweep: roll.of([0, 70]),
      ...(roll.below(5) === 0 && { meeting: 'chat', meetingLimit: roll.below(4) }),
    })
    for (const id of 'abcdefghijklmn'.slice(0, roll.of([2, 4, 7, 14]))) {
      const waypoints = Array.from({ length: 1 + roll.below(4) }, waypoint)
      draft.put('patrolRoutes', { id, name: id, mode: roll.of(['loop', 'backAndForth', 'once']), waypoints })
      const start = { cell: cell(), facing: roll.below(360), startWaypoint: roll.below(2) }
      draft.put('npcs', { id, name: id, routeId: roll.of([id, id, id, null]), ...start, ...traits() })
    }
    for (const id of draft.level.links.keys()) draft.update('links', id, { tags: ['link'], seconds: roll.of([0, 0.4]) })
    putRandomEncounter(draft, roll)
    putDefinitions(draft, roll)
    for (const id of draft.level.npcs.keys()) if (roll.below(2)) draft.update('npcs', id, { treeId: traits().treeId })
    draft.put('npcTypes', { id: 'recruit', name: 'Recruit', ...traits(), health: 90, team: 'red' })
    draft.updateSettings({ hazardsHurtPlayer: roll.below(2) === 0, cellSize: 2.5, origin: [3, -7] })
  }).level
}

export function randomScenario(roll: Dice, level: { width: number; height: number }, seconds: number) {
  const [cell, gait] = [() => roll.cell(level), () => roll.of(['walk', 'run', 'crouch'])]
  const step = () => ({
    cell: cell(),
    gait: gait(),
    action: roll.of(['none', 'use', 'use', 'throw', 'takeDown']),
    aim: cell(),
    wait: roll.below(2),
    until: roll.below(3),
  })
  const path = () => Array.from({ length: 4 }, step)
  const deed = () => ({
    type: roll.of(['goTo', 'use', 'throw', 'takeDown', 'gait', 'steer']),
    player: 1 + roll.below(2),
  })
  const event = () => ({
    ...(roll.below(3) ? randomEffect(roll) : { ...deed(), gait: gait(), dx: roll.below(3) - 1, dy: roll.below(3) - 1 }),
    at: roll.below(seconds * 20) / 20,
    cell: cell(),
  })
  return {
    seed: roll.below(2 ** 32),
    seconds,
    playerStart: cell(),
    playerPath: path(),
    morePlayers: Array.from({ length: roll.below(3) }, () => ({ start: cell(), path: path() })),
    npcHealth: { b: roll.of([100, 20]) },
    events: Array.from({ length: 3 * seconds }, event),
  }
}
