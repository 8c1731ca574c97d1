import { analyze } from '@shared/analysis/analyze'
import { hasGlyph, pixelLettering } from '@shared/analysis/overlay/pixel-font'
import { overlayPng } from '@shared/analysis/overlay/png'
import { overlayOf, VIEWS } from '@shared/analysis/overlay/views'
import { translate } from '@shared/text/translate'
import { finish } from '@shared/navigation/slices'
import { decode } from 'fast-png'
import { describe, expect, it } from 'vitest'
import { sneakLevel } from '../../support/sneaking'

const watched = sneakLevel(['S.....G'], [{ cell: [3, 0], facing: 0 }])
const analysisOf = (level = watched) => finish(analyze(level, { seconds: 5 }))

describe('an overlay as a PNG', () => {
  it('leaves unseen ground as it is, lights up what is watched, and puts the legend below', () => {
    const { width, height, data } = decode(overlayPng(watched, overlayOf(analysisOf(), 'coverage')))
    const pixel = (x: number, y: number) => [...data.slice((y * width + x) * 3, (y * width + x + 1) * 3)]
    expect(pixel(32, 32)).toEqual([0x69, 0x70, 0x7c])
    expect(pixel(32 + 4 * 32, 32)).toEqual([221, 215, 92])
    const column = Array.from({ length: height - 48 }, (_, y) => pixel(16 + 719, 48 + y))
    expect(column).toContainEqual([0xf7, 0xee, 0x55])
  })

  it('has a glyph for all that any legend says in English', () => {
    let written = ''
    for (const level of [watched, sneakLevel(['S.G']), sneakLevel(['S..']), sneakLevel(['..G'])]) {
      for (const view of VIEWS) {
        overlayPng(level, overlayOf(analysisOf(level), view), (text) => {
          written += translate(text)
          return pixelLettering(translate(text))
        })
      }
    }
    expect(written).toContain('Guard in the way')
    expect([...written].filter((character) => !hasGlyph(character))).toEqual([])
  })
})
