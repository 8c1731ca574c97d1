import { runScenario } from '@shared/analysis/run-scenario'
import { byId, type Level } from '@shared/model/level'
import { translate } from '@shared/text/translate'
import { finish } from '@shared/navigation/slices'
import type { Command } from 'commander'
import { resolve } from 'node:path'
import { writeAtomically } from '../../files/disk'
import { junitReport, type TestCase } from '../junit'
import { loadLevel, progressBar, report, type JsonOption } from '../output'

interface Options extends JsonOption {
  junit?: string
}

function testLevel(file: string, level: Level): TestCase[] {
  const scenarios = byId(level.scenarios).filter((scenario) => scenario.expectations.length > 0)
  if (scenarios.length === 0) console.error(`${file}: no scenario has an expectation, so there is nothing to test.`)
  return scenarios.flatMap((scenario) => {
    const name = scenario.name || scenario.id
    const showProgress = progressBar(`${file}: ${name}`)
    const { expectations } = finish(runScenario(level, scenario), showProgress)
    showProgress(1)
    return expectations.map((result) => ({ file, scenario: name, ...result, message: translate(result.message) }))
  })
}

async function test(given: string[], options: Options, command: Command): Promise<void> {
  const { junit } = options
  const files = [...new Set(given)]
  // `--junit levels/*.picket.json` would take the first level for the report.
  if (
    junit !== undefined &&
    (junit.endsWith('.picket.json') || files.some((file) => resolve(file) === resolve(junit)))
  ) {
    command.error(`picket: ${junit}: the report would replace a level. Give --junit a name such as report.xml.`)
  }
  const results = files.flatMap((file) => testLevel(file, loadLevel(file)))
  const failed = results.filter((result) => !result.passed).length
  const passed = results.length - failed
  if (junit !== undefined) await writeAtomically(junit, junitReport(files, results))
  report(options, { passed, failed, results }, () =>
    [
      ...results.map((each) => `${each.passed ? 'pass' : 'FAIL'}  ${each.file}: ${each.scenario}: ${each.message}`),
      `${passed} passed, ${failed} failed`,
    ].join('\n'),
  )
  if (failed > 0) process.exitCode = 1
}

export function register(program: Command): void {
  program
    .command('test')
    .description('run every scenario and judge its expectations')
    .argument('<files...>', 'levels')
    .option('--junit <out>', 'also write a JUnit XML report')
    .option('--json', 'print one JSON value')
    .action(test)
}
