import { parseImportOptions } from '@shared/formats/import/options'
import { optionsOfProject } from '@shared/formats/import/project-rules'
import { withRoles } from '@shared/formats/import/rules/editing'
import { selectorsIn } from '@shared/formats/import/rules/selectors'
import type { Source } from '@shared/formats/import/source'
import { writeProject } from '@shared/model/file/project-file'
import type { GameEntry } from '@shared/protocol/exchange'
import { inFile, InputError } from '@shared/text/input-error'
import { translate } from '@shared/text/translate'
import { existsSync } from 'node:fs'
import { diskError } from '../../files/disk'
import { planGame } from '../../files/game-import'
import { readProjectFile } from '../../files/project-files'
import { writeTogether } from '../../files/write-together'
import { report } from '../output'
import { checkRules, rulesOf, type ImportFlags } from './flags'

const FLAGS_OF_ONE_MAP = ['level', 'walls', 'terrain', 'costLayer', 'threshold', 'invert', 'project'] as const
const SOME_FAILED = 1

/** Makes or fills the project `flags.out` from all the maps of a game. No level is ever replaced. */
export async function importGame(gamePath: string, flags: ImportFlags): Promise<void> {
  const { out: projectPath, refresh: refreshes = false, pixelsPerCell = null } = flags
  const unfit = FLAGS_OF_ONE_MAP.find((flag) => flags[flag] !== undefined)
  if (unfit) throw new InputError('import.flagOfOneMap', { flag: unfit.replace('L', '-l') })
  const project = refreshes || existsSync(projectPath) ? readProjectFile(projectPath) : null
  const rules = rulesOf(flags)
  const start = project ? inFile(projectPath, () => optionsOfProject(project)) : parseImportOptions({})
  const options = withRoles({ ...start, pixelsPerCell }, rules)

  const selectors = new Set<string>()
  const terrains = new Map<string, Source['terrains'][number]>()
  let last: Source | undefined
  const plan = planGame(
    { gamePath, projectPath, project, options, refreshes, rules, openLevels: [], namesFlags: true },
    (source) => {
      for (const selector of rules.length > 0 ? selectorsIn(source) : []) selectors.add(selector)
      for (const terrain of source.terrains) terrains.set(terrain.id, terrain)
      last = { ...source, terrains: [...terrains.values()], known: project ?? undefined }
    },
  )
  const failed = plan.entries.filter(({ status }) => status === 'failed')
  if (last) checkRules(rules, [...selectors], last)
  if (!project && plan.files.length === 0)
    throw diskError(gamePath, new InputError('import.noneImported', { cause: failed[0].warnings[0] }))

  const text = writeProject(plan.project)
  const files = [...(project && writeProject(project) === text ? [] : [{ path: projectPath, text }]), ...plan.files]
  await writeTogether(files.map(({ path, text }) => ({ path, bytes: Buffer.from(text) })))
  const levels = plan.entries.map((entry) => ({
    ...entry,
    warnings: entry.warnings.map((warning) => translate(warning)),
  }))
  for (const { name, warnings } of levels) for (const warning of warnings) console.error(`${name}: ${warning}`)
  const countOf = (wanted: GameEntry['status']): string =>
    `${levels.filter(({ status }) => status === wanted).length} ${wanted}`
  report(flags, { file: projectPath, levels }, () =>
    [
      `${projectPath}: ${(['added', 'refreshed', 'unchanged', 'failed'] as const).map(countOf).join(', ')}.`,
      ...levels
        .filter(({ status }) => status !== 'unchanged')
        .map(({ status, file, name }) => `  ${status} ${file ?? name}`),
    ].join('\n'),
  )
  if (failed.length > 0) process.exitCode = SOME_FAILED
}
