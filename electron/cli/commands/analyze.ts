import { analyze } from '@shared/analysis/analyze'
import { describeTakings } from '@shared/analysis/cover/result'
import { isMeasured } from '@shared/analysis/coverage'
import { overlayPng } from '@shared/analysis/overlay/png'
import { overlayOf, VIEWS, type View } from '@shared/analysis/overlay/views'
import { DEFAULT_SECONDS, type Analysis } from '@shared/analysis/results'
import {
  describeAim,
  describeDeed,
  describeDifficulty,
  inSentences,
  sneakDetails,
  sneakHeadline,
} from '@shared/analysis/sneak/wording'
import { toSeconds } from '@shared/behavior/ticks'
import { findNamed } from '@shared/model/find-named'
import { LIMITS } from '@shared/model/limits'
import { inFile } from '@shared/text/input-error'
import { message } from '@shared/text/message'
import { translate } from '@shared/text/translate'
import { finish } from '@shared/navigation/slices'
import { Option, type Command } from 'commander'
import { plainMap } from '@shared/formats/picture/plain-map'
import { readBackdrop } from '../../files/backdrop'
import { levelNameOf } from '../../files/working-copy'
import { writeAtomically } from '../../files/disk'
import { findLosses } from '../../files/overwrite-guard'
import { numberArgument } from '../arguments'
import { loadLevel, progressBar, report, type JsonOption } from '../output'
import { forceOption, levelsInUse, refuseUnlessForced, type ForceOption } from '../overwriting'

interface Options extends JsonOption, ForceOption {
  scenario?: string
  seconds?: number
  margin?: number
  goal?: string
  png?: string
  overlay: View
}

const rounded = (share: number): number => Math.round(share * 1e6) / 1e6
const percent = (share: number): string => `${Math.round(share * 100)} %`

function toJson({ coverage, sneak, cover }: Analysis): unknown {
  const { share, longestGap, watcher, meanShare, ...totals } = coverage
  const perCell = <Value>(valueOf: (cell: number) => Value): (Value | null)[] =>
    Array.from(watcher, (who, cell) => (isMeasured(who) ? valueOf(cell) : null))
  const { found, seconds, cells, scenario, ...rest } = sneak
  const route = { seconds, cells }
  return {
    coverage: {
      ...totals,
      meanShare: rounded(meanShare),
      share: perCell((cell) => rounded(share[cell])),
      longestGap: perCell((cell) => toSeconds(longestGap[cell])),
      soleGuard: perCell((cell) => coverage.guards[watcher[cell]]?.id ?? null),
    },
    sneak: {
      found,
      ...(found
        ? { ...route, furthest: null }
        : { seconds: null, cells: [], furthest: cells.length > 0 ? route : null }),
      ...rest,
      message: translate(inSentences([sneakHeadline(sneak), ...sneakDetails(sneak)])),
      playerPath: scenario?.playerPath ?? [],
    },
    cover: {
      points: cover.points.map(({ area, ...point }) => ({ ...point, protectedCells: area.length })),
      suggestions: cover.suggestions.map(({ area, ...spot }) => ({ ...spot, protectedCells: area.length })),
    },
  }
}

