import { octileBetween, type Point } from '../../../grid/cell'
import type { ItemInput } from '../../../model/level'
import { message } from '../../../text/message'
import { soundsLikeRoute } from '../guessing/words'
import type { PropertyBag } from '../reading/properties'
import { isOwnExport, type SourceObject } from '../source'
import type { Build } from './context'

type Route = ItemInput<'patrolRoutes'>

interface Walker {
  npc: ItemInput<'npcs'>
  object: SourceObject
  bag: PropertyBag
}

interface Path {
  route: Route
  object: SourceObject
  stopIds: string[]
  selector: string
}

/** A neighbouring cell, in the tenths that `octile` counts. */
const BESIDE = 14
/** Past this many pairs of an NPC and a waypoint, NPCs are not matched to routes by where they stand. */
const MOST_PAIRS = 20_000_000

const fold = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
/** “Guard1Path” and “guard_1” are both “guard1”. */
const ownerOf = (name: string): string => fold(name).replace(/route|path|patrol|waypoints?|路线|巡逻/g, '')

/** Gives each NPC the route that the source means for it: by a reference, by a name, or by where it stands. */
export class RoutePairing {
  private readonly walkers: Walker[] = []
  private readonly paths: Path[] = []
  private readonly byId = new Map<string, Path>()
  private readonly byName = new Map<string, Path>()
  private readonly byOwner = new Map<string, Path | null>()
  private readonly byReferenced = new Map<string, Path>()

  constructor(private readonly build: Build) {}

  addWalker(walker: Walker): void {
    this.walkers.push(walker)
  }

  addRoute(path: Path): void {
    const { id, facts, references } = path.object
    this.paths.push(path)
    for (const key of [id, ...path.stopIds].filter(Boolean)) this.byId.set(key, path)
    for (const reference of references) this.byReferenced.set(reference.id, path)
    if (fold(facts.name)) this.byName.set(fold(facts.name), path)
    const owner = ownerOf(facts.name)
    if (owner) this.byOwner.set(owner, this.byOwner.has(owner) ? null : path)
  }

  /** `makeRoute` adds a route through the places that an NPC points at one by one. Gives the routes that those replace. */
  finish(makeRoute: (walker: Walker, stops: Point[]) => Route | undefined): Route[] {
    const { source, report, questions } = this.build
    const free: Walker[] = []
    const visited = new Set<string>()
    for (const walker of this.walkers) {
      const { npc, object, bag } = walker
      const pointed = object.references.filter(({ property }) => soundsLikeRoute(property))
      const stops = pointed.flatMap(({ id }) => this.build.placeOf(id) ?? [])
      const isList = stops.length > 1 && new Set(pointed.map(({ property }) => property)).size === 1
      const said = this.saidBy(walker)
      const route = isList && (!said || said.stopIds.length > 0) ? makeRoute(walker, stops) : said?.route
      npc.routeId = route?.id ?? null
      if (route) {
        for (const { id } of pointed) visited.add(id)
        bag.takeWhere(({ name }) => name.toLowerCase() === 'route' || pointed.some(({ property }) => property === name))
        continue
      }
      const [wanted] = bag.takeWhere(({ name, value }) => name.toLowerCase() === 'route' && typeof value !== 'boolean')
      const id = pointed[0]?.id ?? wanted?.value
      if (id) report.warnings.push(message('import.unknownRoute', { name: npc.name, id: String(id) }))
      free.push(walker)
    }
    if (isOwnExport(source)) return []
    this.pairByName(free)
    this.pairByPlace(free.filter(({ npc }) => !npc.routeId))
    const walked = new Set(this.walkers.map(({ npc }) => npc.routeId))
    const unwalked = this.paths.filter(({ route }) => !walked.has(route.id))
    const isReplaced = ({ stopIds }: Path): boolean => stopIds.some((id) => visited.has(id))
    const idle = unwalked.filter((path) => !isReplaced(path))
    for (const selector of new Set(idle.map((path) => path.selector))) {
      const routes = idle.filter((path) => path.selector === selector)
      const text = message('doubt.unwalked', { name: routes[0].route.name, count: routes.length })
      questions.push({ text, otherwise: [[selector, 'npc']] }, { text, otherwise: [[selector, 'wall']] })
    }
    return unwalked.filter(isReplaced).map(({ route }) => route)
  }

  private saidBy({ object }: Walker): Path | undefined {
    const named = object.facts.properties.filter(({ name }) => soundsLikeRoute(name))
    return [
      ...object.references.map(({ id }) => this.byId.get(id)),
      ...named.map(({ value }) => this.byName.get(fold(String(value))) ?? this.byId.get(String(value))),
      ...named.map(({ value }) => this.byOwner.get(ownerOf(String(value))) ?? undefined),
      object.id ? this.byReferenced.get(object.id) : undefined,
    ].find(Boolean)
  }

  private pairByName(walkers: Walker[]): void {
    for (const { npc, object } of walkers) npc.routeId = this.byOwner.get(ownerOf(object.facts.name))?.route.id ?? null
  }

  /** An NPC on a route's first point walks it. A route that is still nobody's takes the nearest who stands beside it. */
  private pairByPlace(walkers: Walker[]): void {
    const starts = new Map(this.paths.map(({ route }) => [String(route.waypoints?.[0].cell), route]))
    for (const { npc } of walkers) npc.routeId = starts.get(String(npc.cell))?.id ?? null
    const walked = new Set(this.walkers.map(({ npc }) => npc.routeId))
    const idle = this.paths.map(({ route }) => route).filter(({ id }) => !walked.has(id))
    const stops = idle.reduce((sum, { waypoints = [] }) => sum + waypoints.length, 0)
    if (stops * walkers.length > MOST_PAIRS) return
    for (const { id, waypoints = [] } of idle) {
      let nearest: { npc: Walker['npc']; gap: number; index: number } | undefined
      for (const { npc } of walkers.filter((walker) => !walker.npc.routeId)) {
        waypoints.forEach(({ cell }, index) => {
          const gap = octileBetween(cell, npc.cell)
          if (gap <= BESIDE && gap < (nearest?.gap ?? Infinity)) nearest = { npc, gap, index }
        })
      }
      if (nearest) Object.assign(nearest.npc, { routeId: id, startWaypoint: nearest.index })
    }
  }
}
