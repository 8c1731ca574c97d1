import { rectBetween } from '@shared/grid/cell'
import { floorTerrain } from '@shared/model/level'
import { INK } from '../../canvas/colors'
import type { Painter } from '../../canvas/painter'

/** The walls that have been destroyed by the tick that is shown. */
export const paintRubble: Painter = ({ level, live }, pen) => {
  const played = live.state.playback ? live.state.frame : null
  for (const cell of played?.destroyed ?? []) {
    pen.rect(rectBetween(cell, cell)).fill(floorTerrain(level).color)
    for (const [dx, dy] of [
      [0.25, 0.3],
      [0.7, 0.45],
      [0.4, 0.75],
    ])
      pen.circle({ x: cell[0] + dx, y: cell[1] + dy }, pen.scale * 0.08).fill(INK.casing)
  }
}
