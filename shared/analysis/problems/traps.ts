import { treeOf } from '../../behavior/flat-tree'
import { cellAt, type Cell } from '../../grid/cell'
import { byId } from '../../model/level'
import { actionOf } from '../../model/trees/nodes'
import { message } from '../../text/message'
import type { Survey } from './survey'
import type { Problem } from './types'

/** A link down which an NPC can be drawn, with no way back to its route or post. Each link is listed once. */
export function* trapProblems(survey: Survey): Generator<Problem | undefined> {
  const { level, navigator } = survey
  if (![...level.links.values()].some(({ bothWays }) => !bothWays)) return
  const listed = new Set<string>()
  for (const npc of byId(level.npcs)) {
    const { name, cell, profileId } = npc
    yield
    if (npc.speed === 0 || !treeOf(level, npc).some(({ type }) => type !== 'patrol' && actionOf(type)?.moves)) continue
    const stops = level.patrolRoutes.get(npc.routeId ?? '')?.waypoints.map((waypoint) => waypoint.cell) ?? []
    const homes: Cell[] = stops.length > 0 ? stops : [cell]
    const leadsHome = (from: Cell): boolean => homes.some((home) => survey.canWalk(profileId, from, home))
    for (const jump of navigator.router(profileId).grid.jumps) {
      const [link, from, to] = [level.links.get(jump.id), cellAt(level, jump.from), cellAt(level, jump.to)]
      if (!link || listed.has(link.id) || !survey.canWalk(profileId, cell, from) || !leadsHome(from) || leadsHome(to))
        continue
      listed.add(link.id)
      const text = message('problem.oneWayTrap', { name, link: link.name })
      const fix = { label: message('problem.fix.bothWays'), action: { type: 'bothWays', id: link.id } } as const
      yield {
        severity: 'warning',
        code: 'one-way-trap',
        message: text,
        cell: from,
        subject: { table: 'links', id: link.id },
        fix,
      }
    }
  }
}

/** A meeting that is on one route alone is most likely mistyped on another. */
export function* meetingProblems({ level }: Survey): Generator<Problem> {
  const walked = new Set(Array.from(level.npcs.values(), ({ routeId }) => routeId))
  const stops = byId(level.patrolRoutes).flatMap((route) =>
    route.waypoints.flatMap(({ meeting, cell }, waypoint) =>
      meeting === '' ? [] : { id: route.id, meeting, cell, waypoint },
    ),
  )
  for (const { id, meeting, cell, waypoint } of stops) {
    if (stops.some((other) => other.meeting === meeting && other.id !== id && walked.has(other.id))) continue
    const text = message('problem.lonelyMeeting', { meeting })
    yield {
      severity: 'warning',
      code: 'lonely-meeting',
      message: text,
      cell,
      subject: { table: 'patrolRoutes', id, waypoint },
    }
  }
}
