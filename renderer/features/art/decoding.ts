import type { ArtImage, TileArt } from '@shared/formats/import/art'
import type { Source } from '@shared/formats/import/source'

export interface DrawableArt {
  tiles: TileArt
  images: (ImageBitmap | null)[]
}

export const decodeImage = (bytes: Uint8Array): Promise<ImageBitmap | null> =>
  createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>])).catch(() => null)

async function decodeRecolored({ bytes, colorKey, tint }: ArtImage): Promise<ImageBitmap | null> {
  const image = await decodeImage(bytes)
  const context =
    image && (colorKey !== undefined || tint) && new OffscreenCanvas(image.width, image.height).getContext('2d')
  if (!context) return image
  context.drawImage(image, 0, 0)
  const pixels = context.getImageData(0, 0, image.width, image.height)
  const { data } = pixels
  for (let at = 0; at < data.length; at += 4) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === colorKey) data[at + 3] = 0
    for (let channel = 0; tint && channel < 3; channel++) data[at + channel] *= tint[channel]
  }
  image.close()
  return createImageBitmap(pixels)
}

/** Null when there is nothing to draw. */
export async function decodeArt({ art }: Pick<Source, 'art'>): Promise<DrawableArt | null> {
  const images = await Promise.all(art.images.map(decodeRecolored))
  return art.layers.length > 0 && images.some(Boolean) ? { tiles: art, images } : null
}
