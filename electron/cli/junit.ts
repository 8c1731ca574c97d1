export interface TestCase {
  file: string
  scenario: string
  scenarioId: string
  /** The expectation's place in its scenario. */
  index: number
  type: string
  passed: boolean
  tick: number
  message: string
}

/** XML 1.0 has no way to write most control characters, so they are replaced. */
const escape = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>"]/g, (symbol) => `&#${symbol.charCodeAt(0)};`)

const counts = (cases: TestCase[]): string =>
  `tests="${cases.length}" failures="${cases.filter((each) => !each.passed).length}"`

/** GitLab shows only the first case of a name, so a scenario whose name is taken adds its id. */
function formatCase(
  { file, scenario, scenarioId, index, type, passed, tick, message }: TestCase,
  suite: TestCase[],
): string {
  const isFirst = suite.find((each) => escape(each.scenario) === escape(scenario))?.scenarioId === scenarioId
  const name = escape(`${scenario}: ${index + 1}. ${type}${isFirst ? '' : ` (${scenarioId})`}`)
  const opening = `    <testcase classname="${escape(file)}" name="${name}"`
  if (passed) return `${opening}/>`
  return `${opening}>\n      <failure message="${escape(message)}">At tick ${tick}: ${escape(message)}</failure>\n    </testcase>`
}

/** One suite for each file, and one case for each expectation. */
export function junitReport(files: string[], cases: TestCase[]): string {
  const suites = files.flatMap((file) => {
    const own = cases.filter((each) => each.file === file)
    return [
      `  <testsuite name="${escape(file)}" ${counts(own)}>`,
      ...own.map((each) => formatCase(each, own)),
      '  </testsuite>',
    ]
  })
  const opening = `<testsuites name="picket" ${counts(cases)}>`
  return ['<?xml version="1.0" encoding="UTF-8"?>', opening, ...suites, '</testsuites>', ''].join('\n')
}
