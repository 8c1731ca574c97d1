import type { Cell } from '@shared/grid/cell'
import { profileOf } from '@shared/model/level'
import { HEURISTIC_WEIGHT, type Algorithm } from '@shared/navigation/lab/algorithms'
import type { LabQuery } from '@shared/protocol/lab'
import type { CoreStores } from '../../session/stores/core'
import { Store } from '../../session/stores/store'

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

export class LabStore extends Store<LabState> {
  constructor(private readonly stores: CoreStores) {
    super({
      ends: null,
      profileId: null,
      rivalId: null,
      algorithm: 'astar',
      weight: HEURISTIC_WEIGHT.default,
      step: null,
    })
  }

  /** The lab asks nothing while its panel is closed. */
  query(): LabQuery | null {
    const { ends, profileId, rivalId, algorithm, weight } = this.state
    if (!ends || this.stores.app.openTab !== 'lab') return null
    const { level } = this.stores.document
    const rival = level.profiles.get(rivalId ?? '')
    return { ...ends, algorithm, weight, profileIds: [profileOf(level, profileId).id, ...(rival ? [rival.id] : [])] }
  }
}
