import { runScenario } from '@shared/analysis/run-scenario'
import { byId, type Level } from '@shared/model/level'
import { translate } from '@shared/text/translate'
import { finish } from '@shared/navigation/slices'
import type { Command } from 'commander'
import { writeAtomically } from '../../files/disk'
import { findLosses } from '../../files/overwrite-guard'
import { junitReport, type TestCase } from '../junit'
import { levelsAmong, loadLevel, progressBar, report, type JsonOption } from '../output'
import { forceOption, levelsInUse, refuseUnlessForced, type ForceOption } from '../overwriting'

interface Options extends JsonOption, ForceOption {
  junit?: string
}

function testLevel(file: string, level: Level): TestCase[] {
  const scenarios = byId(level.scenarios).filter((scenario) => scenario.expectations.length > 0)
  if (scenarios.length === 0) console.error(`${file}: no scenario has an expectation, so there is nothing to test.`)
  return scenarios.flatMap((scenario) => {
    const name = scenario.name || scenario.id
    const showProgress = progressBar(`${file}: ${name}`)
    const { expectations, playtest } = finish(runScenario(level, scenario), showProgress)
    showProgress(1)
    // It is no failure: to mend what a playtest showed is to make it play differently.
    if (playtest && !playtest.isExact) console.error(`${file}: ${name}: ${translate(playtest.message)}`)
    return expectations.map((result) => ({
      file,
      scenario: name,
      scenarioId: scenario.id,
      ...result,
      message: translate(result.message),
    }))
  })
}

async function test(given: string[], options: Options): Promise<void> {
  const { junit } = options
  const files = [...new Set(levelsAmong(given))]
  // `--junit levels/*.picket.json` would take the first level for the report.
  if (junit !== undefined) refuseUnlessForced(options, findLosses([junit], levelsInUse(files)))
  const results = files.flatMap((file) => testLevel(file, loadLevel(file)))
  const failed = results.filter((result) => !result.passed).length
  const passed = results.length - failed
  const untested = files.filter((file) => !results.some((result) => result.file === file))
  if (junit !== undefined) await writeAtomically(junit, junitReport(files, results))
  report(options, { passed, failed, results, untested }, () =>
    [
      ...results.map((each) => `${each.passed ? 'pass' : 'FAIL'}  ${each.file}: ${each.scenario}: ${each.message}`),
      ...untested.map((file) => `none  ${file}: nothing was tested`),
      `${passed} passed, ${failed} failed`,
    ].join('\n'),
  )
  if (failed > 0) process.exitCode = 1
}

export function register(program: Command): void {
  program
    .command('test')
    .description('run every scenario and judge its expectations')
    .argument('<files...>', 'levels, or projects')
    .option('--junit <out>', 'also write a JUnit XML report')
    .addOption(forceOption())
    .option('--json', 'print one JSON value')
    .action(test)
}
