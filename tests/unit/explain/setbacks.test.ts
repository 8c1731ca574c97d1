import type { Recipe } from '@shared/edit/draft'
import type { ItemInput } from '@shared/model/level'
import { expect, test } from 'vitest'
import { asking } from '../../support/explaining'

/** What the log has of the level, after three seconds in a corridor whose far end a guard has to himself. */
function logOf(scenario: Partial<ItemInput<'scenarios'>>, recipe: Recipe) {
  const run = asking(['......#..'], [{ cell: [8, 0], facing: 0, team: 'Security' }], {
    scenario: { playerStart: [0, 0], ...scenario },
    recipe,
  })
  run.playback.advance(60)
  // What is played again is not logged again.
  run.playback.seek(0)
  run.playback.advance(61)
  return run.log('nobody', true).map((line) => line.replace(/^\d+ /, ''))
}

const tripping = (effect: NonNullable<ItemInput<'zones'>['onEnter']>[number]) =>
  logOf({ playerPath: [{ cell: [2, 0] }] }, (draft) =>
    draft.put('zones', { id: 'wire', name: 'Wire', cell: [2, 0], onEnter: [effect] }),
  ).slice(1)

test.each([
  [{ type: 'alert', team: 'security' }, 'no NPC is in the team “security”'],
  [{ type: 'wake', npcId: 'a' }, 'nobody whom it names is in reserve'],
  [{ type: 'door', doorId: '#shutter' }, 'what it names is not in the level'],
  [{ type: 'noise', place: '#far' }, 'its place is nowhere'],
  [{ type: 'destroy' }, 'nothing there can be destroyed'],
] as const)('the log says why the effect %j did nothing', (effect, why) => {
  expect(tripping(effect)).toEqual([expect.stringMatching(`^The effect “.+” of “Wire” did nothing: ${why}.$`)])
})

test('an effect that works is not said to be in vain', () => {
  expect(tripping({ type: 'alert', team: 'Security' })).toEqual([])
})

test('the log names the door at which a scripted player stops, and the keys that they have', () => {
  const scenario = { playerPath: [{ cell: [5, 0] }], events: [{ type: 'ability', at: 0, ability: 'bras' }] }
  const log = logOf(scenario as Partial<ItemInput<'scenarios'>>, (draft) =>
    draft.put('doors', { id: 'door', name: 'Door', cell: [3, 0], open: false, opensFor: 'key', key: 'brass' }),
  )
  expect(log.slice(1)).toEqual([
    expect.stringMatching(/^The player stops short of cell 5, 0\..*3, 0 needs the key “brass”.*has “bras”\.$/),
  ])
})

test.each([
  [{ usedBy: 'npcs' }, '“Lever” is only for NPCs.'],
  [{ ability: 'pick' }, '“Lever” needs “pick”.'],
  [{ enabled: false }, '“Lever” is switched off.'],
  [{ cell: [5, 0] }, 'No prop is within reach.'],
] as [Partial<ItemInput<'props'>>, string][])('the log says why the player cannot use a prop with %j', (more, why) => {
  const log = logOf({ playerPath: [{ cell: [1, 0], action: 'use' }] }, (draft) =>
    draft.put('props', { id: 'lever', name: 'Lever', cell: [2, 0], ...more }),
  )
  expect(log).toEqual([expect.stringContaining(why)])
})
