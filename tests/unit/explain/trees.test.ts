import { toTicks } from '@shared/behavior/ticks'
import { edit } from '@shared/edit/draft'
import type { Cell } from '@shared/grid/cell'
import type { Sketch } from '@shared/model/trees/templates'
import { Navigator } from '@shared/navigation/navigator'
import { Playback } from '@shared/simulation/playback/playback'
import { preview } from '@shared/simulation/playback/preview'
import { Simulation } from '@shared/simulation/simulation'
import { translate } from '@shared/text/translate'
import { describe, expect, test } from 'vitest'
import { ENCOUNTERS } from '../../../scripts/examples/encounters'
import { asking, words } from '../../support/explaining'
import { openGround } from '../../support/simulation'

const YARD = openGround(16, 7)
const guard = { cell: [8, 3] as Cell, facing: 0, treeId: 't' }
const player = { playerStart: [12, 3] as Cell }
const alarm = (memory: boolean): Sketch => [
  'selector',
  {},
  ['sequence', { memory }, ['seesPlayer'], ['useProp', { prop: '#alarm' }]],
  ['patrol'],
]
const panel =
  (fields = {}) =>
  (draft) =>
    draft.put('props', { id: 'panel', name: 'Panel', cell: [1, 3], tags: ['alarm'], usedBy: 'npcs', ...fields })

