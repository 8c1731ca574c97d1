import { describeError } from '@shared/text/input-error'
import type { Command } from 'commander'
import { resolve } from 'node:path'
import { runEditor } from '../../../scripts/electron-runtime.mjs'
import { fail, hasDisplay } from '../../../scripts/shell.mjs'
import { readBytes } from '../../files/disk'
import { needsImport, openLevel } from '../../files/open-level'
import { isPlaytest, openPlaytest } from '../../files/open-playtest'
import { isProjectFault, isProjectFile, readProjectFile } from '../../files/project-files'

/** The built command is out/cli/picket.js. */
const APP_FOLDER = resolve(import.meta.dirname, '../..')

function check(file: string): void {
  if (isProjectFile(file)) return void readProjectFile(file)
  const bytes = readBytes(file)
  if (isPlaytest(file, bytes)) return void openPlaytest(file, bytes)
  try {
    if (!needsImport(file, bytes)) openLevel(file, bytes)
  } catch (error) {
    // The editor offers to look for a missing project.
    if (!hasDisplay() || !isProjectFault(describeError(error))) throw error
  }
}

async function run(files: string[]): Promise<void> {
  // A file that cannot be opened is reported here, where a script can see it.
  files.forEach(check)
  if (!hasDisplay())
    fail('picket: There is no display, so the editor cannot open. The other commands need none: see picket --help.')
  const paths = files.map((file) => resolve(file))
  process.exitCode = await runEditor(APP_FOLDER, paths)
}

export function register(program: Command): void {
  program
    .command('open')
    .description('open the editor; “picket FILE” and “picket” do the same')
    .argument('[files...]', 'levels or projects to edit, maps to import, or playtests')
    .action(run)
}
