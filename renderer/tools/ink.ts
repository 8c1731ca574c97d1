import type { Recipe } from '@shared/edit/draft'
import { clamp, isOnMap, type Cell } from '@shared/grid/cell'
import { forEachInMask, maskHolds, type Mask } from '@shared/grid/mask'
import { ellipticDistance } from '@shared/grid/shapes'
import { floorTerrain, gridOf, TERRAIN_GRID, terrainCode } from '@shared/model/level'
import { message } from '@shared/text/message'
import { t } from '../session/language'
import type { Session } from '../session/session'
import type { ToolState } from '../session/stores/tools'
import { mayEdit } from './tool'

export function mayPaint(session: Session, cell: Cell): boolean {
  const [{ grid }, { cells }] = [session.tools.state, session.selection.state]
  if (cells && !maskHolds(cells, cell)) session.app.notify('info', message('paint.confined'))
  return mayEdit(session, grid, session.level.layers.get(grid)?.name ?? t('layer.terrain'))
}

/** What one stroke or shape does to the cells that it covers. */
export class Ink {
  private readonly settings: ToolState
  /** So that adding and subtracting act once in a stroke, however often it crosses a cell. */
  private touched: Uint8Array | undefined

  constructor(
    private readonly session: Session,
    private readonly erases = false,
  ) {
    this.settings = session.tools.state
  }

  /** Paints each of the masks, within the selected cells if there are any. A soft edge fades toward the edge of each. */
  over(masks: Iterable<Mask>): Recipe {
    const { grid, terrainId, costMode, costValue } = this.settings
    return (draft) => {
      const { level } = draft
      const cells = gridOf(level, grid)
      const terrain = this.erases ? floorTerrain(level) : (level.terrains.get(terrainId) ?? floorTerrain(level))
      const flat =
        grid === TERRAIN_GRID ? terrainCode(terrain) : this.erases ? 0 : costMode === 'set' ? costValue : null
      const { cells: confines } = this.session.selection.state
      draft.paint(grid, (setAnywhere) => {
        const set: typeof setAnywhere = confines
          ? (x, y, value) => maskHolds(confines, [x, y]) && setAnywhere(x, y, value)
          : setAnywhere
        const blend = (mask: Mask, x: number, y: number): void => {
          if (!isOnMap(level, [x, y])) return
          const cell = y * level.width + x
          if (costMode === 'soft') {
            const closeness = Math.max(0, 1 - ellipticDistance(mask, x, y) ** 2)
            return set(x, y, Math.max(cells[cell], Math.round(costValue * closeness * closeness)))
          }
          this.touched ??= new Uint8Array(cells.length)
          if (!this.touched[cell]) set(x, y, clamp(cells[cell] + (costMode === 'add' ? costValue : -costValue), 0, 255))
          this.touched[cell] = 1
        }
        for (const mask of masks)
          forEachInMask(mask, flat === null ? (x, y) => blend(mask, x, y) : (x, y) => set(x, y, flat))
      })
    }
  }
}
