import type { ArtPlacement, TileArt } from '@shared/formats/import/art'
import { artPlacement } from '@shared/formats/import/refreshing/baseline'
import { refreshFromSource } from '@shared/formats/import/refreshing/refresh'
import type { Source } from '@shared/formats/import/source'
import { message } from '@shared/text/message'
import { createStore } from 'zustand/vanilla'
import { notify } from '../../session/stores/app'
import { main } from '../../session/connection'
import { change, currentLevel, documentStore } from '../../session/stores/document'
import { decodeImage } from './actions'

export interface DrawableArt {
  tiles: TileArt
  images: (ImageBitmap | null)[]
}

/** The tile art of the map that the level was imported from. */
export const artStore = createStore<{ art: (DrawableArt & { placement: ArtPlacement }) | null }>(() => ({ art: null }))

let shownSource: Source | undefined

/** Null when there is nothing to draw. */
export async function decodeArt({ art }: Source): Promise<DrawableArt | null> {
  const images = await Promise.all(art.images.map(({ bytes }) => decodeImage(bytes)))
  return art.layers.length > 0 && images.some(Boolean) ? { tiles: art, images } : null
}

async function showArt(source: Source): Promise<void> {
  shownSource = source
  const art = await decodeArt(source)
  if (shownSource === source)
    artStore.setState({ art: art && { ...art, placement: artPlacement(currentLevel(), source) } })
}

export async function loadArt(): Promise<void> {
  shownSource = undefined
  artStore.setState({ art: null })
  const source = currentLevel().settings.source && (await main.readLevelSource())
  if (source) await showArt(source)
}

export async function refreshSource(): Promise<void> {
  const source = await main.readLevelSource()
  if (!source) return
  const { recipe, report } = refreshFromSource(source)
  if (!change('edit.refresh', recipe)) return
  const lines = [message('notice.refreshed'), ...report.taken, ...report.warnings]
  notify(
    report.warnings.length > 0 ? 'warning' : 'info',
    lines.reduce((first, second) => message('notice.joined', { first, second })),
  )
  await showArt(source)
}

// Resizing the level, or undoing a refresh, moves the art.
documentStore.subscribe(({ level, patch }, previous) => {
  const { art } = artStore.getState()
  if (!patch || !art || !shownSource || !level.settings.source || level.settings === previous.level.settings) return
  artStore.setState({ art: { ...art, placement: artPlacement(level, shownSource) } })
})
