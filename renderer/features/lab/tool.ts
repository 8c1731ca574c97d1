import { centreOf, distance } from '@shared/grid/cell'
import type { Session } from '../../session/session'
import type { Pointer } from '../../session/stores/pointer'
import { byCell } from '../../tools/dragging'
import { oneCell, type Tool } from '../../tools/tool'

function endAt(session: Session, { point }: Pointer): 'from' | 'to' | undefined {
  const { ends } = session.lab.state
  const reach = Math.max(0.7, 12 / session.viewport.scale)
  return (['to', 'from'] as const).find((end) => ends && distance(centreOf(ends[end]), point) <= reach)
}

/** Drags an end of the Route lab's route, or draws a new one from start to goal. */
export const lab: Tool = {
  hover: (session, pointer) => (endAt(session, pointer) ? { cursor: 'move' } : oneCell(pointer)),
  press(session, pointer) {
    const { ends: before } = session.lab.state
    const held = endAt(session, pointer)
    const ends = held && before ? before : { from: pointer.mapCell, to: before?.to ?? pointer.mapCell }
    session.lab.setState({ ends, step: null })
    return {
      move: byCell(pointer.mapCell, (cell) => session.lab.setState({ ends: { ...ends, [held ?? 'to']: cell } })),
      cancel: () => session.lab.setState({ ends: before }),
    }
  },
}
