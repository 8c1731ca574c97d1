import { findProblems } from '@shared/analysis/problems/find'
import { EXPORT_TARGETS, type ExportTarget } from '@shared/formats/export/target-list'
import { translate } from '@shared/text/translate'
import { Navigator } from '@shared/navigation/navigator'
import { Option, type Command } from 'commander'
import { findLosses } from '../../files/overwrite-guard'
import { exportFiles, writeExport } from '../../files/write-export'
import { loadLevel, report, type JsonOption } from '../output'
import { forceOption, levelsInUse, refuseUnlessForced, type ForceOption } from '../overwriting'

interface Options extends JsonOption, ForceOption {
  target: ExportTarget
  output: string
  strict?: boolean
}

async function exportFile(file: string, options: Options): Promise<void> {
  const { target, output } = options
  const level = loadLevel(file)
  const files = exportFiles(level, target, output)
  const paths = files.map(({ path }) => path)
  refuseUnlessForced(options, findLosses(paths, levelsInUse([file])))
  const errors = findProblems(new Navigator(level)).filter((problem) => problem.severity === 'error')
  for (const error of errors) console.error(`${file}: error: ${translate(error.message)}`)
  if (options.strict && errors.length > 0) {
    console.error('Nothing was written. Mend the errors, or leave out --strict.')
    if (options.json) console.log(JSON.stringify({ target, files: [] }))
    process.exitCode = 1
    return
  }
  await writeExport(files)
  report(options, { target, files: paths }, () => paths.map((path) => `Wrote ${path}`).join('\n'))
}

export function register(program: Command): void {
  program
    .command('export')
    .description('write a level for a game engine')
    .argument('<file>', 'a level, a text map or a Moving AI map')
    .addOption(new Option('--target <name>', 'the engine or format').choices(EXPORT_TARGETS).default('generic'))
    .requiredOption('-o, --output <file>', 'the file to write')
    .option('--strict', 'write nothing, and exit 1, when the level has errors')
    .addOption(forceOption())
    .option('--json', 'print the files written as JSON')
    .action(exportFile)
}
