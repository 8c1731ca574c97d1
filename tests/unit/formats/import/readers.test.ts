import { withRule } from '@shared/formats/import/rules/editing'
import { readTextMap } from '@shared/formats/import/text-map/read'
import { readLevel } from '@shared/model/file/read'
import { decodeText } from '@shared/model/file/decode'
import { writeLevel } from '@shared/model/file/write'
import { InputError } from '@shared/text/input-error'
import fc from 'fast-check'
import { encode } from 'fast-png'
import { readFileSync } from 'node:fs'
import { deflateSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { FIXTURES, fixtureText, imported, sourceOf, tiledMap } from '../../../support/imports'

describe('LDtk', () => {
  const levelNamed = (level?: string) => imported(sourceOf('keep.ldtk', undefined, { level }))

  test('IntGrid values are taken by name, and not all are walls', () => {
    const { level, rows, warnings, leftOut } = levelNamed()
    expect(rows).toEqual([`##${level.terrains.get('water')!.symbol}8`, '....'])
    expect(level.terrains.get('water')).toMatchObject({ blocked: false, color: '#3366cc' })
    expect(warnings).toContain('gone.png cannot be found')
    expect(leftOut).toContain('Keep/Cellar, Town/Hall')
  })

  test('an entity with a point array is an NPC whose route starts where it stands', () => {
    const { level } = levelNamed()
    const [route] = level.patrolRoutes.values()
    expect(route).toMatchObject({ mode: 'loop', waypoints: [{ cell: [0, 1] }, { cell: [3, 1] }] })
    expect([...level.npcs.values()]).toMatchObject([
      { routeId: route.id, properties: [{ name: 'life', type: 'int', value: 3 }] },
    ])
  })

  test('a level is chosen across worlds and files', () => {
    expect(levelNamed('Cellar').rows).toEqual(['...#', '...#'])
    expect(levelNamed('Town/Hall').rows).toEqual(['....', '....'])
    expect(() => levelNamed('Hall')).toThrow('Choose from: Keep/Hall, Town/Hall.')
  })

  test('the sparse IntGrid of old versions counts its values from 0', () => {
    const project = JSON.parse(fixtureText('keep.ldtk'))
    Object.assign(project.worlds[0].levels[0].layerInstances[1], {
      intGridCsv: undefined,
      intGrid: [{ coordId: 5, v: 0 }],
    })
    expect(imported(sourceOf('old.json', JSON.stringify(project))).rows).toEqual(['....', '.#..'])
  })
})

describe('PNG', () => {
  const ramp = encode({ width: 4, height: 1, channels: 1, data: Uint8Array.of(0, 100, 160, 255) })

  test('brightness makes walls by a threshold, or a cost layer', () => {
    const source = sourceOf('a.png', ramp)
    const using = (rule: object) => imported(source, (options) => withRule(options, source.layers, rule))
    expect(using({}).rows).toEqual(['##..'])
    expect(using({ threshold: 200, invert: true }).rows).toEqual(['...#'])
    expect(using({ use: 'terrain', values: { '#646464': 'mud', '#a0a0a0': '7' } }).rows).toEqual(['#37.'])
    expect([...using({ use: 'cost', costLayer: 'danger' }).level.grids.get('danger')!]).toEqual([0, 100, 160, 255])
  })

  test('one-bit, sixteen-bit and transparent pixels read as they look', () => {
    const rowsFrom = (image: Parameters<typeof encode>[0]) => imported(sourceOf('a.png', encode(image))).rows
    expect(rowsFrom({ width: 3, height: 2, channels: 1, depth: 1, data: Uint8Array.of(0xa0, 0x40) })).toEqual([
      '.#.',
      '#.#',
    ])
    expect(rowsFrom({ width: 2, height: 1, channels: 1, depth: 16, data: Uint16Array.of(300, 60000) })).toEqual(['#.'])
    expect(rowsFrom({ width: 2, height: 1, channels: 4, data: Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 255) })).toEqual([
      '.#',
    ])
  })

  test('several pixels can make one cell', () => {
    expect(imported(sourceOf('yard.png', undefined, { pixelsPerCell: 16 })).rows).toEqual(['.#', '.#'])
  })

  test('a header that lies about the size is refused either way', () => {
    const resized = (side: number) => {
      const bytes = Buffer.from(FIXTURES.get('yard.png')!)
      for (const at of [16, 20]) bytes.writeUInt32BE(side, at)
      return () => sourceOf('a.png', bytes)
    }
    expect(resized(100_000)).toThrow('2048 cells a side')
    expect(resized(2000)).toThrow('fewer pixels')
    expect(resized(2)).toThrow('holds more than')
  })
})

