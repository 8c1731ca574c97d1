import { edit } from '@shared/edit/draft'
import { directionOf } from '@shared/grid/angles'
import { centreOf } from '@shared/grid/cell'
import { writeLevel } from '@shared/model/file/write'
import { markerOf } from '@shared/model/level'
import { allObjects, cellsOf } from '@shared/model/placement'
import { Navigator } from '@shared/navigation/navigator'
import { canWalkTo, protects } from '@shared/perception/cover'
import { SightGrid } from '@shared/perception/sight-grid'
import { Playback } from '@shared/simulation/playback/playback'
import { judgeScenario } from '@shared/simulation/scenario/runner'
import { finish } from '@shared/navigation/slices'
import { parseXml } from '@rgrove/parse-xml'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { EXAMPLES } from '../../scripts/examples'
import { fill } from '../../scripts/examples/drawing'
import { picket, scratchFolder } from '../support/cli'

const fileOf = (name: string) => `examples/${name}.picket.json`
const COURTYARD = fileOf('courtyard')

describe('the examples', () => {
  it.each(Object.entries(EXAMPLES))('%s is what its script writes, and all in it can be reached', (name, make) => {
    const level = make()
    expect(readFileSync(fileOf(name), 'utf8') === writeLevel(level), 'run scripts/examples/write.ts').toBe(true)
    const navigator = new Navigator(level)
    navigator.setConditions({ ...navigator.conditions, closedDoors: new Set() })
    const start = markerOf(level, 'player')!.cell
    expect(
      allObjects(level)
        .flatMap(cellsOf)
        .filter((cell) => !canWalkTo(navigator.router(), start, cell)),
    ).toEqual([])
    for (const cover of level.coverPoints.values()) {
      const [centre, ahead] = [centreOf(cover.cell), directionOf(cover.facing)]
      const threat = { x: centre.x + 3 * ahead.x, y: centre.y + 3 * ahead.y }
      expect(protects(new SightGrid(level), cover, threat), cover.name).toBe(true)
    }
  })

  it('has a way through the courtyard that is unseen only with its waits', () => {
    const level = EXAMPLES.courtyard()
    const sneak = level.scenarios.get('sneak')!
    const hasty = { ...sneak, playerPath: sneak.playerPath.map((step) => ({ ...step, wait: 0, until: 0 })) }
    expect([sneak, hasty].map((scenario) => finish(judgeScenario(level, scenario)).passed)).toEqual([true, false])
  })
})

describe('picket simulate', () => {
  it('gives the trace that playback gives', () => {
    const level = EXAMPLES.courtyard()
    const playback = new Playback(level, level.scenarios.get('retreat'))
    playback.advance(160)
    const { ticks, hash, events } = picket('simulate', COURTYARD, '--scenario', 'retreat', '--json').json()
    expect([ticks, hash]).toEqual([160, playback.hash])
    expect(events).toContainEqual({
      tick: 0,
      npc: 'Captain',
      state: 'retreat',
      reason: expect.stringContaining('22 %'),
    })
  })

  it('names the scenarios when asked for one that is not there', () => {
    const { status, stderr } = picket('simulate', COURTYARD, '--scenario', 'nap')
    expect([status, stderr]).toEqual([2, expect.stringContaining('chase, patrol, retreat')])
  })
})

describe('picket test', () => {
  it('passes on every example', () => {
    const { status, json } = picket('test', ...Object.keys(EXAMPLES).map(fileOf), '--json')
    expect([status, json().failed]).toEqual([0, 0])
    expect(json().passed).toBeGreaterThan(20)
  })

  it('fails, with a JUnit report, when a wall is moved', () => {
    const [file, report] = ['a & b.picket.json', 'report.xml'].map((name) => join(scratchFolder(), name))
    const { level } = edit(EXAMPLES.courtyard(), (draft) => {
      fill(draft, '.', [23, 16, 25, 17])
      fill(draft, '#', [20, 15, 23, 16])
    })
    writeFileSync(file, writeLevel(level))
    const { status, stdout } = picket('test', file, '--junit', report)
    expect(status).toBe(1)
    expect(stdout).toMatch(/FAIL .*chase: Expected Captain to enter Chase by 4 s/)
    expect(Number(parseXml(readFileSync(report, 'utf8')).root?.attributes.failures)).toBe(stdout.match(/FAIL/g)?.length)
  })

  it('never writes its report over a level', () => {
    const file = join(scratchFolder(), 'level.picket.json')
    writeFileSync(file, 'kept')
    expect(picket('test', '--junit', file, COURTYARD).status).toBe(2)
    expect(readFileSync(file, 'utf8')).toBe('kept')
  })
})