describe('a sequence that breaks off', () => {
  test('is marked when the NPC turns away from what began it, and not with memory', () => {
    const [forgetful, steady] = [false, true].map((memory) =>
      asking(YARD, [guard], { scenario: player, tree: alarm(memory), recipe: panel() }),
    )
    for (const { playback } of [forgetful, steady]) playback.advance(100)
    expect(forgetful.breaks()[0]).toMatch(
      /^3 “Sequence → Use prop” broke off, as “Sees player” failed: the player is not seen \(outside its cone: 54°/,
    )
    expect(steady.breaks()).toEqual([])
  })

  test('is marked once while its action goes on failing, with what is wrong with the prop', () => {
    const run = asking(YARD, [guard], { scenario: player, tree: alarm(false), recipe: panel({ enabled: false }) })
    run.playback.advance(40)
    expect(run.breaks()).toEqual(['0 “Sequence → Use prop” broke off, as “Use prop” failed: “Panel” is switched off.'])
  })

  test('is marked when a branch above takes over, which is named', () => {
    const run = asking(YARD, [guard], {
      tree: ['selector', {}, ['sequence', {}, ['heardNoise'], ['lookAround']], ['sequence', {}, ['wait'], ['heal']]],
      scenario: { events: [{ type: 'noise', at: 0.5, cell: [8, 3] }] },
    })
    run.playback.advance(15)
    expect(run.breaks()).toEqual([
      '11 “Sequence → Wait” broke off, as “Sequence → Look around” comes first, and did not fail.',
    ])
  })

  test('is marked when it goes back to an earlier step for want of memory', () => {
    const run = asking(YARD, [guard], { tree: ['sequence', {}, ['wait'], ['lookAround']] })
    run.playback.advance(25)
    expect(run.breaks()).toEqual([
      '21 “Sequence → Wait” broke off at “Look around” and went back to “Wait”, as it has no memory.',
    ])
  })

  test('is not one whose conditions do not hold, nor a chase that ends', () => {
    const run = asking(YARD, [guard], {
      tree: ['selector', {}, ['sequence', {}, ['chance', { percent: 100 }], ['seesPlayer'], ['chase']], ['patrol']],
      scenario: { ...player, events: [{ type: 'smoke', at: 0.2, cell: [11, 3], radius: 1 }] },
    })
    run.playback.advance(8)
    expect(run.log().at(-1)).toMatch(/^5 Patrol\..* “Chase” ended, as “Sees player” failed: .*blocked by smoke/)
    expect(run.breaks()).toEqual([])
  })
})

describe('a node', () => {
  test('keeps the reason of the tick on which it last ran, though nobody was watching then', () => {
    const run = asking(YARD, [guard], { scenario: player, tree: alarm(true), recipe: panel() })
    run.playback.advance(30)
    expect(run.node('n3')).toEqual({
      last: 'success 0: it sees the player, 4 cells away',
      passedOver: 'its parent has memory, and went on from “Use prop”',
    })
    expect(run.node('n5')).toEqual({ last: null, passedOver: '“Sequence → Use prop” comes first, and did not fail' })
    run.playback.seek(200)
    run.playback.seek(run.playback.timeline().marks.find(({ type }) => type === 'used')!.tick + 2)
    expect(run.node('n4').last).toMatch(/^success \d+: it used “Panel”$/)
    expect(run.node('n4').passedOver).toMatch(/^“Sees player” failed: the player is not seen/)
  })

  test.each<[Sketch, number, string]>([
    [['healthBelow'], 0, 'failure 0: health 100 % is not below 30 %'],
    [['distanceToPlayer', { cells: 2 }], 0, 'failure 0: the player is 4 cells away, not within 2'],
    [['inZone', { zone: '#hall' }], 0, 'failure 0: no zone answers to “#hall”'],
    [['useProp', { prop: '#alarm' }], 0, 'failure 0: no prop answers to “#alarm”'],
    [['attack', { range: 2 }], 0, 'failure 0: the player is 4 cells away, not within 2'],
    [['moveTo'], 0, 'failure 0: the place that it heads for is nowhere'],
    [['alert'], 0, 'success 0: nobody heard, as none of its team is up and about'],
    [['cooldown', { seconds: 2 }, ['heal']], 3, 'failure 3: it is cooling down until 2 s'],
    [['timeout', { seconds: 0.1 }, ['wait']], 2, 'failure 2: its time of 0.1 s ran out'],
    [['invert', {}, ['inCover']], 0, 'success 0: “In cover” failed: it holds no cover point'],
    [['sequence'], 0, 'failure 0: it is malformed: see Problems'],
  ])('%j says why', (tree, ticks, last) => {
    const run = asking(YARD, [guard], { scenario: player, tree })
    run.playback.advance(ticks)
    expect(run.node('n1').last).toBe(last)
  })

  test('has a reason in the preview at rest', () => {
    const { level } = asking(YARD, [guard], { tree: alarm(true) }).playback
    const { why } = preview(new Navigator(level), null, { focusId: 'a', explains: true })
    expect(translate(why!.nodes.t.n3.last!.reason)).toBe('the player is not seen (there is no player)')
  })
})

describe('what an NPC knows', () => {
  const crier: Sketch = ['sequence', {}, ['seesPlayer'], ['alert']]
  const other = { cell: [2, 3] as Cell, facing: 180, treeId: null }

  test('includes who told it, at any tick', () => {
    const run = asking(YARD, [guard, other], {
      tree: crier,
      scenario: { ...player, events: [{ type: 'smoke', at: 1, cell: [10, 3], radius: 1 }] },
    })
    run.playback.advance(40)
    expect(run.facts('b')[0]).toBe('Target: cell 12, 3 at 1 s, forgotten in 4 s; told by “a”')
    expect(run.facts('a')[0]).toBe('Target: cell 12, 3 at 1 s, forgotten in 4 s; seen with its own eyes')
    expect(run.why('b').facts[0].place).toEqual({ x: 12.5, y: 3.5 })
    expect(run.log('b').filter((line) => line.includes('Told'))).toEqual(['0 Told by “a” where the player was.'])
    run.playback.seek(10)
    expect(run.facts('b')[0]).toBe('Target: cell 12, 3 at 0.5 s, forgotten in 5 s; told by “a”')
  })

  test('an alert that reaches nobody says who was left out', () => {
    const run = asking(YARD, [guard, { ...other, team: 'cooks' }], { tree: crier, scenario: player })
    expect(run.node('n3').last).toBe('success 0: nobody heard: “b” is near enough, but in another team')
  })

  test('includes its reservations, variables, abilities, and the door that cuts it off', () => {
    const run = asking(['...#..', '......', '...#..'], [{ ...guard, cell: [0, 1] }], {
      tree: ['parallel', {}, ['useProp', { prop: '#alarm' }], ['patrol', { place: 'far' }]],
      scenario: { events: [{ type: 'ability', ability: 'red', npcId: 'a' }] },
      recipe(draft) {
        panel({ cell: [2, 0] })(draft)
        draft.put('variables', { id: 'ammo', name: 'Ammo', scope: 'npc', type: 'number', value: 3 })
        draft.put('zones', { id: 'far', name: 'Far', cell: [5, 1], width: 1, height: 1 })
        draft.put('doors', { id: 'gate', name: 'Gate', cell: [3, 1], open: false, opensFor: 'key', key: 'blue' })
      },
    })
    expect(run.facts()).toEqual(expect.arrayContaining(['Reserved: “Panel”', 'Ammo: 3', 'Abilities: “red”']))
    expect(run.facts()).toContainEqual(expect.stringMatching(/^Cannot reach: .*the door at 3, 1 needs the key “blue”/))
  })
})

test('the log is filtered by NPC, tells what an effect did, and loses what an edit discards', () => {
  const run = asking(YARD, [guard, { ...guard, cell: [1, 1] }], {
    tree: ['sequence', { memory: true }, ['wait'], ['lookAround']],
    scenario: { name: 'Drill', events: [{ type: 'door', at: 0.5, doorId: 'gate', open: false }] },
    recipe: (draft) => draft.put('doors', { id: 'gate', name: 'Gate', cell: [3, 6] }),
  })
  run.playback.advance(25)
  expect(run.log('a')).toEqual(['0 Wait.', '20 Look around.'])
  expect(run.log(null)).toHaveLength(4)
  expect(run.log('a', true)[1]).toMatch(/^10 “Gate” is closed.*Last changed by “Drill” at 0.5 s\.$/)
  run.playback.seek(5)
  for (const x of [0, 1])
    run.playback.applyEdit(edit(run.playback.level, (draft) => draft.paint('terrain', (set) => set(x, 6, 35))).patch)
  expect(run.log('a', true)).toEqual(['0 Wait.', '5 Level edited.'])
})

test.each(Object.entries(ENCOUNTERS))(
  '%s plays the same while it is asked why, and answers alike from any direction',
  (_, make) => {
    const level = make()
    const [scenario] = level.scenarios.values()
    const ticks = Math.min(300, toTicks(scenario.seconds))
    const [plain, watched, scrubbed] = [
      new Simulation(level, scenario),
      ...[0, 1].map(() => new Playback(level, scenario)),
    ] as [Simulation, Playback, Playback]
    const ids = [...level.npcs.keys()]
    const whyOf = (playback: Playback, focusId: string) =>
      playback.frame({ focusId, explains: true, cones: false }).why!
    const moments = [ticks, ticks >> 1, 21, 0]
    const seen = new Map([[0, whyOf(watched, ids[0])]])
    while (plain.tick < ticks) {
      plain.step()
      watched.advance()
      if (moments.includes(plain.tick) || plain.tick % 7 === 0) seen.set(plain.tick, whyOf(watched, ids[0]))
    }
    expect(watched.hash).toBe(plain.hash)
    for (const tick of moments) {
      scrubbed.seek(tick)
      const text = JSON.stringify(ids.toReversed().map((id) => whyOf(scrubbed, id)))
      expect(text).not.toContain('why.unknown')
      expect(whyOf(scrubbed, ids[0])).toEqual(seen.get(tick))
    }
    scrubbed.seek(ticks)
    expect(scrubbed.hash).toBe(plain.hash)
    const { entries } = scrubbed.journal.page({ npcId: null, withLevel: true }, 0)
    expect(words(entries.flatMap(({ sentences }) => sentences))).not.toMatch(/{{|undefined|NaN|\b[a-z]+\.[a-z]\w+/)
  },
)