describe('grids of text', () => {
  const csv = (text: string) => imported(sourceOf('A.CSV', text))

  test('a mask has its walls at 1, a cost grid at 0, and either below 0', () => {
    expect(csv('0,1\n1,0').rows).toEqual(['.#', '#.'])
    expect(csv('0,1\n5,2').rows).toEqual(['#.', '52'])
    expect(csv('-1,0\n5,1').rows).toEqual(['#.', '5.'])
  })

  test.each([
    '0;1\n5;2',
    'sep=;\nLevel 1;;\n;;\n0;1,0;\n5;2;\n;;',
    '"0","1"\n"5","2"',
    '0\t1\n5\t2',
    '0 1\n5 2',
    ',0,1\n,5,2',
  ])('%j reads as the clean grid', (text) => expect(csv(text).rows).toEqual(['#.', '52']))

  test('a title is reported, and a faulty row is named', () => {
    expect(csv('地图\n0,1').leftOut).toContain('Line 1, above the grid: 地图')
    expect(() => csv('0,1,1\n\n0,x,1')).toThrow('Line 3, column 2: “x”')
    expect(() => csv('O,1,1\n0,1,1')).toThrow('Line 1, column 1: “O”')
    expect(() => csv('0,1,1\n0,1')).toThrow('Line 2 has 2 cells')
    expect(() => readTextMap('..\n.x')).toThrow('Line 2, column 2: “x”')
    expect(() => readTextMap('\n..\n.')).toThrow('Line 3 has 1 cell,')
  })

  test('a Moving AI map must be as large as it says', () => {
    expect(imported(sourceOf('arena.map')).rows).toEqual(['..##', '.=.#'])
    expect(() => sourceOf('a.map', fixtureText('arena.map').replace('height 2', 'height 3'))).toThrow('says 4×3')
    expect(() => sourceOf('a.map', fixtureText('arena.map').replace('height 2', 'height 99999'))).toThrow('1 to 2048')
  })
})

const TEXTS = ['yard.tmx', 'small.tmj', 'keep.ldtk', 'grid.csv', 'room.txt', 'arena.map']

test.each(TEXTS)('%s reads the same however it was saved', (name) => {
  const text = fixtureText(name)
  const utf16 = () => Buffer.from(`\uFEFF${text}`, 'utf16le')
  const clean = writeLevel(imported(sourceOf(name)).level)
  for (const content of [`\uFEFF${text}`, text.replaceAll('\n', '\r\n'), `\n${text}\n \n`, utf16(), utf16().swap16()]) {
    expect(
      writeLevel(
        imported(
          sourceOf(
            name.replace(/\.\w+$/, (end) => end.toUpperCase()),
            content,
          ),
        ).level,
      ),
    ).toBe(clean)
  }
})

describe('a mutated file gives a level that opens again, or a clear error', () => {
  const SCRAPS = [
    '',
    '0',
    '-1',
    '99999999999',
    '1e308',
    '0.5',
    'null',
    '[]',
    '{}',
    '""',
    '"',
    '<',
    ',',
    '\n',
    '\0',
    'é',
  ]
  const mutations = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom(...SCRAPS), fc.nat(255)), {
    minLength: 1,
    maxLength: 3,
  })

  function survives(valid: Uint8Array, read: (bytes: Buffer) => Parameters<typeof writeLevel>[0]) {
    const property = fc.property(mutations, (changes) => {
      let text = Buffer.from(valid).toString('latin1')
      for (const [place, kind, scrap, byte] of changes) {
        const values = [...text.matchAll(/-?[\d.]+|"[^"]*"/g)]
        const value = values[place % values.length]
        const [at, length] =
          kind < 2 && value ? [value.index, value[0].length] : [place % (text.length + 1), kind === 2 ? 1 : byte]
        text = text.slice(0, at) + (kind === 2 ? String.fromCharCode(byte) : scrap) + text.slice(at + length)
      }
      let level
      try {
        level = read(Buffer.from(text, 'latin1'))
      } catch (error) {
        if (error instanceof InputError) return
        throw error
      }
      expect(readLevel(writeLevel(level)).warnings).toEqual([])
    })
    fc.assert(property, { seed: 7, numRuns: Number(process.env.MUTATIONS ?? 200) })
  }

  test.each([...TEXTS, 'yard.png'])('%s', (name) =>
    survives(FIXTURES.get(name)!, (bytes) => imported(sourceOf(name, bytes)).level),
  )

  test.each([
    ['zlib', deflateSync(Buffer.from(Uint32Array.of(2, 1, 3, 1, 4, 2).buffer)), 2],
    ['zstd', Buffer.from('KLUv/QRojQAAggECgzERz3dcxxMBAFSXmmPeWbF5', 'base64'), 20],
  ])('%s data', (compression, data, height) =>
    survives(data, (bytes) => {
      const layer = { encoding: 'base64', compression, data: bytes.toString('base64'), height }
      return imported(sourceOf('a.tmj', tiledMap(layer, { height }))).level
    }),
  )

  test('a level file', () =>
    survives(
      readFileSync('tests/fixtures/levels/version-1.picket.json'),
      (bytes) => readLevel(decodeText(bytes)).level,
    ))
})
