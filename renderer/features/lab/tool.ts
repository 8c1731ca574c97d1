import { centreOf, distance } from '@shared/grid/cell'
import { labStore } from './state'
import { viewport } from '../../session/stores/viewport'
import { byCell } from '../../tools/dragging'
import { oneCell } from '../../tools/shapes'
import type { Pointer, Tool } from '../../tools/tool'

function endAt({ point }: Pointer): 'from' | 'to' | undefined {
  const { ends } = labStore.getState()
  const reach = Math.max(0.7, 12 / viewport().scale)
  return (['to', 'from'] as const).find((end) => ends && distance(centreOf(ends[end]), point) <= reach)
}

/** Drags an end of the Route lab's route, or draws a new one from start to goal. */
export const lab: Tool = {
  hover: (pointer) => (endAt(pointer) ? { cursor: 'move' } : oneCell(pointer)),
  press(pointer) {
    const { ends: before } = labStore.getState()
    const held = endAt(pointer)
    const ends = held && before ? before : { from: pointer.mapCell, to: before?.to ?? pointer.mapCell }
    labStore.setState({ ends, step: null })
    return {
      move: byCell(pointer.mapCell, (cell) => labStore.setState({ ends: { ...ends, [held ?? 'to']: cell } })),
      cancel: () => labStore.setState({ ends: before }),
    }
  },
}
