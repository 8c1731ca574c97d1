import type { Cell } from '@shared/grid/cell'
import { profileOf } from '@shared/model/level'
import { HEURISTIC_WEIGHT, type Algorithm } from '@shared/navigation/lab/algorithms'
import type { LabQuery } from '@shared/protocol/lab'
import { createStore } from 'zustand/vanilla'
import { openTab } from '../../session/dock'
import { currentLevel } from '../../session/stores/document'

export interface LabState {
  ends: { from: Cell; to: Cell } | null
  profileId: string | null
  /** A second profile to show beside the first. */
  rivalId: string | null
  algorithm: Algorithm
  weight: number
  /** How far into the search the map shows. Null is its end. */
  step: number | null
}

export const labStore = createStore<LabState>(() => ({
  ends: null,
  profileId: null,
  rivalId: null,
  algorithm: 'astar',
  weight: HEURISTIC_WEIGHT.default,
  step: null,
}))

/** The lab asks nothing while its panel is closed. */
export function labQuery(): LabQuery | null {
  const { ends, profileId, rivalId, algorithm, weight } = labStore.getState()
  if (!ends || openTab() !== 'lab') return null
  const level = currentLevel()
  const rival = level.profiles.get(rivalId ?? '')
  return { ...ends, algorithm, weight, profileIds: [profileOf(level, profileId).id, ...(rival ? [rival.id] : [])] }
}
