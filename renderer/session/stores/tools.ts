import type { Cell, Point } from '@shared/grid/cell'
import type { Mask } from '@shared/grid/mask'
import type { BrushShape } from '@shared/grid/shapes'
import { floorTerrain, TERRAIN_GRID } from '@shared/model/level'
import { createStore } from 'zustand/vanilla'
import { documentStore } from './document'

export const PAINT_TOOLS = ['brush', 'eraser', 'line', 'rectangle', 'ellipse', 'room', 'fill', 'picker'] as const
export const OBJECT_TOOLS = ['npc', 'route', 'cover', 'player', 'goal', 'door', 'link', 'zone'] as const
export type ToolName =
  'select' | 'wand' | 'drive' | 'lab' | 'pickCell' | (typeof PAINT_TOOLS)[number] | (typeof OBJECT_TOOLS)[number]

export const COST_MODES = ['set', 'add', 'subtract', 'soft'] as const
export const PLAY_ACTIONS = ['move', 'noise', 'smoke', 'hazard', 'damage', 'destroy', 'switch'] as const
export const MOST_BRUSH_SIZE = 32

export interface ToolState {
  tool: ToolName
  /** The grid that painting goes to. */
  grid: string
  terrainId: string
  costValue: number
  costMode: (typeof COST_MODES)[number]
  brushSize: number
  brushShape: BrushShape
  isFilled: boolean
  selectsCells: boolean
  selectsObjects: boolean
  presetId: string
  playAction: (typeof PLAY_ACTIONS)[number]
  /** What the `pickCell` tool does with a click. It answers whether to go on picking. */
  onPick: ((cell: Cell) => boolean) | null
}

export const toolStore = createStore<ToolState>(() => ({
  tool: 'select',
  grid: TERRAIN_GRID,
  terrainId: 'wall',
  costValue: 128,
  costMode: 'set',
  brushSize: 1,
  brushShape: 'round',
  isFilled: true,
  selectsCells: true,
  selectsObjects: true,
  presetId: 'guard',
  playAction: 'move',
  onPick: null,
}))
export const toolState = (): ToolState => toolStore.getState()
export const chooseTool = (tool: ToolName): void => toolStore.setState({ tool, onPick: null })
export const pickCells = (onPick: (cell: Cell) => boolean): void => toolStore.setState({ tool: 'pickCell', onPick })
export const isPaintTool = (tool: ToolName): boolean => PAINT_TOOLS.some((other) => other === tool)
export const laysPaint = (tool: ToolName): boolean => isPaintTool(tool) && tool !== 'eraser' && tool !== 'picker'

/** Sets what is painted, and takes up the brush unless a tool that paints it is already in hand. */
export function choosePaint(paint: Partial<Pick<ToolState, 'grid' | 'terrainId' | 'costValue'>>): void {
  const { tool } = toolState()
  toolStore.setState({ ...paint, tool: laysPaint(tool) ? tool : 'brush' })
}

/** What follows the pointer. It changes on every move, so few things listen to it. */
export interface PointerState {
  /** In cells; null when the pointer is off the canvas. */
  point: Point | null
  /** The cells that a click or the drag under way would affect. */
  ghost: Mask | null
  cursor: string
  isDragging: boolean
}
export const pointerStore = createStore<PointerState>(() => ({
  point: null,
  ghost: null,
  cursor: 'default',
  isDragging: false,
}))

documentStore.subscribe(({ level }) => {
  if (!level.grids.has(toolState().grid)) toolStore.setState({ grid: TERRAIN_GRID })
  if (!level.terrains.has(toolState().terrainId)) toolStore.setState({ terrainId: floorTerrain(level).id })
})
