import { centreOf, clamp, distance, rectBetween, type Point } from '@shared/grid/cell'
import { STATES } from '@shared/model/trees/states'
import type { HearingReport, SightReport } from '@shared/simulation/explain/types'
import { INK } from '../../canvas/colors'
import type { Painter } from '../../canvas/painter'
import { pointAlong } from '../../canvas/painters/paths'
import type { Pen } from '../../canvas/pen'
import { say, t } from '../../session/language'
import { shownWhy } from './actions'

const SOUND = STATES.investigate.color

const colorOf = ({ sees, because }: SightReport): string =>
  sees ? STATES.chase.color : because === 'suspicion' ? SOUND : INK.light

/** A full line as far as the look gets, and a dotted one for the rest of the way. */
function drawSight(pen: Pen, npc: Point, sight: SightReport): void {
  const { target, endsAt, blocker } = sight
  if (!target) return
  // The lines stop short of the bodies at their ends.
  const [gap, clear] = [distance(npc, target), pen.sized(0.55, 9) / pen.scale]
  const at = (cells: number): Point => pointAlong([npc, target], clamp(cells, clear, gap - clear) / gap)
  const reach = endsAt ? distance(npc, endsAt) : gap
  if (gap > 2 * clear) {
    pen.line([at(reach), at(gap)], { color: INK.fault, width: 2, dash: [4, 4] })
    pen.line([at(0), at(reach)], { color: colorOf(sight), width: 1.75, cased: true })
  }
  if (!endsAt) return
  if (blocker) pen.rect(rectBetween(blocker, blocker)).stroke({ color: INK.fault, width: 2, cased: true })
  if (reach > clear && reach < gap) pen.circle(endsAt, 3.5).solid(INK.fault)
}

function drawSound(pen: Pen, { way, walls, hears }: HearingReport): void {
  pen.context.globalAlpha = hears ? 1 : 0.75
  pen.line(way.map(centreOf), { color: SOUND, width: 1.75, dash: [2, 4] })
  for (const wall of walls) pen.circle(centreOf(wall), pen.sized(0.22, 3)).stroke({ color: SOUND, width: 1.5 })
  pen.context.globalAlpha = 1
}

/** While the inspector says why: what stops the selected NPC's look, the way that sound takes, and the places it knows. */
export const paintWhy: Painter = (session, pen) => {
  const why = shownWhy(session)
  const npc = session.live.state.frame?.npcs.find(({ id }) => id === why?.npcId)
  if (!why || !npc) return
  const { sight, hearing, pointed, facts } = why
  const sound = pointed?.hearing ?? why.noise ?? hearing
  if (sound) drawSound(pen, sound)
  drawSight(pen, npc, sight)
  if (pointed) {
    drawSight(pen, npc, pointed.sight)
    pen.rect(rectBetween(pointed.cell, pointed.cell)).stroke({ color: INK.light, width: 1.25, cased: true })
    const lines = [
      t(`verdict.sight.${pointed.sight.because}`),
      t(pointed.hearing.hears ? 'verdict.hears' : 'verdict.deaf'),
    ]
    pen.label(centreOf(pointed.cell), lines, {
      color: colorOf(pointed.sight),
      offset: -pen.scale / 2 - 12,
      insists: true,
    })
  }
  if (sight.target)
    pen.label(sight.target, t(`verdict.sight.${sight.because}`), { color: colorOf(sight), offset: 22, insists: true })
  for (const { label, place } of facts) {
    if (!place || (!sight.endsAt && place.x === sight.target?.x && place.y === sight.target.y)) continue
    pen.circle(place, pen.sized(0.5, 8)).stroke({ color: INK.actedOn, width: 1.75, dash: [4, 3], cased: true })
    pen.label(place, say(label), { color: INK.actedOn, offset: -pen.sized(0.5, 8) - 10, insists: true })
  }
}
