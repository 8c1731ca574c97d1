import { toTicks } from '../../behavior/ticks'
import { centreOf } from '../../grid/cell'
import { message, type Message } from '../../text/message'
import { isMeasured, WATCHER, type Coverage } from '../coverage'
import type { Analysis } from '../results'
import type { Sneak } from '../sneak/result'
import { sneakHeadline } from '../sneak/wording'
import { CLEAR, colorAlong, rgbOf, type LegendKey, type Overlay, type OverlayMark, type Rgb } from './overlay'

export const VIEWS = ['coverage', 'gap', 'blind', 'single', 'sneak', 'cover'] as const
export type View = (typeof VIEWS)[number]

// Both ramps grow steadily lighter, so they read without telling hues apart.
const HEAT = ['#3b2a8c', '#8f2fa0', '#d6527a', '#f79044', '#f7ee55'].map(rgbOf)
const CALM = ['#46206b', '#3a5a9b', '#22949a', '#66cb6a', '#e9f2a0'].map(rgbOf)
const OPACITY = 0.82
/** Terrain can be of any colour, so what is not picked out steps back. */
const DIMMED = { color: rgbOf('#14171d'), opacity: 0.55 }
const COLORS = {
  blind: rgbOf('#4fd8ff'),
  single: rgbOf('#ffb02e'),
  several: rgbOf('#6a5acd'),
  // The player's own colour: a white line is lost among the edges of walls.
  route: rgbOf('#f58fd0'),
  crouch: rgbOf('#4fd8ff'),
  link: rgbOf('#b79cff'),
  wait: rgbOf('#f7ee55'),
  danger: rgbOf('#ff5470'),
  start: rgbOf('#f58fd0'),
  taken: rgbOf('#1fd1a0'),
  untaken: rgbOf('#ffb02e'),
  suggested: rgbOf('#ffffff'),
}

const percent = (share: number): Message => message('analysis.percent', { percent: Math.round(share * 100) })
const inSeconds = (seconds: number): Message =>
  message('analysis.seconds', { seconds: Math.round(seconds * 100) / 100 })
const BARE = { cells: null, marks: [], ramp: null, keys: [] } satisfies Omit<Overlay, 'title'>

/** Small values are the common ones, so the scale is the square root. `shareOf` gives null for a cell left bare. */
function heatMap(
  { watcher }: Coverage,
  colors: Rgb[],
  shareOf: (cell: number) => number | null,
  label: (share: number) => Message,
): Pick<Overlay, 'cells' | 'ramp'> {
  const values = new Uint8Array(watcher.length).map((_, cell) => {
    const share = isMeasured(watcher[cell]) ? shareOf(cell) : null
    return share === null ? 0 : 1 + Math.round(Math.sqrt(share) * 254)
  })
  const tints = Array.from({ length: 255 }, (_, step) => ({ color: colorAlong(colors, step / 254), opacity: OPACITY }))
  const labels = [0, 0.05, 0.25, 0.5, 1].map((share) => ({ at: Math.sqrt(share), label: label(share) }))
  return { cells: { values, tints: [CLEAR, ...tints] }, ramp: { colors, labels } }
}

/** `keyOf` gives the index of a cell's key, or -1. */
function picking(
  { watcher }: Coverage,
  keys: LegendKey[],
  keyOf: (who: number) => number,
): Pick<Overlay, 'cells' | 'keys'> {
  const values = new Uint8Array(watcher.length).map((_, cell) => keyOf(watcher[cell]) + 1)
  return { cells: { values, tints: [DIMMED, ...keys.map(({ color }) => ({ color, opacity: OPACITY }))] }, keys }
}

