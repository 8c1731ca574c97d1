import { readSource } from '@shared/formats/import/reading/read-source'
import { isRemote } from '@shared/formats/import/reading/reading'
import type { ReadChoices, Source, SourceFile } from '@shared/formats/import/source'
import { inFile } from '@shared/text/input-error'
import { accessSync, constants, readdirSync, statSync } from 'node:fs'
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

/** Empty where the folder cannot be listed. */
export function fileNamesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort()
  } catch {
    return []
  }
}

function sourceFileAt(path: string): SourceFile {
  const readNeighbour = (reference: string): Uint8Array | undefined => {
    const neighbour = resolve(dirname(path), reference)
    return !isRemote(reference) && isReadableFile(neighbour) ? readBytes(neighbour) : undefined
  }
  const listFolder = (folder: string): string[] => fileNamesIn(resolve(dirname(path), folder))
  return { name: basename(path), bytes: readBytes(path), readNeighbour, listFolder }
}

/** Reads maps one after another. It keeps the last file, so that an LDtk project is parsed once for all its levels. */
export function sourceReader(): (path: string, choices?: ReadChoices) => Source {
  let last: { path: string; file: SourceFile } | undefined
  return (path, choices) => {
    const { file } = (last = last?.path === path ? last : { path, file: sourceFileAt(path) })
    return inFile(path, () => readSource(file, choices))
  }
}

/** Reads a map from another editor, with the tilesets, templates, levels and images that it names. */
export const readSourceFile = (path: string, choices: ReadChoices = {}): Source => sourceReader()(path, choices)
