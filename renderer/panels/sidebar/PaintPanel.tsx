import { inOrder, OBJECT_TABLES, TERRAIN_GRID } from '@shared/model/level'
import { Eye, EyeOff, Grid3x3, Image, Lock, LockOpen } from 'lucide-react'
import type { MouseEvent, ReactElement, ReactNode } from 'react'
import { useStore } from 'zustand'
import { t } from '../../session/stores/app'
import { openMenuFor } from '../../session/stores/context-menu'
import { ART_LAYER, isEditable, layerStore, toggleLayer } from '../../session/stores/layers'
import { select, selection, selectItem } from '../../session/stores/selection'
import { choosePaint, toolStore } from '../../session/stores/tools'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandButton'
import { useLevel } from '../../ui/hooks'
import { moveThroughEntries, Section, Swatch } from '../../ui/layout'
import { TABLE_ICONS } from './icons'

interface LayerRowProps {
  layer: string
  name: string
  mark: ReactNode
  isActive?: boolean
  onChoose?: () => void
  onContextMenu?: (event: MouseEvent) => void
}

function LayerRow({ layer, name, mark, isActive, onChoose, onContextMenu }: LayerRowProps): ReactElement {
  const isHidden = useStore(layerStore, ({ hidden }) => hidden.includes(layer))
  const isLocked = useStore(layerStore, ({ locked }) => locked.includes(layer))
  const content = (
    <>
      {mark}
      <span className="grow">{name}</span>
    </>
  )
  return (
    <div className={`layer ${isHidden ? 'dim' : ''}`}>
      {onChoose ? (
        <button className="entry" aria-pressed={isActive} onClick={onChoose} onContextMenu={onContextMenu}>
          {content}
        </button>
      ) : (
        <span className="still">{content}</span>
      )}
      {layer !== ART_LAYER && (
        <Button
          label={t('layer.lock', { name })}
          icon={isLocked ? Lock : LockOpen}
          iconOnly
          tone="plain"
          pressed={isLocked}
          onClick={() => toggleLayer('locked', layer)}
        />
      )}
      <Button
        label={t('layer.hide', { name })}
        icon={isHidden ? EyeOff : Eye}
        iconOnly
        tone="plain"
        pressed={isHidden}
        onClick={() => toggleLayer('hidden', layer)}
      />
    </div>
  )
}

export function PaintPanel(): ReactElement {
  const level = useLevel()
  const grid = useStore(toolStore, (state) => state.grid)
  const terrainId = useStore(toolStore, (state) => state.terrainId)
  const chooseTerrain = (id: string): void => {
    choosePaint({ grid: TERRAIN_GRID, terrainId: id })
    // Selected cells stay selected, as they are what is about to be painted.
    if (!selection().cells) selectItem('terrains', id)
  }
  const chooseLayer = (id: string): void => {
    choosePaint({ grid: id })
    if (selection().cells) return
    if (id === TERRAIN_GRID) select()
    else selectItem('layers', id)
  }
  return (
    <div className="scroll" onKeyDown={moveThroughEntries}>
      <Section title={t('layer.terrain')} actions={<CommandButton id="addTerrain" tone="plain" />}>
        {inOrder(level.terrains).map(({ id, name, color, cost, blocked }) => (
          <button
            key={id}
            className="entry"
            aria-label={name}
            aria-pressed={grid === TERRAIN_GRID && id === terrainId}
            onClick={() => chooseTerrain(id)}
            onContextMenu={(event) => {
              chooseTerrain(id)
              openMenuFor({ table: 'terrains', id }, event)
            }}
          >
            <Swatch color={color} />
            <span className="grow">{name}</span>
            <span className="dim">{blocked ? t('terrain.blocked') : cost}</span>
          </button>
        ))}
      </Section>
      <Section title={t('section.layers')} actions={<CommandButton id="addLayer" tone="plain" />}>
        <LayerRow
          layer={TERRAIN_GRID}
          name={t('layer.terrain')}
          mark={<Grid3x3 size={14} />}
          isActive={grid === TERRAIN_GRID}
          onChoose={() => chooseLayer(TERRAIN_GRID)}
        />
        {inOrder(level.layers).map(({ id, name, color }) => (
          <LayerRow
            key={id}
            layer={id}
            name={name}
            mark={<Swatch color={color} />}
            isActive={grid === id}
            onChoose={() => chooseLayer(id)}
            onContextMenu={(event) => {
              chooseLayer(id)
              openMenuFor({ table: 'layers', id }, event)
            }}
          />
        ))}
        {(level.settings.reference ?? level.settings.source) && (
          <LayerRow layer={ART_LAYER} name={t('layer.art')} mark={<Image size={14} />} />
        )}
        {OBJECT_TABLES.filter((table) => level[table].size > 0 || !isEditable(table)).map((table) => {
          const Icon = TABLE_ICONS[table]
          return <LayerRow key={table} layer={table} name={t(`table.${table}`)} mark={<Icon size={14} />} />
        })}
      </Section>
    </div>
  )
}
