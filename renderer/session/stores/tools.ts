import type { Cell } from '@shared/grid/cell'
import type { Mask } from '@shared/grid/mask'
import type { BrushShape } from '@shared/grid/shapes'
import { floorTerrain, TERRAIN_GRID, type Level } from '@shared/model/level'
import type { MessageKey } from '@shared/text/message'
import { Store } from './store'

const PAINT_TOOLS = ['brush', 'eraser', 'line', 'rectangle', 'ellipse', 'room', 'fill', 'picker'] as const
type ToolIn<Key> = Key extends `tool.${infer Name}.hint` ? Name : never
/** Taken from the tools' hints, because the tools themselves depend on the session. `TOOLS` must have each. */
export type ToolName = ToolIn<MessageKey>

export const COST_MODES = ['set', 'add', 'subtract', 'soft'] as const
export const PLAY_ACTIONS = ['move', 'throw', 'noise', 'smoke', 'hazard', 'damage', 'destroy', 'switch'] as const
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
  typeId: string
  propTypeId: string | null
  playAction: (typeof PLAY_ACTIONS)[number]
  /** What the `pickCell` tool does with a click. It answers whether to go on picking. */
  onPick: ((cell: Cell) => boolean) | null
}

export const isPaintTool = (tool: ToolName): boolean => PAINT_TOOLS.some((other) => other === tool)
export const laysPaint = (tool: ToolName): boolean => isPaintTool(tool) && tool !== 'eraser' && tool !== 'picker'

/** The tool in hand, and its options. */
export class ToolStore extends Store<ToolState> {
  /** Where the last stroke ended: a Shift-click draws a line from there. */
  strokeEnd: Cell | undefined
  /** The area that was last flooded, so that moving within it does not flood again. */
  lastFlood: { mask: Mask; grid: string; historyPoint: string } | undefined

  constructor() {
    super({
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
      typeId: 'guard',
      propTypeId: null,
      playAction: 'move',
      onPick: null,
    })
  }

  get tool(): ToolName {
    return this.state.tool
  }

  choose(tool: ToolName): void {
    this.setState({ tool, onPick: null })
  }

  pickCells(onPick: (cell: Cell) => boolean): void {
    this.setState({ tool: 'pickCell', onPick })
  }

  /** Sets what is painted, and takes up the brush unless a tool that paints it is already in hand. */
  choosePaint(paint: Partial<Pick<ToolState, 'grid' | 'terrainId' | 'costValue'>>): void {
    this.setState({ ...paint, tool: laysPaint(this.tool) ? this.tool : 'brush' })
  }

  dropWhatIsGone(level: Level): void {
    if (!level.grids.has(this.state.grid)) this.setState({ grid: TERRAIN_GRID })
    if (!level.terrains.has(this.state.terrainId)) this.setState({ terrainId: floorTerrain(level).id })
  }
}
