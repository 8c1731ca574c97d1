import { cssOf, type Overlay, type OverlayMark } from '@shared/analysis/overlay/overlay'
import { directionOf } from '@shared/grid/angles'
import { centreOf } from '@shared/grid/cell'
import { wholeMap } from '@shared/grid/mask'
import { analysisOverlay, analysisStore } from './state'
import { say } from '../../session/stores/app'
import { currentLevel } from '../../session/stores/document'
import { liveStore } from '../../session/stores/live'
import { pixelOf, tinter } from '../../canvas/cell-image'
import { INK } from '../../canvas/colors'
import type { Painter, Pen } from '../../canvas/pen'

const STALE_OPACITY = 0.45
const images = new WeakMap<Overlay, OffscreenCanvas>()

/** The overlays for cost and reach take the place of this one. */
function paintOverlay({ context }: Pen, paint: (overlay: Overlay) => void): void {
  const overlay = liveStore.getState().overlay === 'none' && analysisOverlay()
  if (!overlay) return
  context.save()
  if (analysisStore.getState().isStale) context.globalAlpha = STALE_OPACITY
  paint(overlay)
  context.restore()
}

export const paintAnalysisMap: Painter = (pen) =>
  paintOverlay(pen, (overlay) => {
    if (!overlay.cells) return
    const { values, tints } = overlay.cells
    const pixelFor = (value: number): number =>
      value < tints.length ? pixelOf(tints[value].color, tints[value].opacity) : 0
    const image = images.get(overlay) ?? tinter(pixelFor)(currentLevel(), values)
    images.set(overlay, image)
    pen.cells(image, wholeMap(currentLevel()))
  })

function paintMark(pen: Pen, mark: OverlayMark): void {
  const color = cssOf(mark.color)
  if (mark.type === 'line')
    return pen.line(mark.points, { color, width: 2.5, dash: mark.isDashed ? [4, 4] : [], cased: true })
  const { at, facing, label, type } = mark
  if (!pen.shows(at)) return
  const radius =
    facing === undefined ? pen.sized(type === 'dot' ? 0.3 : 0.45, type === 'dot' ? 4 : 6) : pen.sized(0.27, 2.5)
  if (facing !== undefined) {
    const [{ x, y }, cells] = [directionOf(facing), radius / pen.scale]
    const ends = [cells, cells * 2].map((reach) => ({ x: at.x + x * reach, y: at.y + y * reach }))
    pen.line(ends, { color, width: 1.5, cased: true })
  }
  if (type === 'dot') pen.circle(at, radius).solid(color)
  else pen.circle(at, radius).stroke({ color, width: facing === undefined ? 2 : 1.25, cased: true })
  if (label) pen.label(at, say(label), { color, offset: radius + 11, insists: type === 'ring' })
}

export const paintAnalysisMarks: Painter = (pen) =>
  paintOverlay(pen, ({ marks }) => {
    for (const mark of marks) paintMark(pen, mark)
    const { focus, section } = analysisStore.getState()
    if (!focus || section !== 'cover') return
    pen.circle(centreOf(focus.cell), pen.sized(0.75, 9)).stroke({ color: INK.selection, width: 2, cased: true })
  })
