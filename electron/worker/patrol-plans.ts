import type { Navigator } from '@shared/navigation/navigator'
import { planPatrolInSlices, patrollersByRoute, type PatrolPlan } from '@shared/navigation/patrol'
import { planKey } from '@shared/protocol/live'
import type { Task } from './scheduler'

/** On a big level, what is ready is sent this often rather than all at the end. */
const REPORT_MS = 8

/** The navigator gives back the very same path until an edit can have changed it. */
const isSamePlan = (a: PatrolPlan, b: PatrolPlan): boolean =>
  a.lapSeconds === b.lapSeconds &&
  a.legs.length === b.legs.length &&
  a.legs.every(({ path, seconds }, index) => path === b.legs[index].path && seconds === b.legs[index].seconds)

/** Keeps a window's patrol plans current, sending only those that have changed. */
export class PatrolPlans {
  private readonly sent = new Map<string, PatrolPlan>()
  /** Where the last pass was cut short. The next goes on from there, so that a long stroke reaches every route. */
  private cursor = 0

  constructor(private readonly send: (changed: PatrolPlan[], keys: string[]) => void) {}

  forget(): void {
    this.sent.clear()
  }

  *refresh(navigator: Navigator): Task {
    const { patrolRoutes } = navigator.level
    const patrollers = patrollersByRoute(navigator.level)
    const wanted = [...patrolRoutes.values()].flatMap((route) =>
      (patrollers.get(route.id) ?? []).map((patroller) => ({ route, patroller })),
    )
    const keys = wanted.map(({ route, patroller }) => planKey({ routeId: route.id, ...patroller }))
    let changed: PatrolPlan[] = []
    let reportedAt = performance.now()
    const report = (): void => {
      for (const plan of changed) this.sent.set(planKey(plan), plan)
      this.send(changed, keys)
      changed = []
      reportedAt = performance.now()
    }
    const current = new Set(keys)
    for (const key of this.sent.keys()) if (!current.has(key)) this.sent.delete(key)
    for (let count = 0, index = this.cursor; count < wanted.length; count++, index++) {
      const { route, patroller } = wanted[index % wanted.length]
      const plan = yield* planPatrolInSlices(navigator, route, patroller)
      const known = this.sent.get(planKey(plan))
      if (!known || !isSamePlan(plan, known)) changed.push(plan)
      if (changed.length === 0 || performance.now() - reportedAt < REPORT_MS) continue
      report()
      this.cursor = (index + 1) % wanted.length
    }
    report()
  }
}
