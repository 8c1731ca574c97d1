import { imageMime } from '@shared/formats/import/reading/image-header'
import { artPlacement, storedSource } from '@shared/formats/import/refreshing/baseline'
import type { Backdrop } from '@shared/formats/review/contents'
import type { Level } from '@shared/model/level'
import { InputError } from '@shared/text/input-error'
import type { Message } from '@shared/text/message'
import { dirname, resolve } from 'node:path'
import { isNetworkPath, mapAttachments } from './attachments'
import { readBytes } from './disk'
import { readFromGame } from './game-maps'

/** The tile art and the reference image of the level at `path`. What cannot be read is left out, with a warning. */
export function readBackdrop(stored: Level, path: string, warn: (warning: Message) => void): Backdrop {
  const level = mapAttachments(stored, (named) => (isNetworkPath(named) ? null : resolve(dirname(path), named)))
  const { source, reference } = level.settings
  const attempt = <Result>(read: () => Result | null): Result | null => {
    try {
      return read()
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      warn({ key: 'review.noArt', params: { cause: error.detail } })
      return null
    }
  }
  const readArt = (): Backdrop['art'] => {
    const { path: sourcePath, options } = storedSource(level)
    const read = readFromGame(sourcePath, options)
    return read.art.layers.length > 0 ? { tiles: read.art, placement: artPlacement(level, read) } : null
  }
  // A level can name any file, and only a picture may go into a page that is sent on.
  const bytes = reference && attempt(() => readBytes(reference.path))
  return { art: source && attempt(readArt), reference: bytes && imageMime(bytes) ? bytes : null }
}
