import { analyze } from '@shared/analysis/analyze'
import { hasGlyph, pixelLettering } from '@shared/analysis/overlay/pixel-font'
import { overlayPng } from '@shared/analysis/overlay/png'
import { overlayOf, VIEWS } from '@shared/analysis/overlay/views'
import { translate } from '@shared/text/translate'
import { finish } from '@shared/navigation/slices'
import { rgbOf, type Overlay } from '@shared/analysis/overlay/overlay'
import { Raster } from '@shared/analysis/overlay/raster'
import { FLIP, type TileArt } from '@shared/formats/import/art'
import { plainMap } from '@shared/formats/picture/plain-map'
import type { Backdrop } from '@shared/formats/review/contents'
import type { Level } from '@shared/model/level'
import { STATES } from '@shared/model/trees/states'
import { message } from '@shared/text/message'
import { decode, encode } from 'fast-png'
import { describe, expect, it } from 'vitest'
import { sneakLevel } from '../../support/sneaking'

const watched = sneakLevel(['S.....G'], [{ cell: [3, 0], facing: 0 }])
const analysisOf = (level = watched) => finish(analyze(level, { seconds: 5 }))

const picture = (level: Level, overlay: Overlay, backdrop: Backdrop = { art: null, reference: null }) =>
  decode(overlayPng(level, 'Yard', overlay, plainMap(level, null, overlay, backdrop)))

describe('an overlay as a PNG', () => {
  it('gives a wall an edge', () => {
    const level = sneakLevel(['.#'])
    const { width, data } = picture(level, overlayOf(analysisOf(level), 'sneak'))
    const at = (32 * width + 16 + 32) * 3
    expect([...data.slice(at, at + 3)]).toEqual(rgbOf('#c4cdde'))
  })

  it('leaves unseen ground as it is, lights up what is watched, and puts the legend below', () => {
    const { width, height, data } = picture(
      { ...watched, npcs: new Map(), markers: new Map() },
      overlayOf(analysisOf(), 'coverage'),
    )
    const pixel = (x: number, y: number) => [...data.slice((y * width + x) * 3, (y * width + x + 1) * 3)]
    expect(pixel(32, 32)).toEqual([0x69, 0x70, 0x7c])
    expect(pixel(32 + 4 * 32, 32)).toEqual([221, 215, 92])
    const column = Array.from({ length: height - 48 }, (_, y) => pixel(16 + 719, 48 + y))
    expect(column).toContainEqual([0xf7, 0xee, 0x55])
  })

  it('shows the guards with their cones and routes, the doors and the art', () => {
    const level = sneakLevel(
      ['........', '........', '........'],
      [{ cell: [0, 0], facing: 0, sightRange: 3, sightAngle: 60 }],
      (draft) => {
        draft.put('patrolRoutes', { id: 'r', name: 'r', waypoints: [{ cell: [3, 2] }, { cell: [6, 2] }] })
        draft.put('doors', { id: 'd', name: 'd', cell: [7, 0], open: false })
      },
    )
    const bytes = encode({ width: 2, height: 1, channels: 3, data: Uint8Array.of(255, 0, 0, 0, 255, 0) })
    const tile = { sprite: 0, x: 10, y: 0, width: 2, height: 2, flips: FLIP.horizontal, degrees: 0, opacity: 1 }
    const tiles: TileArt = {
      images: [{ path: '', mime: 'image/png', bytes }],
      sprites: [{ image: 0, x: 0, y: 0, width: 2, height: 1 }],
      layers: [{ kind: 'list', tiles: [tile] }],
    }
    const art = { tiles, placement: { cell: { width: 2, height: 2 }, at: { x: 0, y: 0 } } }
    const { width, data } = picture(
      level,
      { title: message('legend.walk'), cells: null, marks: [], ramp: null, keys: [] },
      { art, reference: null },
    )
    const at = (x: number, y: number) =>
      [0, 1, 2].map((channel) => data[((16 + y * 32) * width + 16 + x * 32) * 3 + channel])
    expect([at(5.25, 0.5), at(5.75, 0.5), at(7.5, 0.5)]).toEqual([
      [0, 255, 0],
      [255, 0, 0],
      [0xe0, 0xa9, 0x5e],
    ])
    expect([at(0.5, 0.5), at(4.5, 2.5)]).toEqual([rgbOf(STATES.patrol.color), rgbOf(STATES.patrol.color)])
    expect(at(2.5, 0.5)).not.toEqual(at(4.25, 0.5))
  })

  it('has a glyph for all that any legend says in English', () => {
    let written = ''
    for (const level of [watched, sneakLevel(['S.G']), sneakLevel(['S..']), sneakLevel(['..G'])]) {
      for (const view of VIEWS) {
        overlayPng(
          level,
          'Yard 2',
          overlayOf(analysisOf(level), view),
          () => new Raster(1, 1),
          (text) => {
            written += translate(text)
            return pixelLettering(translate(text))
          },
        )
      }
    }
    expect(written).toContain('Guard in the way')
    expect([...written].filter((character) => !hasGlyph(character))).toEqual([])
  })
})