function describe({ coverage, sneak, cover }: Analysis): string {
  const { seconds, openCells, outsideCells, blindCells, oneGuardCells, meanShare } = coverage
  const ofOpen = (cells: number): string => `${cells} (${percent(cells / Math.max(1, openCells))})`
  const waits = sneak.waits.map(({ cell: [x, y], ...wait }) => message('sneak.waitAt', { x, y, ...wait }))
  const deeds = sneak.deeds.map((deed) => `  ${translate(describeDeed(deed))}, from ${deed.at} s`)
  const legs = (sneak.legs.length > 1 ? sneak.legs : []).map((leg, index) => {
    const parts = [
      leg.found ? `done at ${leg.seconds} s.` : 'not done.',
      ...describeDifficulty(leg).map((text) => translate(text)),
    ]
    return `  ${index + 1}. ${translate(describeAim(leg.objective))}: ${parts.join(' ')}`
  })
  return [
    `Coverage over ${seconds} s`,
    `  Open cells: ${openCells}, seen ${percent(meanShare)} of the time on average`,
    `  Never seen: ${ofOpen(blindCells)}`,
    `  Watched by one guard alone: ${ofOpen(oneGuardCells)}`,
    ...(outsideCells > 0 ? [`  Outside, where nobody can get: ${outsideCells}`] : []),
    `Sneak route, with a margin of ${sneak.marginSeconds} s`,
    ...[sneakHeadline(sneak), ...sneakDetails(sneak), ...describeDifficulty(sneak)].map(
      (text) => `  ${translate(text)}`,
    ),
    ...legs,
    ...waits.map((text) => `  ${translate(text)}`),
    ...deeds,
    'Cover',
    ...cover.points.map(({ name, cell, area, exposure, takings }) => {
      const approach = exposure === null ? '' : `, approach ${percent(exposure)} exposed`
      const use = `${takings.length > 0 ? 'taken by ' : ''}${translate(describeTakings(takings))}`
      return `  ${name} (${cell.join(', ')}): protects from ${area.length} cells${approach}, ${use}`
    }),
    `  Suggested points: ${cover.suggestions.length}`,
  ].join('\n')
}

async function run(file: string, options: Options, command: Command): Promise<void> {
  const { png, seconds } = options
  if (png !== undefined) refuseUnlessForced(options, findLosses([png], levelsInUse([file])))
  if (png === undefined && command.getOptionValueSource('overlay') === 'cli') {
    command.error('picket: --overlay chooses what the image shows. Add --png OUT.')
  }
  const saved = loadLevel(file)
  const sneakMarginSeconds = options.margin ?? saved.settings.sneakMarginSeconds
  const level = { ...saved, settings: { ...saved.settings, sneakMarginSeconds } }
  const showProgress = progressBar('Analysing')
  const scenario = inFile(file, () =>
    options.scenario === undefined ? null : findNamed(level.scenarios, options.scenario, 'noun.scenario'),
  )
  const analysis = inFile(file, () => {
    const goals = new Map([...level.markers].filter(([, { role }]) => role === 'goal'))
    const goalId = options.goal === undefined ? null : findNamed(goals, options.goal, 'analysis.goalNoun').id
    return finish(analyze(level, { scenario, seconds, goalId, measures: true }), showProgress)
  })
  showProgress(1)
  if (png !== undefined) {
    const overlay = overlayOf(analysis, options.overlay)
    const backdrop = readBackdrop(level, file, (warning) => console.error(translate(warning)))
    const name = level.settings.name || levelNameOf(file)
    await writeAtomically(png, overlayPng(level, name, overlay, plainMap(level, scenario, overlay, backdrop)))
  }
  report(options, options.json ? toJson(analysis) : null, () => describe(analysis))
}

export function register(program: Command): void {
  const length = `how long (default: the scenario's length, or ${DEFAULT_SECONDS})`
  program
    .command('analyze')
    .description('measure what the guards see, look for an unseen route, and rate the cover')
    .argument('<file>', 'a level')
    .option('--scenario <name>', 'take the seed, events and player start from it (default: the level as it stands)')
    .option('--seconds <n>', length, numberArgument(0.05, LIMITS.seconds))
    .option('--margin <seconds>', "in place of the level's safety margin", numberArgument(0, LIMITS.margin))
    .option('--goal <name>', 'reach just this goal marker (default: the level’s objectives, or any goal)')
    .option('--png <out>', 'also save an overlay with its legend')
    .addOption(new Option('--overlay <name>', 'what the image shows').choices(VIEWS).default('coverage'))
    .addOption(forceOption())
    .option('--json', 'print one JSON value')
    .action(run)
}
