import { cellIndex } from '@shared/grid/cell'
import { lamplightOf } from '@shared/model/lamplight'
import type { Lamp } from '@shared/model/schema'
import { AS_PLACED, conditionsOf } from '@shared/navigation/conditions'
import type { Session } from '../session/session'

export const isLampOn = ({ live }: Session, { id, enabled }: Lamp): boolean =>
  live.state.frame ? !live.state.frame.darkLamps.includes(id) : enabled

/** By cell index. It is worked out here and not in the worker, so that the light follows a lamp as it is dragged. */
export function shownLamplight(session: Session): ReadonlyMap<number, number> {
  const [{ level }, { frame }] = [session, session.live.state]
  const lit = [...level.lamps.values()].filter((lamp) => isLampOn(session, lamp))
  if (lit.length === 0 || !session.layers.isShown('lamps')) return new Map()
  const isDoorOpen: typeof AS_PLACED.isDoorOpen = ({ id, open }) => (frame ? !frame.closedDoors.includes(id) : open)
  const destroyed = new Set(frame?.destroyed.map((cell) => cellIndex(level, cell)))
  return lamplightOf(level, lit, conditionsOf(level, { ...AS_PLACED, isDoorOpen, isLampOn: () => false }, destroyed))
}
