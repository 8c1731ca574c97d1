import { inOrder, OBJECT_TABLES, TERRAIN_GRID } from '@shared/model/level'
import { Eye, EyeOff, Grid3x3, Image, Lock, LockOpen } from 'lucide-react'
import type { MouseEvent, ReactElement, ReactNode } from 'react'
import { useStore } from 'zustand'
import { OwnMark } from '../../features/project/Sharing'
import { t } from '../../session/language'
import { ART_LAYER } from '../../session/stores/layers'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandButton'
import { useLevel, useSession } from '../../ui/hooks'
import { TABLE_ICONS } from '../../ui/ItemIcon'
import { moveThroughEntries, Section, Swatch } from '../../ui/layout'
import { shownName } from '../../session/names'
import type { CostLayer, Terrain } from '@shared/model/schema'

interface LayerRowProps {
  layer: string
  name: string
  mark: ReactNode
  isActive?: boolean
  onChoose?: () => void
  onContextMenu?: (event: MouseEvent) => void
}

function LayerRow({ layer, name, mark, isActive, onChoose, onContextMenu }: LayerRowProps): ReactElement {
  const session = useSession()
  const isHidden = useStore(session.layers, ({ hidden }) => hidden.includes(layer))
  const isLocked = useStore(session.layers, ({ locked }) => locked.includes(layer))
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
          onClick={() => session.layers.toggle('locked', layer)}
        />
      )}
      <Button
        label={t('layer.hide', { name })}
        icon={isHidden ? EyeOff : Eye}
        iconOnly
        tone="plain"
        pressed={isHidden}
        onClick={() => session.layers.toggle('hidden', layer)}
      />
    </div>
  )
}

const named = <Item extends Terrain | CostLayer>(table: ReadonlyMap<string, Item>): Item[] =>
  inOrder(table).map((item) => ({ ...item, name: shownName(item) }))

export function PaintPanel(): ReactElement {
  const session = useSession()
  const level = useLevel()
  const grid = useStore(session.tools, (state) => state.grid)
  const terrainId = useStore(session.tools, (state) => state.terrainId)
  const chooseTerrain = (id: string): void => {
    session.tools.choosePaint({ grid: TERRAIN_GRID, terrainId: id })
    // Selected cells stay selected, as they are what is about to be painted.
    if (!session.selection.state.cells) session.selection.selectItem('terrains', id)
  }
  const chooseLayer = (id: string): void => {
    session.tools.choosePaint({ grid: id })
    if (session.selection.state.cells) return
    if (id === TERRAIN_GRID) session.selection.clear()
    else session.selection.selectItem('layers', id)
  }
  return (
    <div className="paint-panel" onKeyDown={moveThroughEntries}>
      <Section title={t('layer.terrain')} actions={<CommandButton id="addTerrain" tone="plain" />}>
        <div className="scroll terrains">
          {named(level.terrains).map(({ id, name, color, cost, blocked }) => (
            <button
              key={id}
              className="entry"
              aria-label={name}
              title={`${name} · ${blocked ? t('terrain.blocked') : t('status.cost', { cost })}`}
              aria-pressed={grid === TERRAIN_GRID && id === terrainId}
              onClick={() => chooseTerrain(id)}
              onContextMenu={(event) => {
                chooseTerrain(id)
                session.contextMenu.openFor({ table: 'terrains', id }, event)
              }}
            >
              <Swatch color={color} />
              <span className="grow">{name}</span>
              <OwnMark table="terrains" id={id} />
              <span className="dim">{blocked ? t('terrain.blocked') : cost}</span>
            </button>
          ))}
        </div>
      </Section>
      <Section title={t('section.layers')} actions={<CommandButton id="addLayer" tone="plain" />}>
        <div className="scroll">
          {' '}
          <LayerRow
            layer={TERRAIN_GRID}
            name={t('layer.terrain')}
            mark={<Grid3x3 size={14} />}
            isActive={grid === TERRAIN_GRID}
            onChoose={() => chooseLayer(TERRAIN_GRID)}
          />
          {named(level.layers).map(({ id, name, color }) => (
            <LayerRow
              key={id}
              layer={id}
              name={name}
              mark={<Swatch color={color} />}
              isActive={grid === id}
              onChoose={() => chooseLayer(id)}
              onContextMenu={(event) => {
                chooseLayer(id)
                session.contextMenu.openFor({ table: 'layers', id }, event)
              }}
            />
          ))}
          {(level.settings.reference ?? level.settings.source) && (
            <LayerRow layer={ART_LAYER} name={t('layer.art')} mark={<Image size={14} />} />
          )}
          {OBJECT_TABLES.filter((table) => level[table].size > 0 || !session.layers.isEditable(table)).map((table) => {
            const Icon = TABLE_ICONS[table]
            return <LayerRow key={table} layer={table} name={t(`table.${table}`)} mark={<Icon size={14} />} />
          })}
        </div>
      </Section>
    </div>
  )
}
