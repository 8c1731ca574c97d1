import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { picket, scratchFolder } from '../support/cli'

function fileWith(name: string, text: string) {
  const path = join(scratchFolder(), name)
  writeFileSync(path, text)
  return path
}
const map = fileWith('map.txt', '...H.\n...#.\n')

test('a route comes in cells, smoothed points and world positions', () => {
  expect(picket('path', map, '--from', '0,0', '--to', '2,1', '--smooth', '--world', '--json').json()).toMatchObject({
    status: 'complete',
    cost: 24,
    cells: [
      [0, 0],
      [1, 0],
      [2, 1],
    ],
    points: [
      [0, 0],
      [2, 1],
    ],
    worldPoints: [
      [0.5, 1.5],
      [2.5, 0.5],
    ],
  })
})

test('a route that does not arrive says why and exits 0, and another profile gets through', () => {
  const ends = ['path', map, '--from', '0,0', '--to', '4,0']
  expect(picket(...ends)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^partial.*\n.*needs “climb”/) })
  expect(picket(...ends, '--profile', 'climber', '--algorithm', 'bfs').stdout).toMatch(/^complete.*inexact/)
})

test('the weighted queries cost what their file says, in its order', () => {
  const file = 'tests/fixtures/weighted/weighted-200.txt'
  const rows = readFileSync(`${file}.scen`, 'utf8').trim().split('\n').slice(1)
  const routes: { cost: number }[] = picket('path', file, '--queries', `${file}.scen`, '--json').json()
  expect(routes.map((route) => route.cost / 10)).toEqual(rows.map((row) => Number(row.split('\t')[8])))
})

test.each([
  ['--from and --to', ['--from', '0,0']],
  ['Choose from', ['--from', '0,0', '--to', '1,1', '--profile', 'ghost']],
  ['--weight applies only', ['--from', '0,0', '--to', '1,1', '--algorithm', 'bfs', '--weight', '2']],
  ['bad.scen: Line 2', ['--queries', fileWith('bad.scen', 'version 1\n0 map 5 2 0 0\n')]],
])('wrong usage exits 2 and mentions “%s”', (text, args) => {
  expect(picket('path', map, ...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(text) })
})
