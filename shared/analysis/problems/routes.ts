import { byId, profileOf } from '../../model/level'
import type { Npc, PatrolRoute } from '../../model/schema'
import { nameOfDefinition } from '../../model/new-level'
import { message } from '../../text/message'
import { legEnds, patrollersByRoute } from '../../navigation/patrol'
import { moveFix, type Survey } from './survey'
import type { Problem } from './types'

function tooShort({ level }: Survey, { id, name, waypoints }: PatrolRoute): Problem {
  const problem = { severity: 'warning', code: 'route-too-short', subject: { table: 'patrolRoutes', id } } as const
  if (waypoints.length > 0)
    return { ...problem, message: message('problem.routeSingle', { name }), cell: waypoints[0].cell }
  return {
    ...problem,
    message: message('problem.routeEmpty', { name }),
    cell: [...level.npcs.values()].find((npc) => npc.routeId === id)?.cell ?? null,
    fix: { label: message('problem.fix.remove'), action: { type: 'remove', table: 'patrolRoutes', id } },
  }
}

function* waypointProblems(
  survey: Survey,
  route: PatrolRoute,
  profileId: string,
  start: Npc | undefined,
): Generator<Problem | undefined> {
  const { id, name, waypoints } = route
  const cells = waypoints.map((waypoint) => waypoint.cell)
  const open = [...cells.keys()].filter((index) => survey.isOpen(profileId, cells[index]))
  // A break is blamed on the waypoints apart from the rest: from the patroller, or else from the most waypoints.
  const sample = open.slice(0, 32)
  const company = sample.map((from) => sample.filter((to) => survey.canWalk(profileId, cells[from], cells[to])).length)
  const home: number | undefined =
    open.find((index) => start && survey.canWalk(profileId, start.cell, cells[index])) ??
    sample[company.indexOf(Math.max(...company))]
  const reachedFrom = new Map<number, number>()
  for (const [a, b] of legEnds({ ...route, waypoints: open.map((index) => waypoints[index]) })) {
    const [from, to] = [open[a], open[b]]
    if (survey.canWalk(profileId, cells[from], cells[to])) continue
    if (!survey.canWalk(profileId, cells[home], cells[from])) reachedFrom.set(from, reachedFrom.get(from) ?? home)
    else reachedFrom.set(to, from)
  }

  for (const [index, cell] of cells.entries()) {
    const from = reachedFrom.get(index)
    if (from === undefined && survey.isOpen(profileId, cell)) continue
    const anchor = cells[from ?? home]
    const target = survey.nearest(cell, (near) =>
      anchor ? survey.canWalk(profileId, anchor, near) : survey.isOpen(profileId, near),
    )
    const params = { name, number: index + 1, profile: nameOfDefinition(profileOf(survey.level, profileId)) }
    const text =
      from === undefined
        ? message('problem.waypointInWall', params)
        : message('problem.waypointUnreachable', { ...params, from: from + 1 })
    yield {
      ...survey.cutOff(profileId, anchor ?? cell, cell, text),
      code: from === undefined ? 'waypoint-in-wall' : 'waypoint-unreachable',
      cell,
      subject: { table: 'patrolRoutes', id, waypoint: index },
      fix: moveFix('patrolRoutes', id, index, target),
    }
  }
}

function strandedNpc(
  survey: Survey,
  { id, name, cell, profileId, startWaypoint }: Npc,
  route: PatrolRoute,
): Problem | undefined {
  const open = route.waypoints.map((waypoint) => waypoint.cell).filter((stop) => survey.isOpen(profileId, stop))
  if (
    open.length === 0 ||
    !survey.isOpen(profileId, cell) ||
    open.some((stop) => survey.canWalk(profileId, cell, stop))
  )
    return undefined
  const first = open[startWaypoint] ?? open[0]
  return {
    ...survey.cutOff(profileId, cell, first, message('problem.routeUnreachable', { name, route: route.name })),
    code: 'route-unreachable',
    cell,
    subject: { table: 'npcs', id },
    fix: moveFix('npcs', id, 0, first),
  }
}

export function* routeProblems(survey: Survey): Generator<Problem | undefined> {
  const { level } = survey
  const patrollers = patrollersByRoute(level)
  const movers = byId(level.npcs).filter((npc) => npc.speed > 0)
  const starts = new Map(
    movers.toReversed().map((npc) => [`${npc.routeId} ${profileOf(level, npc.profileId).id}`, npc]),
  )
  for (const route of byId(level.patrolRoutes)) {
    yield route.waypoints.length < 2 ? tooShort(survey, route) : undefined
    const listed = new Set<number | undefined>()
    for (const { profileId } of patrollers.get(route.id) ?? []) {
      for (const problem of waypointProblems(survey, route, profileId, starts.get(`${route.id} ${profileId}`))) {
        yield listed.has(problem?.subject.waypoint) ? undefined : problem
        listed.add(problem?.subject.waypoint)
      }
    }
  }
  for (const npc of movers) {
    const route = level.patrolRoutes.get(npc.routeId ?? '')
    yield route && strandedNpc(survey, npc, route)
  }
}
