import type { Rect } from '@shared/grid/cell'
import { createStore } from 'zustand/vanilla'
import { artStore } from '../features/art/state'
import { currentLevel, documentStore } from '../session/stores/document'
import { ART_LAYER, isShown, layerStore } from '../session/stores/layers'
import { liveStore } from '../session/stores/live'
import { referenceStore } from '../features/art/actions'
import { MapChunks, type Chunk } from './map-chunks'
import { costColorer, terrainColorer } from './map-colors'

const chunks = new MapChunks()
chunks.markAll(currentLevel())

/** Changes whenever the map's bitmap needs drawing again. */
export const mapBitmapStore = createStore(() => ({}))

export const showsArt = (): boolean =>
  isShown(ART_LAYER) && (referenceStore.getState().image !== null || artStore.getState().art !== null)
export const showsCosts = (): boolean => liveStore.getState().overlay === 'cost'

export const mapChunksWithin = (area: Rect): Chunk[] =>
  chunks.within(area, () => (showsCosts() ? costColorer(currentLevel()) : terrainColorer(currentLevel(), showsArt())))

function repaintAll(): void {
  chunks.markAll(currentLevel())
  mapBitmapStore.setState({})
}

documentStore.subscribe(({ level, patch, revision }, previous) => {
  const parts = [
    'grids',
    'terrains',
    'layers',
    'settings',
    ...(showsCosts() ? (['profiles', 'doors'] as const) : []),
  ] as const
  if (parts.some((part) => level[part] !== previous.level[part])) return repaintAll()
  if (revision === previous.revision || !patch?.some((change) => change.type === 'cells')) return
  chunks.markCells(patch)
  mapBitmapStore.setState({})
})
liveStore.subscribe(({ overlay, overlayProfileId }, previous) => {
  if (overlay !== previous.overlay || overlayProfileId !== previous.overlayProfileId) repaintAll()
})
for (const store of [layerStore, referenceStore, artStore]) store.subscribe(repaintAll)
