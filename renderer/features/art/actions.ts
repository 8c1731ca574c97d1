import { referenceImageSchema } from '@shared/model/schema'
import { message } from '@shared/text/message'
import { createStore } from 'zustand/vanilla'
import { notify } from '../../session/stores/app'
import { main } from '../../session/connection'
import { change, currentLevel, documentStore } from '../../session/stores/document'

export const referenceStore = createStore<{ image: ImageBitmap | null }>(() => ({ image: null }))

export const decodeImage = (bytes: Uint8Array): Promise<ImageBitmap | null> =>
  createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>])).catch(() => null)

async function loadImage(path: string): Promise<ImageBitmap | null> {
  const bytes = await main.readImage(path)
  const image = bytes ? await decodeImage(bytes) : null
  if (bytes && !image) notify('warning', message('notice.notImage', { name: path }))
  return image
}

/** Asks for an image, and stretches it across the map's width to begin with. */
export async function chooseReferenceImage(): Promise<void> {
  const path = await main.pickImage()
  const image = path ? await loadImage(path) : null
  if (!image) return
  const pixelsPerCell = Math.min(4096, Math.max(0.01, Math.round((100 * image.width) / currentLevel().width) / 100))
  change('edit.change', (draft) =>
    draft.updateSettings({ reference: referenceImageSchema.parse({ path, pixelsPerCell }) }),
  )
  image.close()
}

export function keepReferenceLoaded(): void {
  const wanted = (): string | undefined => currentLevel().settings.reference?.path
  documentStore.subscribe(async (_state, previous) => {
    const path = wanted()
    if (path === previous.level.settings.reference?.path) return
    referenceStore.setState({ image: null })
    const image = path ? await loadImage(path) : null
    if (path === wanted()) referenceStore.setState({ image })
  })
}
