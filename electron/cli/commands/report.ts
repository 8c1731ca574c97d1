import { DEFAULT_SECONDS } from '@shared/analysis/results'
import { LIMITS } from '@shared/model/limits'
import { LANGUAGES, type Language } from '@shared/text/message'
import { translate } from '@shared/text/translate'
import { Option, type Command } from 'commander'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { writeAtomically } from '../../files/disk'
import { findLosses } from '../../files/overwrite-guard'
import { isProjectFile, projectNameOf, readProjectFile } from '../../files/project-files'
import { makeReview, readPageCode } from '../../files/review'
import { numberArgument } from '../arguments'
import { levelsAmong, loadLevel, progressBar, report, type JsonOption } from '../output'
import { forceOption, levelsInUse, refuseUnlessForced, type ForceOption } from '../overwriting'

interface Options extends JsonOption, ForceOption {
  output: string
  seconds?: number
  language: Language
}

async function run(file: string, options: Options): Promise<void> {
  const { output, seconds, language } = options
  const files = levelsAmong([file])
  refuseUnlessForced(options, findLosses([output], levelsInUse(files)))
  const projectName = isProjectFile(file) ? readProjectFile(file).settings.name || projectNameOf(file) : null
  const code = readPageCode(dirname(dirname(fileURLToPath(import.meta.url))))
  const showProgress = progressBar('Reviewing')
  const { html, entries, warnings } = await makeReview(
    { code, projectName, language, seconds },
    files,
    loadLevel,
    showProgress,
  )
  showProgress(1)
  for (const warning of warnings) console.error(translate(warning))
  await writeAtomically(output, html)
  const levels = entries.map(({ difficulty, ...entry }, index) => ({
    file: files[index],
    ...entry,
    widestMargin: difficulty?.widestMargin ?? null,
  }))
  report(
    options,
    { output, levels },
    () => `Wrote ${output}: ${levels.length} ${levels.length === 1 ? 'level' : 'levels'}`,
  )
}

export function register(program: Command): void {
  program
    .command('report')
    .description('write one web page on which anyone can review a level or a project')
    .argument('<file>', 'a level, or a project')
    .requiredOption('-o, --output <file>', 'the page to write, such as review.html')
    .option('--seconds <n>', `how long to analyse (default: ${DEFAULT_SECONDS})`, numberArgument(0.05, LIMITS.seconds))
    .addOption(new Option('--language <name>', 'of the page').choices(LANGUAGES).default('en'))
    .addOption(forceOption())
    .option('--json', 'print one JSON value')
    .action(run)
}
