import { clamp } from '@shared/grid/cell'
import {
  Brush,
  Circle,
  Eraser,
  Gamepad2,
  MousePointer2,
  PaintBucket,
  Pipette,
  Slash,
  Square,
  SquareSquare,
  WandSparkles,
  type LucideIcon,
} from 'lucide-react'
import { OBJECT_TOOLS, VIEWS } from '../objects'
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
  OBJECT_TOOLS.map(({ name, key, icon, table, onChoose }) => tool(name, key, icon ?? VIEWS[table].icon, onChoose)),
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
