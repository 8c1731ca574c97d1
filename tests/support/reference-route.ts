// The rules for a route, written as plainly as can be. It shares no code with the search.
import { centreOf, type Cell } from '@shared/grid/cell'
import type { Level } from '@shared/model/level'
import type { Profile } from '@shared/model/schema'
import { hasLineOfSight } from '@shared/perception/sight'
import { SightGrid } from '@shared/perception/sight-grid'

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
]

interface Edge {
  from: number
  to: number
  cost: number
  heading?: number
  link?: string
}

const doorsAt = (level: Level, x: number, y: number) =>
  [...level.doors.values()].filter(
    ({ open, cell: [left, top], width, height }) =>
      !open && x >= left && x < left + width && y >= top && y < top + height,
  )

/** It takes the line of sight as given, which has tests of its own. */
function lightAt(level: Level, sight: SightGrid, x: number, y: number): number {
  let light = level.grids.get(level.settings.lightLayerId!)![y * level.width + x]
  for (const { cell, radius, brightness, enabled } of level.lamps.values()) {
    const share = 1 - Math.sqrt((x - cell[0]) ** 2 + (y - cell[1]) ** 2) / radius
    if (enabled && share > 0 && hasLineOfSight(sight, centreOf(cell), centreOf([x, y])))
      light += Math.floor(brightness * share)
  }
  return Math.min(255, light)
}

export function referenceCosts(level: Level, profile: Profile): number[] {
  const sight = new SightGrid(level)
  return Array.from(level.grids.get('terrain')!, (code, cell) => {
    const [x, y] = [cell % level.width, Math.floor(cell / level.width)]
    const terrain = [...level.terrains.values()].find(({ symbol }) => symbol.charCodeAt(0) === code)!
    const base = profile.terrainCosts[terrain.id] ?? (terrain.blocked ? 0 : terrain.cost)
    const doors = doorsAt(level, x, y)
    const isShut = doors.some(
      ({ opensFor, key }) => opensFor !== 'anyone' && !(opensFor === 'key' && profile.abilities.includes(key)),
    )
    if (base === 0 || isShut || (terrain.ability && !profile.abilities.includes(terrain.ability))) return 0
    let sum = 0
    for (const [id, percent] of Object.entries(profile.layerWeights))
      sum += percent * (id === level.settings.lightLayerId ? lightAt(level, sight, x, y) : level.grids.get(id)![cell])
    return Math.min(255, Math.max(1, base + Math.trunc(sum / 100)) + doors.reduce((all, { cost }) => all + cost, 0))
  })
}

function edgesOf(level: Level, profile: Profile, costs: number[]): Edge[] {
  const { width, height } = level
  const cost = (x: number, y: number) => (x < 0 || y < 0 || x >= width || y >= height ? 0 : costs[y * width + x])
  const edges: Edge[] = []
  costs.forEach((own, from) => {
    const [x, y] = [from % width, Math.floor(from / width)]
    STEPS.slice(0, profile.neighbours).forEach(([dx, dy], heading) => {
      if (!own || !cost(x + dx, y + dy) || !cost(x + dx, y) || !cost(x, y + dy)) return
      edges.push({ from, to: from + dy * width + dx, cost: (dx && dy ? 14 : 10) * cost(x + dx, y + dy), heading })
    })
  })
  for (const link of [...level.links.values()].sort((a, b) => (a.id < b.id ? -1 : 1))) {
    if (!link.enabled || !cost(...link.from) || !cost(...link.to)) continue
    if (link.ability && !profile.abilities.includes(link.ability)) continue
    const [from, to] = [link.from, link.to].map(([x, y]) => y * width + x)
    edges.push({ from, to, cost: link.cost, link: link.id })
    if (link.bothWays) edges.push({ from: to, to: from, cost: link.cost, link: link.id })
  }
  return edges
}

function edgesByCell(count: number, edges: Edge[], end: 'from' | 'to'): Edge[][] {
  const lists = Array.from({ length: count }, (): Edge[] => [])
  for (const edge of edges) lists[edge[end]].push(edge)
  return lists
}

function dijkstra(leaving: Edge[][], source: number, far: 'from' | 'to'): number[] {
  const distances = new Array<number>(leaving.length).fill(Infinity)
  distances[source] = 0
  for (const open = new Set([source]); open.size > 0;) {
    const cell = [...open].reduce((a, b) => (distances[b] < distances[a] ? b : a))
    open.delete(cell)
    for (const edge of leaving[cell]) {
      if (distances[cell] + edge.cost >= distances[edge[far]]) continue
      distances[edge[far]] = distances[cell] + edge.cost
      open.add(edge[far])
    }
  }
  return distances
}

export function referenceRouter(level: Level, profile: Profile) {
  const costs = referenceCosts(level, profile)
  const edges = edgesOf(level, profile, costs)
  const [leaving, entering] = [edgesByCell(costs.length, edges, 'from'), edgesByCell(costs.length, edges, 'to')]
  const cellOf = (index: number): Cell => [index % level.width, Math.floor(index / level.width)]
  return (from: Cell, to: Cell) => {
    const [start, goal] = [from, to].map(([x, y]) => y * level.width + x)
    if (costs[start] === 0) return { status: 'invalid', cost: 0, cells: [], links: [] }
    const fromStart = dijkstra(leaving, start, 'to')
    const gaps = costs.map((_, cell) => {
      const [dx, dy] = cellOf(cell).map((value, axis) => Math.abs(value - to[axis]))
      return 10 * Math.max(dx, dy) + 4 * Math.min(dx, dy)
    })
    const [end] = [...costs.keys()]
      .filter((cell) => fromStart[cell] < Infinity)
      .sort((a, b) => gaps[a] - gaps[b] || fromStart[a] - fromStart[b] || a - b)
    const toEnd = dijkstra(entering, end, 'from')
    const cells = [from]
    const links: { step: number; id: string }[] = []
    for (let cell = start, heading: number | undefined; cell !== end;) {
      const cheapest = leaving[cell].filter((edge) => edge.cost + toEnd[edge.to] === toEnd[cell])
      const edge = cheapest.find((other) => heading !== undefined && other.heading === heading) ?? cheapest[0]
      if (edge.link) links.push({ step: cells.length - 1, id: edge.link })
      cells.push(cellOf(edge.to))
      cell = edge.to
      heading = edge.heading
    }
    const status = end === goal ? 'complete' : costs[goal] === 0 ? 'snapped' : 'partial'
    return { status, cost: fromStart[end], cells, links }
  }
}
