import type { ReviewEntry } from '@shared/formats/review/contents'
import { pack } from '@shared/formats/review/packing'
import { MOST_REVIEW_MEGABYTES, reviewPage, type PageCode } from '@shared/formats/review/page'
import { entryOf, reviewLevel } from '@shared/formats/review/review-level'
import type { Level } from '@shared/model/level'
import { finish } from '@shared/navigation/slices'
import type { ReviewChoices, ReviewResult } from '@shared/protocol/analysis'
import { InputError } from '@shared/text/input-error'
import type { Message } from '@shared/text/message'
import { join } from 'node:path'
import { readBackdrop } from './backdrop'
import { readBytes } from './disk'
import { levelNameOf } from './working-copy'

/** `folder` is the build's `out`. */
export function readPageCode(folder: string): PageCode {
  const read = (name: string): string => new TextDecoder().decode(readBytes(join(folder, 'review', name)))
  return { script: read('page.js'), style: read('page.css') }
}

/** The review page of the levels at these paths. It writes nothing. */
export async function makeReview(
  { code, projectName, language, seconds }: ReviewChoices,
  paths: string[],
  read: (path: string) => Level,
  progress: (share: number) => void,
): Promise<ReviewResult> {
  const [entries, parts, warnings]: [ReviewEntry[], string[], Message[]] = [[], [], []]
  let bytes = 0
  for (const [index, path] of paths.entries()) {
    const level = read(path)
    const backdrop = readBackdrop(level, path, (warning) => warnings.push(warning))
    const reviewed = finish(reviewLevel(level, backdrop, seconds), (share) => progress((index + share) / paths.length))
    entries.push(entryOf(level.settings.name || levelNameOf(path), reviewed))
    parts.push(await pack(reviewed))
    bytes += parts[index].length
    if (bytes > MOST_REVIEW_MEGABYTES * 2 ** 20)
      throw new InputError('review.tooLarge', { megabytes: MOST_REVIEW_MEGABYTES })
  }
  const html = await reviewPage(
    code,
    { name: projectName ?? entries[0].name, isProject: projectName !== null, language, entries },
    parts,
  )
  return { html, entries, warnings }
}
