import { edit } from '@shared/edit/draft'
import { jsonSchemas } from '@shared/formats/export/json-schemas'
import { jsonText } from '@shared/formats/export/json-text'
import { withinSize } from '@shared/formats/export/size'
import { exportLevel } from '@shared/formats/export/targets'
import { newLevel } from '@shared/model/new-level'
import { readGenericExport } from '@shared/runtime/read-export'
import { Ajv2020 } from 'ajv/dist/2020'
import { expect, test, vi } from 'vitest'
import { exportedJson, lopsidedLevel } from '../../../support/export-levels'

test.each(['generic', 'unity', 'godot'] as const)('a lean %s export lacks only what was left out', (target) => {
  const whole = exportedJson(lopsidedLevel(), target)
  const lean = exportedJson(lopsidedLevel(), target, ['profileGrids', 'legs'])
  expect(lean).toEqual({
    ...whole,
    profiles: whole.profiles.map(({ costs: _costs, solids: _solids, weights: _weights, ...profile }) => profile),
    patrolRoutes: whole.patrolRoutes.map((route) => ({ ...route, legs: [] })),
  })
  expect(new Ajv2020({ strict: false }).validate(jsonSchemas()[target], lean)).toBe(true)
  if (target === 'generic') expect(readGenericExport(lean)).toEqual(readGenericExport(whole))
})

test('a part is made only when the text has reached it', () => {
  const late = vi.fn(() => Uint8Array.of(1, 2, 3))
  const pieces = jsonText({ early: () => new Uint8Array(100_000), late }, 1000)
  const first = pieces.next().value
  expect(late).not.toHaveBeenCalled()
  expect(JSON.parse([first, ...pieces].join(''))).toEqual({ early: Array(100_000).fill(0), late: [1, 2, 3] })
})

test('an export that its target could not load is refused at once, with what to leave out', () => {
  const waypoints = Array.from({ length: 200 }, (_, index) => ({ cell: [(index % 2) * 2047, 0] as [number, number] }))
  const level = edit(newLevel({ width: 2048, height: 2 }), (draft) => {
    for (let index = 0; index < 50; index++) draft.put('patrolRoutes', { id: `r${index}`, name: 'Long', waypoints })
  }).level
  expect(() => exportLevel(level, 'generic', 'a.json')).toThrow(
    /over 500 MB.*\(--no-legs\), which take 585 MB or more\.$/,
  )
  expect(exportLevel(level, 'unity', 'a.json')).toHaveLength(1)
  expect(exportedJson(level, 'generic', ['legs']).patrolRoutes).toHaveLength(50)
})

test('an export that outgrows its target as it is written is stopped', () => {
  let megabytes = 0
  const write = () => {
    const pieces = Array(600).fill(' '.repeat(2 ** 20))
    for (const chunk of withinSize(pieces, lopsidedLevel(), { target: 'generic' })) megabytes += chunk.length / 2 ** 20
  }
  expect(write).toThrow(/--no-profile-grids/)
  expect(megabytes).toBe(500)
})

test('a large map has fewer self-tests', () => {
  const level = edit(newLevel({ width: 2048, height: 1025 }), (draft) => {
    for (const id of draft.level.layers.keys()) draft.remove('layers', id)
    for (const id of ['a', 'b']) draft.put('scenarios', { id, name: id, seconds: 1 })
  }).level
  expect(exportedJson(level, 'unity', ['profileGrids']).selfTests).toHaveLength(1)
})
