import { TABLES, type Level } from '@shared/model/level'
import type { PatrolRoute } from '@shared/model/schema'
import type { Navigator } from '@shared/navigation/navigator'
import { planPatrolInSlices, patrollersByRoute, type PatrolPlan } from '@shared/navigation/patrol'
import { planKey } from '@shared/protocol/live'
import isEqual from 'fast-deep-equal'
import type { Task } from './scheduler'

/** On a big level, what is ready is sent after this long. Each report redraws every route, so the wait then doubles. */
const FIRST_REPORT_MS = 8

/** The navigator gives back the very same path until an edit can have changed it. */
const isSamePlan = (a: PatrolPlan, b: PatrolPlan): boolean =>
  a.lapSeconds === b.lapSeconds &&
  a.legs.length === b.legs.length &&
  a.legs.every(({ path, seconds }, index) => path === b.legs[index].path && seconds === b.legs[index].seconds)

const hasSamePaths = (navigator: Navigator, { waypoints }: PatrolRoute, { profileId, legs }: PatrolPlan): boolean =>
  legs.every(({ from, to, path }) => path === navigator.path(profileId, waypoints[from].cell, waypoints[to].cell))

const differsOnlyInCells = (a: Level, b: Level): boolean =>
  a.settings === b.settings && TABLES.every((table) => a[table] === b[table])

/** Keeps a window's patrol plans current, sending only those that have changed. */
export class PatrolPlans {
  private readonly sent = new Map<string, PatrolPlan>()
  private sentKeys: string[] | undefined
  private level: Level | undefined
  /** The plans that were made since anything but a cell changed. While such a one keeps its paths, it keeps its times. */
  private timed = new WeakSet<PatrolPlan>()
  /** Where the last pass was cut short. The next goes on from there, so that a long stroke reaches every route. */
  private cursor = 0

  constructor(private readonly send: (changed: PatrolPlan[], keys: string[] | null) => void) {}

  forget(): void {
    this.sent.clear()
    this.sentKeys = undefined
  }

  *refresh(navigator: Navigator): Task {
    if (!this.level || !differsOnlyInCells(this.level, navigator.level)) this.timed = new WeakSet()
    const { patrolRoutes } = (this.level = navigator.level)
    const patrollers = patrollersByRoute(navigator.level)
    const wanted = [...patrolRoutes.values()].flatMap((route) =>
      (patrollers.get(route.id) ?? []).map((patroller) => ({ route, patroller })),
    )
    const keys = wanted.map(({ route, patroller }) => planKey({ routeId: route.id, ...patroller }))
    let newKeys = isEqual(keys, this.sentKeys) ? null : keys
    let changed: PatrolPlan[] = []
    let [reportedAt, wait] = [performance.now(), FIRST_REPORT_MS]
    const report = (): void => {
      for (const plan of changed) this.sent.set(planKey(plan), plan)
      this.send(changed, newKeys)
      this.sentKeys = keys
      newKeys = null
      changed = []
      reportedAt = performance.now()
      wait *= 2
    }
    const current = new Set(keys)
    for (const key of this.sent.keys()) if (!current.has(key)) this.sent.delete(key)
    for (let count = 0, index = this.cursor; count < wanted.length; count++, index++) {
      const { route, patroller } = wanted[index % wanted.length]
      const known = this.sent.get(keys[index % wanted.length])
      if (known && this.timed.has(known) && hasSamePaths(navigator, route, known)) {
        yield
      } else {
        const plan = yield* planPatrolInSlices(navigator, route, patroller)
        const isSame = known && isSamePlan(plan, known)
        if (!isSame) changed.push(plan)
        this.timed.add(isSame ? known : plan)
      }
      if (changed.length === 0 || performance.now() - reportedAt < wait) continue
      report()
      this.cursor = (index + 1) % wanted.length
    }
    report()
  }
}
