import type { ToolName } from '../session/stores/tools'
import { brush, eraser } from './brush'
import { drive, pickCell } from '../features/play/tool'
import { fill, picker, wand } from './fill'
import { lab } from '../features/lab/tool'
import { cover, door, goal, link, npc, player, zone } from './place'
import { route } from './route'
import { selectTool } from './select'
import { ellipse, line, rectangle, room } from './shapes'
import type { Tool } from './tool'

export const TOOLS: Record<ToolName, Tool> = {
  select: selectTool,
  ...{ wand, brush, eraser, line, rectangle, ellipse, room, fill, picker },
  ...{ npc, route, cover, player, goal, door, link, zone },
  ...{ drive, lab, pickCell },
}
