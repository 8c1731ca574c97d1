import { findProblems } from '@shared/analysis/problems/find'
import { translate } from '@shared/text/translate'
import { Navigator } from '@shared/navigation/navigator'
import type { Command } from 'commander'
import { levelsAmong, loadLevel, report, type JsonOption } from '../output'

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

function run(given: string[], options: JsonOption): void {
  const files = levelsAmong(given)
  const problems = files.flatMap((file) =>
    findProblems(new Navigator(loadLevel(file))).map(({ severity, code, message, cell, subject }) => ({
      file,
      severity,
      code,
      message: translate(message),
      cell,
      subject,
    })),
  )
  const errors = problems.filter(({ severity }) => severity === 'error').length
  report(options, { problems }, () =>
    [
      ...problems.map(
        ({ file, severity, code, message, cell }) =>
          `${file}${cell ? ` (${cell.join(', ')})` : ''}: ${severity}: ${message} [${code}]`,
      ),
      `${counted(errors, 'error')} and ${counted(problems.length - errors, 'warning')} in ${counted(files.length, 'file')}.`,
    ].join('\n'),
  )
  if (errors > 0) process.exitCode = 1
}

export function register(program: Command): void {
  program
    .command('check')
    .description('list the problems of levels; the exit status is 1 if any is an error')
    .argument('<files...>', 'levels, or projects')
    .option('--json', 'print one JSON value')
    .action(run)
}
