// Uncached routes beside other libraries, on the same queries, without anyone's set-up. Run it on a quiet machine.
import { cellIndex } from '@shared/grid/cell'
import { CostGrid } from '@shared/navigation/cost-grid'
import { Landmarks } from '@shared/navigation/landmarks'
import { Navigator } from '@shared/navigation/navigator'
import type { Query } from '@shared/navigation/queries'
import { Router } from '@shared/navigation/router'
import { basename, join } from 'node:path'
import { openLevel } from '../../electron/files/open-level'
import { dice } from '../support/navigation-levels'
import { mapsWithQueries, sampleQueries } from '../support/scenario-maps'
import { ngraphPeer, pathfindingPeer } from './navigation-peers'
import { importRelease } from './release'
import { figure } from './report'

const WEIGHTED = join(import.meta.dirname, '../fixtures/weighted/weighted-200.txt')
const TURNS = 20

function milliseconds(work: () => void) {
  const began = performance.now()
  work()
  return performance.now() - began
}

/** Does a query's set-up, and gives the search to be timed. */
type Contender = (query: Query, index: number) => () => unknown

const picket =
  (router: Router): Contender =>
  ({ from, to }) =>
  () =>
    router.findRoute(from, to)

const release = {
  ...(await importRelease('shared/navigation/cost-grid.ts')),
  ...(await importRelease('shared/navigation/router.ts')),
}
const released = ({ grid }: Router) => picket(new release.Router(new release.CostGrid(grid, grid.costs.slice())))

/** Mean milliseconds a query for each, after a warm-up. They take turns, so that a busy spell slows all alike. */
function race(contenders: Contender[], queries: Query[]) {
  const runBatch = (contender: Contender, first: number, count: number) =>
    queries
      .slice(first, first + count)
      .reduce((sum, query, index) => sum + milliseconds(contender(query, first + index)), 0)
  const batch = Math.ceil(queries.length / TURNS)
  const totals = contenders.map(() => 0)
  for (const contender of contenders) runBatch(contender, 0, 2 * batch)
  for (let first = 0; first < queries.length; first += batch) {
    contenders.forEach((contender, index) => (totals[index] += runBatch(contender, first, batch)))
  }
  return totals.map((total) => total / queries.length)
}

const meanExamined = (router: Router, queries: Query[]) =>
  queries.reduce((sum, { from, to }) => sum + router.findRoute(from, to).expanded, 0) / queries.length

/** As it stands once enough routes have been asked for. */
function withLandmarks(name: string, { grid }: Router, { from }: Query) {
  const [router, landmarks] = [new Router(grid), new Landmarks(grid)]
  const time = milliseconds(() => {
    while (!landmarks.isFull) landmarks.add(cellIndex(grid, from))
  })
  figure(`${name}, its landmarks`, `${time.toFixed(0)} ms, ${(landmarks.bytes / 2 ** 20).toFixed(1)} MB`)
  return Object.assign(router, { landmarks })
}

function compare(name: string, own: number, peerName: string, peer: number, goal?: number) {
  const text = `${own.toFixed(3)} ms a route, ${peerName} ${peer.toFixed(2)} ms: ${(peer / own).toFixed(1)}×`
  figure(name, text, goal ? { text: `${goal}×`, met: peer / own >= goal } : undefined)
}

/** A tenth is within what two runs of one program differ by. */
const compareFirst = (name: string, ...[own, before]: number[]) =>
  figure(`${name}, with no landmarks`, `${own.toFixed(3)} ms, the first release ${before.toFixed(3)} ms`, {
    text: 'no slower',
    met: own <= 1.1 * before,
  })

function bytesOfRouter(grid: CostGrid, { from, to }: Query) {
  const used = () => {
    gc?.()
    gc?.()
    return process.memoryUsage().arrayBuffers
  }
  const before = used()
  const router = new Router(new CostGrid(grid, grid.costs.slice()))
  router.findRoute(from, to)
  return (used() - before) / router.grid.costs.length
}

/** The map mirrored over and over, so that its edges meet, with as many queries between cells that connect. */
function enlarged({ costs, width }: CostGrid, side: number, count: number) {
  const mirror = (at: number) => (Math.floor(at / width) % 2 ? width - 1 - (at % width) : at % width)
  const cells = Uint8Array.from(
    { length: side * side },
    (_, cell) => costs[mirror(Math.floor(cell / side)) * width + mirror(cell % side)],
  )
  const router = new Router(new CostGrid({ width: side, height: side }, cells))
  const roll = dice(1)
  const queries: Query[] = []
  while (queries.length < count) {
    const [from, to] = [roll.cell(router.grid), roll.cell(router.grid)]
    if (router.regions.canReach(cellIndex(router.grid, from), cellIndex(router.grid, to)))
      queries.push({ from, to, length: 0 })
  }
  return { router, queries }
}

const weighted = new Navigator(openLevel(WEIGHTED).level).router()
const queries = sampleQueries(WEIGHTED, 1000)
const large = enlarged(weighted.grid, 632, queries.length)
const examined = [meanExamined(weighted, queries), meanExamined(large.router, large.queries)]
const onLarge: Contender = (_, index) => picket(large.router)(large.queries[index], index)
const perCell = race([picket(weighted), onLarge], queries).map((time, index) => (time * 1e6) / examined[index])
const memory = [bytesOfRouter(weighted.grid, queries[0]), bytesOfRouter(large.router.grid, large.queries[0])]

const guided = withLandmarks('weighted 200×200', weighted, queries[0])
const [own, ngraph] = race([picket(guided), ngraphPeer(weighted.grid)], queries)
compareFirst('weighted 200×200', ...race([picket(weighted), released(weighted)], queries))
compare('weighted 200×200', own, 'ngraph.path A*', ngraph, 50)
figure('time per examined cell', `${perCell[0].toFixed(0)} ns at 200×200, ${perCell[1].toFixed(0)} ns at 632×632`, {
  text: 'within 1.5×',
  met: perCell[1] <= 1.5 * perCell[0],
})
figure('memory per cell', `${memory[0].toFixed(1)} bytes at 200×200, ${memory[1].toFixed(1)} bytes at 632×632`, {
  text: 'in proportion',
  met: memory[1] <= 1.1 * memory[0],
})

const [folder] = process.argv.slice(2)
if (!folder) console.log('  Name a folder of Moving AI maps to compare with PathFinding.js too.')
for (const map of folder ? mapsWithQueries(folder) : []) {
  const router = new Navigator(openLevel(map).level).router()
  const peers = [pathfindingPeer(router.grid, 'AStarFinder'), pathfindingPeer(router.grid, 'JumpPointFinder')]
  const [name, sample] = [basename(map), sampleQueries(map, 40)]
  const [own, astar, jps] = race([picket(withLandmarks(name, router, sample[0])), ...peers], sample)
  const [peer, time] = [`PathFinding.js ${astar < jps ? 'A*' : 'JPS'}`, Math.min(astar, jps)]
  compareFirst(name, ...race([picket(router), released(router)], sampleQueries(map, 400)))
  compare(name, own, peer, time, name === 'arena.map' ? undefined : 6)
}
