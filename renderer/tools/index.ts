import { lab } from '../features/lab/tool'
import { drive } from '../features/play/tool'
import type { ToolName } from '../session/stores/tools'
import { brush, eraser } from './brush'
import { fill, picker, wand } from './fill'
import { objectTools } from './objects'
import { pickCell } from './pick-cell'
import { selectTool } from './select'
import { ellipse, line, rectangle, room } from './shapes'
import type { Tool } from './tool'

export const TOOLS: Record<ToolName, Tool> = {
  select: selectTool,
  ...{ wand, brush, eraser, line, rectangle, ellipse, room, fill, picker },
  ...objectTools,
  ...{ drive, lab, pickCell },
}
