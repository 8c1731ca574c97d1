import {
  EXPORT_TARGETS,
  OPTIONAL_PARTS,
  type ExportTarget,
  type OptionalPart,
} from '@shared/formats/export/target-list'
import { translate } from '@shared/text/translate'
import { Option, type Command } from 'commander'
import { findLosses } from '../../files/overwrite-guard'
import { prepareProjectExport, writeProjectExport, type ProjectExport } from '../../files/project-export'
import { isProjectFile } from '../../files/project-files'
import { errorsOf, exportFiles, writeExport } from '../../files/write-export'
import { loadLevel, report, type JsonOption } from '../output'
import { forceOption, levelsInUse, refuseUnlessForced, type ForceOption } from '../overwriting'

interface Options extends JsonOption, ForceOption, Record<OptionalPart, boolean> {
  target: ExportTarget
  output: string
  strict?: boolean
}

function prepare(file: string, options: Options): ProjectExport {
  const { target, output } = options
  const without = OPTIONAL_PARTS.filter((part) => !options[part])
  if (isProjectFile(file)) return prepareProjectExport(file, [{ target, without, folder: output }], loadLevel)
  const level = loadLevel(file)
  const files = exportFiles(level, target, output, without)
  const losses = findLosses(
    files.map(({ path }) => path),
    levelsInUse([file]),
  )
  return { files, losses, levels: new Map([[file, errorsOf(level)]]) }
}

async function exportFile(file: string, options: Options): Promise<void> {
  const { target } = options
  const prepared = prepare(file, options)
  const paths = prepared.files.map(({ path }) => path)
  refuseUnlessForced(options, prepared.losses)
  const errors = [...prepared.levels].flatMap(([path, all]) =>
    all.map((error) => `${path}: error: ${translate(error)}`),
  )
  for (const error of errors) console.error(error)
  if (options.strict && errors.length > 0) {
    console.error('Nothing was written. Mend the errors, or leave out --strict.')
    if (options.json) console.log(JSON.stringify({ target, files: [] }))
    process.exitCode = 1
    return
  }
  await (isProjectFile(file) ? writeProjectExport(prepared) : writeExport(prepared.files))
  report(options, { target, files: paths }, () => paths.map((path) => `Wrote ${path}`).join('\n'))
}

export function register(program: Command): void {
  program
    .command('export')
    .description('write a level, or every level of a project, for a game engine')
    .argument('<file>', 'a level, a project, a text map or a Moving AI map')
    .addOption(new Option('--target <name>', 'the engine or format').choices(EXPORT_TARGETS).default('generic'))
    .requiredOption('-o, --output <file>', 'the file to write, or for a project the folder')
    .option('--no-profile-grids', 'leave out each profile’s grid of costs, which the runtimes work out')
    .option('--no-legs', 'leave out the patrol routes’ legs, which the runtimes work out')
    .option('--strict', 'write nothing, and exit 1, when a level has errors')
    .addOption(forceOption())
    .option('--json', 'print the files written as JSON')
    .action(exportFile)
}
