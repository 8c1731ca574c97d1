import type { Command } from 'commander'
import { resolve } from 'node:path'
import { runEditor } from '../../../scripts/electron-runtime.mjs'
import { fail, hasDisplay } from '../../../scripts/shell.mjs'
import { readBytes } from '../../files/disk'
import { needsImport, openLevel } from '../../files/open-level'

/** The built command is out/cli/picket.js. */
const APP_FOLDER = resolve(import.meta.dirname, '../..')

async function run(files: string[]): Promise<void> {
  // A file that cannot be opened is reported here, where a script can see it.
  for (const file of files) {
    const bytes = readBytes(file)
    if (!needsImport(file, bytes)) openLevel(file, bytes)
  }
  if (!hasDisplay())
    fail('picket: There is no display, so the editor cannot open. The other commands need none: see picket --help.')
  const paths = files.map((file) => resolve(file))
  process.exitCode = await runEditor(APP_FOLDER, paths)
}

export function register(program: Command): void {
  program
    .command('open')
    .description('open the editor; “picket FILE” and “picket” do the same')
    .argument('[files...]', 'levels to edit, or maps to import')
    .action(run)
}
