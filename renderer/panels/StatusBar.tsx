import { cellIndex, cellOf, centreOf, isOnMap } from '@shared/grid/cell'
import { gridOf, inOrder, TERRAIN_GRID, terrainsByCode, toWorld } from '@shared/model/level'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { overlayCoster } from '../canvas/map-colors'
import { t } from '../session/language'
import { NATURAL_SCALE } from '../session/stores/viewport'
import { CommandButton } from '../ui/CommandButton'
import { useLevel, useSession } from '../ui/hooks'
import { shownName } from '../session/names'

const short = (value: number): number => Number(value.toFixed(3))

function Readout(): ReactElement {
  const session = useSession()
  const level = useLevel()
  // The cost under a still pointer changes with an edit, and with the overlay's profile.
  useStore(session.document, (state) => state.revision)
  useStore(session.live, (live) => live.overlayProfileId)
  const outside = useStore(session.outside, ({ cells }) => cells)
  const index = useStore(session.pointer, ({ point }) =>
    point && isOnMap(level, cellOf(point)) ? cellIndex(level, cellOf(point)) : -1,
  )
  const parts = [`${level.width} × ${level.height}`]
  if (index >= 0) {
    const cell = cellOf({ x: index % level.width, y: index / level.width })
    const [world, cost] = [toWorld(level, centreOf(cell)), overlayCoster(session)(index)]
    const painted = inOrder(level.layers).filter(({ id }) => gridOf(level, id)[index] > 0)
    parts.splice(
      0,
      1,
      cell.join(', '),
      t('status.world', { x: short(world.x), y: short(world.y) }),
      shownName(terrainsByCode(level)[gridOf(level, TERRAIN_GRID)[index]]),
    )
    parts.push(
      ...painted.map((layer) => `${shownName(layer)} ${gridOf(level, layer.id)[index]}`),
      cost > 0 ? t('status.cost', { cost }) : t('terrain.blocked'),
      ...(outside?.[index] ? [t('status.outside')] : []),
    )
  }
  return <span className="readout">{parts.join(' · ')}</span>
}

export function StatusBar(): ReactElement {
  const session = useSession()
  const tool = useStore(session.tools, (state) => state.tool)
  const percent = useStore(session.viewport, ({ scale }) => Math.round((100 * scale) / NATURAL_SCALE))
  return (
    <footer className="status-bar">
      <Readout />
      <span className="grow dim">{t(`tool.${tool}.hint`)}</span>
      <span className="zoom">{percent}%</span>
      <CommandButton id="fit" tone="plain" tipSide="top" />
    </footer>
  )
}
