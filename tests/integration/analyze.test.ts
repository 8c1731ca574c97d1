import { decode } from 'fast-png'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { picket, scratchFolder } from '../support/cli'

const COURTYARD = 'examples/courtyard.picket.json'

describe('picket analyze', () => {
  it('gives coverage, the sneak route and cover, and saves an overlay', () => {
    const png = join(scratchFolder(), 'route.png')
    const result = picket('analyze', COURTYARD, '--json', '--png', png, '--overlay', 'sneak')
    const { coverage, sneak, cover } = result.json()
    expect(result.status).toBe(0)
    expect(coverage.share).toHaveLength(48 * 32)
    expect(coverage.share[0]).toBeNull()
    expect(coverage.share.filter((share: number) => share === 0)).toHaveLength(coverage.blindCells)
    expect([sneak.found, sneak.cells[0], sneak.cells.at(-1)]).toEqual([true, [2, 29], [44, 2]])
    expect(cover.points.filter(({ takings }: { takings: unknown[] }) => takings.length > 0)).not.toEqual([])
    expect(decode(readFileSync(png)).width).toBeGreaterThan(1000)
  })

  it('says that there is no route in too short a time, and still ends well', () => {
    const { status, stdout } = picket('analyze', COURTYARD, '--seconds', '5')
    expect([status, stdout]).toEqual([0, expect.stringContaining('No unseen route within 5 s.')])
    const { sneak } = picket('analyze', COURTYARD, '--seconds', '5', '--json').json()
    expect(sneak).toMatchObject({ found: false, seconds: null, cells: [], failure: 'tooFar' })
    expect(sneak.furthest.cells.length).toBeGreaterThan(5)
  })

  it('takes a bare text map', () => {
    const file = join(scratchFolder(), 'room.txt')
    writeFileSync(file, '...\n.#.\n')
    expect(picket('analyze', file, '--json').json()).toMatchObject({
      coverage: { blindCells: 5 },
      sneak: { failure: 'noStart' },
    })
  })

  it('refuses wrong usage, and never writes the image over a level', () => {
    const file = join(scratchFolder(), 'a.picket.json')
    copyFileSync(COURTYARD, file)
    for (const [args, cause] of [
      [['--png', file], 'would replace a level'],
      [['--scenario', 'nope'], 'nope'],
      [['--seconds', '0'], 'from 0.05'],
      [['--overlay', 'gap'], 'Add --png'],
    ] as const) {
      expect(picket('analyze', file, ...args)).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining(cause),
      })
    }
    expect(readFileSync(file)).toEqual(readFileSync(COURTYARD))
  })
})
