import { cellIndex, isOnMap } from '@shared/grid/cell'
import { explainRoute } from '@shared/navigation/explain'
import { compareInSlices } from '@shared/navigation/lab/compare'
import { traceAlgorithm } from '@shared/navigation/lab/trace'
import type { Navigator } from '@shared/navigation/navigator'
import { walkingSeconds } from '@shared/navigation/patrol'
import type { LabAnswer, LabQuery } from '@shared/protocol/lab'
import type { Probe, ProbeQuery, Watch } from '@shared/protocol/live'

// The questions about routes that a window keeps open.

export function answerProbe(navigator: Navigator, query: ProbeQuery): Probe {
  const { profileId, from, to, speed } = query
  const path = navigator.path(profileId, from, to)
  return {
    ...query,
    path,
    seconds: walkingSeconds(navigator, path, speed),
    reason: explainRoute(navigator, profileId, from, to) ?? null,
  }
}

export function answerReach(navigator: Navigator, { from, profileId }: NonNullable<Watch['reach']>): Uint8Array | null {
  const { level } = navigator
  return isOnMap(level, from) ? navigator.router(profileId).regions.reachableFrom(cellIndex(level, from)) : null
}

export function* answerLab(navigator: Navigator, query: LabQuery): Generator<void, LabAnswer> {
  const { from, to, profileIds, algorithm, weight } = query
  const tables: LabAnswer['tables'] = []
  for (const profileId of profileIds) {
    const rows = yield* compareInSlices(navigator.router(profileId), from, to, weight)
    tables.push({ profileId, rows, reason: explainRoute(navigator, profileId, from, to) ?? null })
  }
  const trace = traceAlgorithm(navigator.router(profileIds[0]), algorithm, from, to, weight)
  return { query, width: navigator.level.width, trace, tables }
}
