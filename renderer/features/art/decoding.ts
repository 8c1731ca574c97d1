import type { TileArt } from '@shared/formats/import/art'
import type { Source } from '@shared/formats/import/source'

export interface DrawableArt {
  tiles: TileArt
  images: (ImageBitmap | null)[]
}

export const decodeImage = (bytes: Uint8Array): Promise<ImageBitmap | null> =>
  createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>])).catch(() => null)

/** Null when there is nothing to draw. */
export async function decodeArt({ art }: Source): Promise<DrawableArt | null> {
  const images = await Promise.all(art.images.map(({ bytes }) => decodeImage(bytes)))
  return art.layers.length > 0 && images.some(Boolean) ? { tiles: art, images } : null
}
