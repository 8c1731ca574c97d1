import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { scratchFolder } from '../../support/cli'

export const fixture = (...parts: string[]) => join(import.meta.dirname, '../../fixtures/release-1', ...parts)

export const pinnedJson = (...parts: string[]) => JSON.parse(readFileSync(fixture(...parts), 'utf8'))

export const LEVEL_NAMES = readdirSync(fixture('levels'))
  .map((file) => file.replace('.picket.json.gz', ''))
  .sort()

export const levelText = (name: string) =>
  gunzipSync(readFileSync(fixture('levels', `${name}.picket.json.gz`))).toString()

/** A scratch folder with every pinned level and import source, for the command to read and write in. */
export function unpackedFolder() {
  const folder = scratchFolder()
  cpSync(fixture('sources'), folder, { recursive: true })
  for (const name of LEVEL_NAMES) writeFileSync(join(folder, `${name}.picket.json`), levelText(name))
  return folder
}
