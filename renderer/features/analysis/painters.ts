import { cssOf, type Overlay, type OverlayMark } from '@shared/analysis/overlay/overlay'
import { directionOf } from '@shared/grid/angles'
import { centreOf } from '@shared/grid/cell'
import { wholeMap } from '@shared/grid/mask'
import { pixelOf, tinter } from '../../canvas/cell-image'
import { INK } from '../../canvas/colors'
import type { Painter } from '../../canvas/painter'
import type { Pen } from '../../canvas/pen'
import { say } from '../../session/language'
import type { Session } from '../../session/session'

const STALE_OPACITY = 0.45
const images = new WeakMap<Overlay, OffscreenCanvas>()

/** The overlays for cost and reach take the place of this one. */
function paintOverlay(session: Session, { context }: Pen, paint: (overlay: Overlay) => void): void {
  const overlay = session.live.state.overlay === 'none' && session.analysis.overlay()
  if (!overlay) return
  context.save()
  if (session.analysis.state.isStale) context.globalAlpha = STALE_OPACITY
  paint(overlay)
  context.restore()
}

export const paintAnalysisMap: Painter = (session, pen) =>
  paintOverlay(session, pen, (overlay) => {
    if (!overlay.cells) return
    const { values, tints } = overlay.cells
    const pixelFor = (value: number): number =>
      value < tints.length ? pixelOf(tints[value].color, tints[value].opacity) : 0
    const image = images.get(overlay) ?? tinter(pixelFor)(session.level, values)
    images.set(overlay, image)
    pen.cells(image, wholeMap(session.level))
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

export const paintAnalysisMarks: Painter = (session, pen) =>
  paintOverlay(session, pen, ({ marks }) => {
    for (const mark of marks) paintMark(pen, mark)
    const { focus, section } = session.analysis.state
    if (!focus || section !== 'cover') return
    pen.circle(centreOf(focus.cell), pen.sized(0.75, 9)).stroke({ color: INK.selection, width: 2, cased: true })
  })
