import type { Recipe } from '../../edit/draft'
import { replacingReferences } from '../../edit/mending'
import { isOnMap } from '../../grid/cell'
import { newId, numberedName } from '../../model/ids'
import { floorTerrain, tableOf, TERRAIN_GRID, terrainCode } from '../../model/level'
import { objectAt, relocate } from '../../model/placement'
import { isMissing } from '../../model/references'
import { withoutRepair } from '../../model/repairs'
import type { FixAction } from './types'
import { declareNode } from '../../edit/own-nodes'

/** The level may have changed since the problem was found. A fix for what is gone does nothing. */
export function fixRecipe(action: FixAction): Recipe {
  return (draft) => {
    const { level } = draft
    if ('cell' in action && !isOnMap(level, action.cell)) return
    switch (action.type) {
      case 'move': {
        const { table, id, index, cell } = action
        const placed = objectAt(level, table, id)
        if (placed) draft.put(table, relocate(placed, (old, at) => (at === index ? cell : old)).item)
        return
      }
      case 'replaceReference': {
        if (!isMissing(level, action)) return
        const replace = (table: string, id: string): string | null =>
          table === action.table && id === action.id ? action.by : id
        return draft.applyAll(replacingReferences(level, replace))
      }
      case 'startAtFirstWaypoint':
        return draft.update('npcs', action.id, { startWaypoint: 0 })
      case 'tag': {
        const tags = level[action.table].get(action.id)?.tags ?? []
        return draft.update(action.table, action.id, { tags: [...tags, action.tag] })
      }
      case 'bothWays':
        return draft.update('links', action.id, { bothWays: true })
      case 'lightLayer':
        return level.layers.has(action.id) ? draft.updateSettings({ lightLayerId: action.id }) : undefined
      case 'declareNode':
        return declareNode(draft, action.treeId, action.nodeId)
      case 'turnCover':
        return draft.update('coverPoints', action.id, { facing: action.facing })
      case 'addCover': {
        const name = numberedName('Cover', level.coverPoints.values())
        return draft.put('coverPoints', { id: newId(), name, cell: action.cell, facing: action.facing })
      }
      case 'clearCell':
        return draft.paint(TERRAIN_GRID, (set) => set(...action.cell, terrainCode(floorTerrain(level))))
      case 'acceptRepair': {
        const item = tableOf(level, action.table).get(action.id)
        return item && draft.put(action.table, withoutRepair(item, action.repair))
      }
      case 'remove':
        return draft.remove(action.table, action.id)
    }
  }
}
