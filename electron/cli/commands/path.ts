import { centreOf, type Cell } from '@shared/grid/cell'
import { decodeText } from '@shared/model/file/decode'
import { toWorld } from '@shared/model/level'
import { findNamed } from '@shared/model/find-named'
import { inFile } from '@shared/text/input-error'
import { translate } from '@shared/text/translate'
import { explainRoute } from '@shared/navigation/explain'
import { ALGORITHMS, HEURISTIC_WEIGHT, WEIGHTED_ALGORITHMS, type Algorithm } from '@shared/navigation/lab/algorithms'
import { runAlgorithm } from '@shared/navigation/lab/run-algorithm'
import { Landmarks } from '@shared/navigation/landmarks'
import { Navigator } from '@shared/navigation/navigator'
import { readQueries, type Query } from '@shared/navigation/queries'
import type { Route } from '@shared/navigation/route'
import { Option, type Command } from 'commander'
import { readBytes } from '../../files/disk'
import { cellArgument, numberArgument } from '../arguments'
import { loadLevel, progressBar, report, type JsonOption } from '../output'

interface Options extends JsonOption {
  from?: Cell
  to?: Cell
  queries?: string
  profile?: string
  algorithm: Algorithm
  weight?: number
  smooth?: boolean
  world?: boolean
}

type Ends = Pick<Query, 'from' | 'to'>
type Pairs = [number, number][]

interface Answer extends Route {
  exact: boolean
  fellBack: boolean
  points?: Cell[]
  worldCells?: Pairs
  worldPoints?: Pairs
  reason?: string
}

function answer(navigator: Navigator, profileId: string | null, { from, to }: Ends, options: Options): Answer {
  const { route, isExact, fellBack } = runAlgorithm(
    navigator.router(profileId),
    options.algorithm,
    from,
    to,
    options.weight,
  )
  const points = options.smooth ? navigator.smooth(profileId, route).points : undefined
  const inWorld = (cells?: Cell[]): Pairs | undefined =>
    options.world ? cells?.map((cell) => toWorld(navigator.level, centreOf(cell))).map(({ x, y }) => [x, y]) : undefined
  const reason = explainRoute(navigator, profileId, from, to)
  return {
    ...route,
    exact: isExact,
    fellBack,
    points,
    worldCells: inWorld(route.cells),
    worldPoints: inWorld(points),
    reason: reason && translate(reason),
  }
}

function summary({ status, cost, cells, expanded, exact, fellBack }: Answer): string {
  const notes = `${exact ? '' : ' (inexact)'}${fellBack ? ' (fell back to the full search)' : ''}`
  return `${status}: cost ${cost}, ${cells.length} cells, ${expanded} examined${notes}`
}

function describe(found: Answer): string {
  const list = (label: string, pairs: Pairs = []): string => (pairs.length > 0 ? `${label}: ${pairs.join(' ')}` : '')
  const lines = [
    summary(found),
    found.reason,
    list('cells', found.cells),
    list('points', found.points),
    list('world cells', found.worldCells),
    list('world points', found.worldPoints),
  ]
  return lines.filter(Boolean).join('\n')
}

function loadQueries(file: string): Query[] {
  const bytes = readBytes(file)
  return inFile(file, () => readQueries(decodeText(bytes)))
}

function findPaths(file: string, options: Options, command: Command): void {
  const { from, to, queries, profile } = options
  if (queries === undefined && !(from && to)) command.error('error: give both --from and --to, or --queries')
  if (options.weight !== undefined && !WEIGHTED_ALGORITHMS.includes(options.algorithm)) {
    command.error(`error: --weight applies only to ${WEIGHTED_ALGORITHMS.join(', ')}`)
  }
  const navigator = new Navigator(loadLevel(file), Landmarks)
  const profileId = profile === undefined ? null : findNamed(navigator.level.profiles, profile, 'noun.profile').id
  if (from && to) {
    const found = answer(navigator, profileId, { from, to }, options)
    report(options, found, () => describe(found))
  } else if (queries !== undefined) {
    const list = loadQueries(queries)
    const progress = progressBar('Finding routes')
    // Each answer becomes text at once: thousands of long routes would take gigabytes as arrays.
    const lines = list.map((query, index) => {
      const found = answer(navigator, profileId, query, options)
      progress((index + 1) / list.length)
      return options.json ? JSON.stringify(found) : `${query.from} → ${query.to}  ${summary(found)}`
    })
    process.stdout.write(options.json ? `[${lines.join(',')}]\n` : `${lines.join('\n')}\n`)
  }
}

export function register(program: Command): void {
  program
    .command('path')
    .description('find the route between two cells')
    .argument('<file>', 'a level, a text map or a Moving AI map')
    .option('--from <x,y>', 'the start cell', cellArgument)
    .option('--to <x,y>', 'the goal cell', cellArgument)
    .addOption(new Option('--queries <file>', 'a Moving AI .scen file of starts and goals').conflicts(['from', 'to']))
    .option('--profile <name>', "a movement profile (default: the level's)")
    .addOption(new Option('--algorithm <name>', 'the search to use').choices(ALGORITHMS).default('astar'))
    .option(
      '--weight <number>',
      'multiplies the estimate of an A* search',
      numberArgument(HEURISTIC_WEIGHT.min, HEURISTIC_WEIGHT.max),
    )
    .option('--smooth', 'add the smoothed points')
    .option('--world', 'add world positions (cell centres)')
    .option('--json', 'print one JSON value')
    .action(findPaths)
}
