import { findProblems } from '@shared/analysis/problems/find'
import { EXPORT_TARGETS, type ExportTarget } from '@shared/formats/export/target-list'
import { InputError } from '@shared/text/input-error'
import { translate } from '@shared/text/translate'
import { Navigator } from '@shared/navigation/navigator'
import { Option, type Command } from 'commander'
import { existsSync, realpathSync } from 'node:fs'
import { diskError } from '../../files/disk'
import { writeExport } from '../../files/write-export'
import { loadLevel, report, type JsonOption } from '../output'

interface Options extends JsonOption {
  target: ExportTarget
  output: string
  strict?: boolean
}

async function exportFile(file: string, options: Options): Promise<void> {
  const { target, output } = options
  const level = loadLevel(file)
  if (existsSync(output) && realpathSync(output) === realpathSync(file)) {
    throw diskError(output, new InputError('exportFile.overLevel'))
  }
  const errors = findProblems(new Navigator(level)).filter((problem) => problem.severity === 'error')
  for (const error of errors) console.error(`${file}: error: ${translate(error.message)}`)
  if (options.strict && errors.length > 0) {
    console.error('Nothing was written. Mend the errors, or leave out --strict.')
    if (options.json) console.log(JSON.stringify({ target, files: [] }))
    process.exitCode = 1
    return
  }
  const files = await writeExport(level, target, output)
  report(options, { target, files }, () => files.map((path) => `Wrote ${path}`).join('\n'))
}

export function register(program: Command): void {
  program
    .command('export')
    .description('write a level for a game engine')
    .argument('<file>', 'a level, a text map or a Moving AI map')
    .addOption(new Option('--target <name>', 'the engine or format').choices(EXPORT_TARGETS).default('generic'))
    .requiredOption('-o, --output <file>', 'the file to write')
    .option('--strict', 'write nothing, and exit 1, when the level has errors')
    .option('--json', 'print the files written as JSON')
    .action(exportFile)
}
