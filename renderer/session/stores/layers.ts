import { TERRAIN_GRID, type Level } from '@shared/model/level'
import { levelViewSchema, type LevelView } from '@shared/protocol/preferences'
import type { MainProcess } from '../hosts'
import { Store } from './store'

/** Tile art and the reference image. Not a valid id, so no cost layer can share it. */
export const ART_LAYER = ':art'
const COST_LAYER_OPACITY = 0.4

export const defaultOpacityOf = (key: string): number => (key === TERRAIN_GRID ? 1 : COST_LAYER_OPACITY)

/** Which layers are hidden, locked or faded. A key is a grid's id, an object table's name, or `ART_LAYER`. */
export class LayerStore extends Store<LevelView> {
  constructor(private readonly main: MainProcess) {
    super(levelViewSchema.parse({}))
  }

  isShown(key: string): boolean {
    return !this.state.hidden.includes(key)
  }

  isEditable(key: string): boolean {
    return this.isShown(key) && !this.state.locked.includes(key)
  }

  editableGrids(level: Level): string[] {
    return [...level.grids.keys()].filter((key) => this.isEditable(key))
  }

  opacityOf(key: string): number {
    const { opacity } = this.state
    return Object.hasOwn(opacity, key) ? opacity[key] : defaultOpacityOf(key)
  }

  toggle(list: 'hidden' | 'locked', key: string): void {
    const keys = this.state[list]
    this.update({ [list]: keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key] })
  }

  setOpacity(key: string, opacity: number): void {
    this.update({ opacity: { ...this.state.opacity, [key]: opacity } })
  }

  private update(changes: Partial<LevelView>): void {
    this.setState(changes)
    void this.main.setView(this.state)
  }
}
