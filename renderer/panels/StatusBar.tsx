import { cellIndex, cellOf, centreOf, isOnMap } from '@shared/grid/cell'
import { gridOf, inOrder, TERRAIN_GRID, terrainsByCode, toWorld } from '@shared/model/level'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { overlayCoster } from '../canvas/map-colors'
import { t } from '../session/stores/app'
import { documentStore } from '../session/stores/document'
import { liveStore } from '../session/stores/live'
import { pointerStore, toolStore } from '../session/stores/tools'
import { NATURAL_SCALE, viewportStore } from '../session/stores/viewport'
import { CommandButton } from '../ui/CommandButton'
import { useLevel } from '../ui/hooks'

const short = (value: number): number => Number(value.toFixed(3))

function Readout(): ReactElement {
  const level = useLevel()
  // The cost under a still pointer changes with an edit, and with the overlay's profile.
  useStore(documentStore, (state) => state.revision)
  useStore(liveStore, (live) => live.overlayProfileId)
  const index = useStore(pointerStore, ({ point }) =>
    point && isOnMap(level, cellOf(point)) ? cellIndex(level, cellOf(point)) : -1,
  )
  const parts = [`${level.width} × ${level.height}`]
  if (index >= 0) {
    const cell = cellOf({ x: index % level.width, y: index / level.width })
    const [world, cost] = [toWorld(level, centreOf(cell)), overlayCoster(level)(index)]
    const painted = inOrder(level.layers).filter(({ id }) => gridOf(level, id)[index] > 0)
    parts.splice(
      0,
      1,
      cell.join(', '),
      t('status.world', { x: short(world.x), y: short(world.y) }),
      terrainsByCode(level)[gridOf(level, TERRAIN_GRID)[index]].name,
    )
    parts.push(
      ...painted.map(({ id, name }) => `${name} ${gridOf(level, id)[index]}`),
      cost > 0 ? t('status.cost', { cost }) : t('terrain.blocked'),
    )
  }
  return <span className="readout">{parts.join(' · ')}</span>
}

export function StatusBar(): ReactElement {
  const tool = useStore(toolStore, (state) => state.tool)
  const percent = useStore(viewportStore, ({ scale }) => Math.round((100 * scale) / NATURAL_SCALE))
  return (
    <footer className="status-bar">
      <Readout />
      <span className="grow dim">{t(`tool.${tool}.hint`)}</span>
      <span className="zoom">{percent}%</span>
      <CommandButton id="fit" tone="plain" tipSide="top" />
    </footer>
  )
}
