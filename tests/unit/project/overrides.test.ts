import { takeDefinitions } from '@shared/edit/definitions'
import { edit } from '@shared/edit/draft'
import { applyToType, resetOverrides } from '@shared/edit/overrides'
import { propertiesOf } from '@shared/model/inheritance'
import { newLevel } from '@shared/model/new-level'
import { loadLevel } from '@shared/runtime'
import { expect, test } from 'vitest'
import { exportedJson } from '../../support/export-levels'
import { watchedHall } from '../../support/projects'

const loot = (value: number) => [{ name: 'loot', type: 'int' as const, value }]
const pair = () =>
  watchedHall('guard', (draft) => {
    draft.update('npcTypes', 'guard', { properties: loot(1) })
    draft.put('npcs', {
      id: 'veteran',
      name: 'Veteran',
      typeId: 'guard',
      cell: [1, 1],
      speed: 4,
      nearRange: 1,
      sightRange: 12,
      properties: loot(9),
    })
  })
const valuesOf = (level, id: string) => {
  const npc = level.npcs.get(id)
  return [npc.speed, npc.sightRange, propertiesOf(level, 'npcs', npc)[0].value, ...npc.overrides]
}

test('one override is reset, and the others stay', () => {
  const { level } = edit(pair(), (draft) => resetOverrides(draft, 'npcs', 'veteran', 'speed'))
  expect(valuesOf(level, 'veteran')).toEqual([2, 12, 9, 'sightRange'])
})

test('resetting all takes in the custom properties', () => {
  const { level } = edit(pair(), (draft) => resetOverrides(draft, 'npcs', 'veteran', null))
  expect(valuesOf(level, 'veteran')).toEqual([2, 8, 1])
})

test('what is applied to the type reaches its other NPCs, and is no override any more', () => {
  const one = edit(pair(), (draft) => applyToType(draft, 'npcs', 'veteran', 'speed')).level
  expect([valuesOf(one, 'sentry'), valuesOf(one, 'veteran')]).toEqual([
    [4, 8, 1],
    [4, 12, 9, 'sightRange'],
  ])
  const all = edit(pair(), (draft) => applyToType(draft, 'npcs', 'veteran', null)).level
  expect([valuesOf(all, 'sentry'), valuesOf(all, 'veteran')]).toEqual([
    [4, 12, 9],
    [4, 12, 9],
  ])
  expect(all.npcs.get('veteran')!.properties).toEqual([])
})

test('a game is told each NPC’s type', () => {
  const exported = exportedJson(pair(), 'generic')
  expect(exported.npcs[0]).toMatchObject({ typeId: 'guard', properties: loot(1) })
  expect(loadLevel(exported).npcs()[0].type).toEqual({ id: 'guard', name: 'Guard' })
})

test('a tree that is taken from another level names its zone by a tag', () => {
  const source = watchedHall('guard', (draft) => {
    draft.put('zones', { id: 'z1', name: 'Hall', cell: [0, 0] })
    draft.put('trees', { id: 'go', name: 'Go', root: { id: 'a', type: 'moveTo', params: { zone: 'z1' } } })
  })
  const { level } = edit(newLevel({ width: 4, height: 4 }), (draft) =>
    takeDefinitions(draft, source, [{ table: 'trees', id: 'go' }]),
  )
  expect(level.trees.get('go')!.root.params).toEqual({ zone: '#hall' })
})
