import { z } from 'zod'
import { parseWith } from '../../../model/file/text'
import { InputError } from '../../../text/input-error'
import type { FileContent } from '../reading/file-content'

export const WORLD_EXTENSION = 'world'

const worldSchema = z.object({
  maps: z.array(z.object({ fileName: z.string() })).default(() => []),
  patterns: z
    .array(z.object({ regexp: z.string().max(200) }))
    .max(100)
    .default(() => []),
})

export const isWorld = ({ extension, json }: FileContent): boolean =>
  extension === WORLD_EXTENSION || json.type === 'world'

function patternOf(regexp: string): RegExp {
  try {
    return new RegExp(regexp)
  } catch {
    throw new InputError('import.badPattern', { pattern: regexp })
  }
}

/** The maps of a Tiled world, by their paths from its folder: those that it lists, and those `beside` it that match. */
export function mapsOfWorld(content: FileContent, beside: string[]): string[] {
  const { maps, patterns } = parseWith(worldSchema, content.readJson())
  const matchers = patterns.map(({ regexp }) => patternOf(regexp))
  const listed = maps.map(({ fileName }) => fileName.replaceAll('\\', '/'))
  return [...new Set([...listed, ...beside.filter((name) => matchers.some((matcher) => matcher.test(name)))])]
}
