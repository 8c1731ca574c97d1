import { readSource } from '@shared/formats/import/reading/read-source'
import { isRemote } from '@shared/formats/import/reading/reading'
import type { ReadChoices, Source } from '@shared/formats/import/source'
import { inFile } from '@shared/text/input-error'
import { accessSync, constants, statSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { readBytes } from './disk'

function isReadableFile(path: string): boolean {
  try {
    accessSync(path, constants.R_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

/** Reads a map from another editor, with the tilesets, templates, levels and images that it names. */
export function readSourceFile(path: string, choices: ReadChoices = {}): Source {
  const bytes = readBytes(path)
  const readNeighbour = (reference: string): Uint8Array | undefined => {
    const neighbour = resolve(dirname(path), reference)
    return !isRemote(reference) && isReadableFile(neighbour) ? readBytes(neighbour) : undefined
  }
  return inFile(path, () => readSource({ name: basename(path), bytes, readNeighbour }, choices))
}