function sneakOverlay(sneak: Sneak): Overlay {
  const { cells, moves, waits, tightest, blockers, found, deeds, legs, obstacles } = sneak
  const marks: OverlayMark[] = []
  const keys = new Map<string, LegendKey>()
  const add = (mark: OverlayMark, label: Message): void => {
    const shape = mark.type === 'line' && mark.isDashed ? 'dashes' : mark.type
    marks.push(mark)
    keys.set(label.key, { shape, color: mark.color, label })
  }
  for (let first = 1, last = 1; first < cells.length; first = ++last) {
    const kind = moves[first]
    while (moves[last + 1] === kind) last++
    const points = cells.slice(first - 1, last + 1).map(centreOf)
    const color = kind === 'walk' ? COLORS.route : COLORS[kind]
    add({ type: 'line', points, color, isDashed: kind !== 'walk' }, message(`legend.${kind}`))
  }
  if (cells.length > 0) {
    add({ type: 'dot', at: centreOf(cells[0]), color: COLORS.start }, message('legend.start'))
    const end = { at: centreOf(cells[cells.length - 1]), label: inSeconds(sneak.seconds) }
    if (found) add({ type: 'ring', ...end, color: COLORS.taken }, message('legend.arrival'))
    else add({ type: 'ring', ...end, color: COLORS.untaken }, message('legend.furthest'))
  }
  for (const { cell, seconds } of waits) {
    add({ type: 'dot', at: centreOf(cell), color: COLORS.wait, label: inSeconds(seconds) }, message('legend.wait'))
  }
  for (const { type, cell, seconds } of deeds)
    if (type === 'hide')
      add({ type: 'ring', at: centreOf(cell), color: COLORS.wait, label: inSeconds(seconds) }, message('legend.hide'))
  legs.forEach(({ cell }, index) => {
    if (!cell || (found && index === legs.length - 1)) return
    const label = message('legend.number', { number: index + 1 })
    add({ type: 'dot', at: centreOf(cell), color: COLORS.taken, label }, message('legend.objective'))
  })
  for (const { cell } of obstacles)
    add({ type: 'ring', at: centreOf(cell), color: COLORS.danger }, message('legend.obstacle'))
  if (tightest) add({ type: 'ring', at: tightest.place, color: COLORS.danger }, message('legend.tightest'))
  for (const { place } of blockers) add({ type: 'dot', at: place, color: COLORS.danger }, message('legend.blocker'))
  return { ...BARE, title: sneakHeadline(sneak), marks, keys: [...keys.values()] }
}

function coverOverlay({ cover: { points, suggestions }, coverage }: Analysis, area?: Uint32Array): Overlay {
  const values = new Uint8Array(coverage.watcher.length)
  for (const cells of area ? [area] : points.map((point) => point.area)) for (const cell of cells) values[cell] = 1
  const marks: OverlayMark[] = [
    ...suggestions.map(({ cell, facing }) => ({
      type: 'ring' as const,
      at: centreOf(cell),
      facing,
      color: COLORS.suggested,
    })),
    ...points.map(({ cell, facing, takings }) => ({
      type: takings.length > 0 ? ('dot' as const) : ('ring' as const),
      at: centreOf(cell),
      facing,
      color: takings.length > 0 ? COLORS.taken : COLORS.untaken,
    })),
  ]
  return {
    title: message('overlay.title.cover'),
    cells: { values, tints: [CLEAR, { color: COLORS.taken, opacity: area ? 0.5 : 0.25 }] },
    marks,
    ramp: null,
    keys: [
      { shape: 'area', color: COLORS.taken, label: message('legend.protected') },
      { shape: 'dot', color: COLORS.taken, label: message('legend.taken') },
      { shape: 'ring', color: COLORS.untaken, label: message('legend.untaken') },
      { shape: 'ring', color: COLORS.suggested, label: message('legend.suggested') },
    ],
  }
}

/** With `area`, the cover view shows that one in place of those of all the points. */
export function overlayOf(analysis: Analysis, view: View, area?: Uint32Array): Overlay {
  if (view === 'sneak') return sneakOverlay(analysis.sneak)
  if (view === 'cover') return coverOverlay(analysis, area)
  const { coverage } = analysis
  const { seconds, share, longestGap } = coverage
  const base = { ...BARE, title: message(`overlay.title.${view}`, { seconds }) }
  switch (view) {
    case 'coverage':
      return { ...base, ...heatMap(coverage, HEAT, (cell) => share[cell] || null, percent) }
    case 'gap': {
      const gapOf = (cell: number): number => longestGap[cell] / toTicks(seconds)
      return { ...base, ...heatMap(coverage, CALM, gapOf, (part) => inSeconds(part * seconds)) }
    }
    case 'blind': {
      const keys: LegendKey[] = [{ shape: 'area', color: COLORS.blind, label: message('legend.blind') }]
      return { ...base, ...picking(coverage, keys, (who) => (who === WATCHER.nobody ? 0 : -1)) }
    }
    case 'single': {
      const keys: LegendKey[] = [
        { shape: 'area', color: COLORS.single, label: message('legend.single') },
        { shape: 'area', color: COLORS.several, label: message('legend.several') },
      ]
      return { ...base, ...picking(coverage, keys, (who) => (who >= 0 ? 0 : who === WATCHER.several ? 1 : -1)) }
    }
  }
}
