import { edit } from '@shared/edit/draft'
import { joinProject } from '@shared/edit/project/joining'
import { buildLevel, warningsOf } from '@shared/formats/import/build'
import { parseImportOptions } from '@shared/formats/import/options'
import { choicesBeyond, optionsOfProject, withImportRules, withTypesOf } from '@shared/formats/import/project-rules'
import { storedSource, withSource } from '@shared/formats/import/refreshing/baseline'
import { refreshFromSource } from '@shared/formats/import/refreshing/refresh'
import type { ImportReport } from '@shared/formats/import/report'
import { writeProject } from '@shared/model/file/project-file'
import { writeLevel } from '@shared/model/file/write'
import type { Level } from '@shared/model/level'
import { inFile, InputError } from '@shared/text/input-error'
import { message, type Message } from '@shared/text/message'
import { translate } from '@shared/text/translate'
import { rm } from 'node:fs/promises'
import { dirname, relative } from 'node:path'
import { diskError } from '../../files/disk'
import { chooseMap, isCollection } from '../../files/game-maps'
import { readSourceFile } from '../../files/import-source'
import { findLosses } from '../../files/overwrite-guard'
import { holdsOwnWork, keepCopy } from '../../files/own-work'
import { linkOrRefuse, readProjectFile, slashed } from '../../files/project-files'
import { writeTogether, type FileToWrite } from '../../files/write-together'
import { loadLevel, report } from '../output'
import { refuseUnlessForced } from '../overwriting'
import { optionsFrom, type ImportFlags } from './flags'

interface Outcome {
  level: Level
  report: ImportReport
  /** The project's file, if the import has changed it. */
  projectFiles: FileToWrite[]
}

const linkTo = (path: string, { out }: ImportFlags): string => slashed(relative(dirname(out), path))

function refreshed(path: string, flags: ImportFlags): Outcome {
  const existing = loadLevel(flags.out)
  const { options: stored } = inFile(flags.out, () => storedSource(existing))
  const start = {
    ...stored,
    level: flags.level ?? stored.level,
    pixelsPerCell: flags.pixelsPerCell ?? stored.pixelsPerCell,
  }
  const source = { ...readSourceFile(path, start), known: existing }
  return inFile(path, () => {
    const { recipe, report } = refreshFromSource(source, optionsFrom(source, flags, start))
    const { level } = edit(existing, (draft) => {
      recipe(draft)
      const setting = draft.level.settings.source
      draft.updateSettings({ source: setting && { ...setting, path: linkTo(path, flags) } })
    })
    return { level, report, projectFiles: [] }
  })
}

function imported(path: string, flags: ImportFlags): Outcome {
  const into = flags.project && {
    path: flags.project,
    project: readProjectFile(flags.project),
    link: linkOrRefuse(flags.out, flags.project),
  }
  const first = into ? inFile(into.link, () => optionsOfProject(into.project)) : parseImportOptions({})
  const start = { ...first, level: flags.level ?? null, pixelsPerCell: flags.pixelsPerCell ?? null }
  const source = { ...readSourceFile(path, start), known: into ? into.project : undefined }
  return inFile(path, () => {
    const options = optionsFrom(source, flags, start)
    const built = buildLevel(source, options)
    const level = withSource(built, linkTo(path, flags), source)
    const report = { ...built.report, warnings: warningsOf(built) }
    if (!into) return { level, report, projectFiles: [] }
    const project = withImportRules(withTypesOf(into.project, level), choicesBeyond(source, options))
    const text = writeProject(project)
    const projectFiles = text === writeProject(into.project) ? [] : [{ path: into.path, bytes: Buffer.from(text) }]
    return { level: joinProject(level, project, into.link), report, projectFiles }
  })
}

/** Gives the path of the copy, if one was kept. */
async function writeKeepingWork(
  out: string,
  { level, projectFiles }: Outcome,
  hasWork: boolean,
): Promise<string | null> {
  const copy = hasWork ? await keepCopy(out) : null
  try {
    await writeTogether([...projectFiles, { path: out, bytes: Buffer.from(writeLevel(level)) }])
  } catch (error) {
    if (copy) await rm(copy)
    throw error
  }
  return copy
}

/** Of a world or a folder, the one map that is meant. */
function mapAt(path: string, flags: ImportFlags): { path: string; flags: ImportFlags } {
  if (!isCollection(path)) return { path, flags }
  const map = chooseMap(path, flags.level)
  if (flags.level || map.keys.length === 1)
    return { path: map.path, flags: { ...flags, level: map.level ?? undefined } }
  throw diskError(
    path,
    new InputError('import.severalMaps', { count: map.keys.length, names: map.keys.slice(0, 40).join(', ') }),
  )
}

export async function importLevel(given: string, givenFlags: ImportFlags): Promise<void> {
  const { path, flags } = mapAt(given, givenFlags)
  const { out } = flags
  const losses = findLosses(
    [out],
    [path, given].map((each) => ({ path: each, role: 'source' })),
    'level',
  )
  // To replace a level is what the command is for.
  const others = losses.filter(({ role }) => role !== 'level')
  refuseUnlessForced(flags, others)
  const outcome = flags.refresh ? refreshed(path, flags) : imported(path, flags)
  const replacesLevel = !flags.refresh && losses.length > others.length
  const copy = await writeKeepingWork(out, outcome, replacesLevel && holdsOwnWork(out))
  if (copy) console.error(`${out}: ${translate(message('loss.copyKept', { copy }))}`)
  const inEnglish = (messages: Message[]): string[] => messages.map((message) => translate(message))
  const [taken, leftOut, warnings] = (['taken', 'leftOut', 'warnings'] as const).map((part) =>
    inEnglish(outcome.report[part]),
  )
  const { width, height } = outcome.level
  for (const warning of warnings) console.error(`${path}: ${warning}`)
  const section = (title: string, lines: string[]): string =>
    [`${title}:`, ...(lines.length > 0 ? lines : ['nothing'])].join('\n  ')
  report(flags, { file: out, width, height, taken, leftOut, warnings, copy }, () =>
    [`Wrote ${out}, ${width}×${height} cells.`, section('Taken', taken), section('Left out', leftOut)].join('\n'),
  )
}
