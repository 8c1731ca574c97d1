import { EPSILON } from '../../../grid/cell'
import { message } from '../../../text/message'
import { gapToCloud, nearestSmoke } from '../../world/clouds'
import type { Condition } from '../leaf'

/** It holds until the cloud that came near has cleared. Otherwise walking away would call off the retreat. */
export const smokeNearby: Condition<'smokeNearby', { cloudSerial: number | null }> = {
  memory: { cloudSerial: null },
  holds({ state: { clouds } }, npc, { params }, memory) {
    const cloud = nearestSmoke(clouds, npc)
    if (!cloud) return false
    if (gapToCloud(cloud, npc) <= params.cells + EPSILON) memory.cloudSerial = cloud.serial
    return clouds.some(({ serial }) => serial === memory.cloudSerial)
  },
  reason: () => message('reason.smokeNearby'),
}
