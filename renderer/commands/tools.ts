import { clamp } from '@shared/grid/cell'
import {
  Brush,
  Circle,
  DoorOpen,
  Eraser,
  Gamepad2,
  MousePointer2,
  PaintBucket,
  PersonStanding,
  Pipette,
  Shield,
  Slash,
  Square,
  SquareDashed,
  SquareSquare,
  Star,
  UserRound,
  WandSparkles,
  Waypoints,
  Cable,
  type LucideIcon,
} from 'lucide-react'
import type { Session } from '../session/session'
import { MOST_BRUSH_SIZE, type ToolName } from '../session/stores/tools'
import type { Command } from './command'

const tool = <Name extends Exclude<ToolName, 'lab' | 'pickCell'>>(
  name: Name,
  key: string,
  icon: LucideIcon,
  before?: (session: Session) => void,
): Command & { id: `tool.${Name}` } => ({
  id: `tool.${name}`,
  label: `tool.${name}`,
  keys: [key],
  icon,
  checked: (session) => session.tools.tool === name,
  run: (session) => {
    before?.(session)
    session.tools.choose(name)
  },
})

const growBrush = (session: Session, by: number): void =>
  session.tools.setState({ brushSize: clamp(session.tools.state.brushSize + by, 1, MOST_BRUSH_SIZE) })

/** As they stand on the tool bar. */
export const TOOL_GROUPS = [
  [tool('select', 'R', MousePointer2), tool('wand', 'W', WandSparkles)],
  [
    tool('brush', 'B', Brush),
    tool('eraser', 'E', Eraser),
    tool('line', 'L', Slash),
    tool('rectangle', 'U', Square),
    tool('ellipse', 'O', Circle),
    tool('room', 'M', SquareSquare),
    tool('fill', 'F', PaintBucket),
    tool('picker', 'I', Pipette),
  ],
  [
    tool('npc', 'N', UserRound),
    // Choosing the tool again starts another route.
    tool(
      'route',
      'T',
      Waypoints,
      (session) =>
        session.tools.tool === 'route' && session.selection.sole('patrolRoutes') && session.selection.clear(),
    ),
    tool('cover', 'C', Shield),
    tool('player', 'P', PersonStanding),
    tool('goal', 'G', Star),
    tool('door', 'J', DoorOpen),
    tool('link', 'K', Cable),
    tool('zone', 'Q', SquareDashed),
  ],
  [tool('drive', 'V', Gamepad2, (session) => session.live.isInPlay || session.liveWorker.play())],
]

export const TOOL_COMMANDS = [
  ...TOOL_GROUPS.flat(),
  {
    id: 'smallerBrush',
    label: 'command.smallerBrush',
    keys: ['['],
    repeats: true,
    run: (session) => growBrush(session, -1),
  },
  {
    id: 'largerBrush',
    label: 'command.largerBrush',
    keys: [']'],
    repeats: true,
    run: (session) => growBrush(session, 1),
  },
] as const satisfies Command[]
