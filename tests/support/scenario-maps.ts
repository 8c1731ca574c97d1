import { decodeText } from '@shared/model/file/decode'
import { readQueries } from '@shared/navigation/queries'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** The Moving AI maps, anywhere under the folder, that have a scenario file beside them. */
export const mapsWithQueries = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.map') && existsSync(join(folder, `${file}.scen`)))
    .sort()
    .map((file) => join(folder, file))

/** An even sample of a map's queries, or all where there are fewer. */
export function sampleQueries(map: string, count: number) {
  const all = readQueries(decodeText(readFileSync(`${map}.scen`)))
  if (all.length <= count) return all
  return Array.from({ length: count }, (_, index) => all[Math.round((index * (all.length - 1)) / (count - 1))])
}
