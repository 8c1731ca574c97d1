import type { Waypoint } from '../model/schema'
import type { Draft } from './draft'

/** Rearranges a route's waypoints. NPCs go on starting at the waypoint that they started at, wherever it now stands. */
export function rearrangeWaypoints(
  draft: Draft,
  routeId: string,
  rearrange: (waypoints: readonly Waypoint[]) => Waypoint[],
): void {
  const before = draft.level.patrolRoutes.get(routeId)?.waypoints
  if (!before) return
  const after = rearrange(before)
  draft.update('patrolRoutes', routeId, { waypoints: after })
  const walkers = [...draft.level.npcs.values()].filter((npc) => npc.routeId === routeId)
  draft.putAll(
    'npcs',
    walkers.map((npc) => {
      const moved = after.indexOf(before[npc.startWaypoint])
      return moved < 0 ? npc : { ...npc, startWaypoint: moved }
    }),
  )
}

export function updateWaypoint(draft: Draft, routeId: string, index: number, changes: Partial<Waypoint>): void {
  rearrangeWaypoints(draft, routeId, (waypoints) =>
    waypoints.map((waypoint, other) => (other === index ? { ...waypoint, ...changes } : waypoint)),
  )
}

/** A copy of the list with one entry moved to another place. */
export const moveEntry = <T>(list: readonly T[], from: number, to: number): T[] =>
  to < 0 || to >= list.length ? [...list] : list.toSpliced(from, 1).toSpliced(to, 0, list[from])
