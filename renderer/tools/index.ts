import { lab } from '../features/lab/tool'
import { drive } from '../features/play/tool'
import type { ToolName } from '../session/stores/tools'
import { brush, eraser } from './brush'
import { fill, picker, wand } from './fill'
import { pickCell } from './pick-cell'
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
