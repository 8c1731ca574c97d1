import { TERRAIN_GRID, type Level } from '@shared/model/level'
import { levelViewSchema, type LevelView } from '@shared/protocol/preferences'
import { createStore } from 'zustand/vanilla'
import { main } from '../connection'

/** Which layers are hidden, locked or faded. A key is a grid's id, an object table's name, or `ART_LAYER`. */
export const layerStore = createStore<LevelView>(() => levelViewSchema.parse({}))

/** Tile art and the reference image. Not a valid id, so no cost layer can share it. */
export const ART_LAYER = ':art'
const COST_LAYER_OPACITY = 0.4

export const isShown = (key: string): boolean => !layerStore.getState().hidden.includes(key)
export const isEditable = (key: string): boolean => isShown(key) && !layerStore.getState().locked.includes(key)
export const editableGrids = (level: Level): string[] => [...level.grids.keys()].filter(isEditable)

export const defaultOpacityOf = (key: string): number => (key === TERRAIN_GRID ? 1 : COST_LAYER_OPACITY)

export function opacityOf(key: string): number {
  const { opacity } = layerStore.getState()
  return Object.hasOwn(opacity, key) ? opacity[key] : defaultOpacityOf(key)
}

function update(changes: Partial<LevelView>): void {
  layerStore.setState(changes)
  void main.setView(layerStore.getState())
}

export function toggleLayer(list: 'hidden' | 'locked', key: string): void {
  const keys = layerStore.getState()[list]
  update({ [list]: keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key] })
}

export const setOpacity = (key: string, opacity: number): void =>
  update({ opacity: { ...layerStore.getState().opacity, [key]: opacity } })
