import { OBJECT_TOOLS, type ObjectToolName } from '../objects'
import type { Hit } from '../objects/parts/hits'
import type { Session } from '../session/session'
import type { Pointer } from '../session/stores/pointer'
import { dragHandle, grab } from './dragging'
import { handleAt, hitsAt } from './picking'
import { oneCell, type Tool } from './tool'
import { footingAt } from './footing'

function toolFor({ table, place, picksUp, walker }: (typeof OBJECT_TOOLS)[number]): Tool {
  const ownHit = (session: Session, { point }: Pointer): Hit | undefined =>
    hitsAt(session, point).find((hit) => hit.table === table && (picksUp?.(session, hit) ?? true))
  return {
    hover(session, pointer) {
      if (handleAt(session, pointer.point)) return { cursor: 'grab' }
      if (ownHit(session, pointer)) return { cursor: 'move' }
      return { ...oneCell(pointer), warning: walker && footingAt(session, pointer.cell, walker(session)) }
    },
    press(session, pointer) {
      const [handle, hit] = [handleAt(session, pointer.point), ownHit(session, pointer)]
      if (handle) return dragHandle(session, handle)
      return hit ? grab(session, hit, pointer) : place(session, pointer)
    },
  }
}

export const objectTools = Object.fromEntries(OBJECT_TOOLS.map((tool) => [tool.name, toolFor(tool)])) as Record<
  ObjectToolName,
  Tool
>
