import { EXPORT_TARGETS, type ExportTarget } from '@shared/formats/export/target-list'
import { InputError } from '@shared/locales/input-error'
import { Option, type Command } from 'commander'
import { existsSync, realpathSync } from 'node:fs'
import { diskError } from '../../files/disk'
import { writeExport } from '../../files/write-export'
import { loadLevel, report, type JsonOption } from '../output'

interface Options extends JsonOption {
  target: ExportTarget
  output: string
}

async function exportFile(file: string, options: Options): Promise<void> {
  const { target, output } = options
  const level = loadLevel(file)
  if (existsSync(output) && realpathSync(output) === realpathSync(file)) {
    throw diskError(output, new InputError('exportFile.overLevel'))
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
    .option('--json', 'print the files written as JSON')
    .action(exportFile)
}
