import { TERRAIN_GRID } from '@shared/model/level'
import { Circle, Square } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { t } from '../session/language'
import {
  COST_MODES,
  isPaintTool,
  laysPaint,
  MOST_BRUSH_SIZE,
  PLAY_ACTIONS,
  type ToolState,
} from '../session/stores/tools'
import { Button } from '../ui/Button'
import { CommandButton } from '../ui/CommandButton'
import { useLevel, useSession } from '../ui/hooks'
import { Checkbox, NumberInput, optionsOf, Select, Slider, type InputProps } from '../ui/inputs'
import { Swatch } from '../ui/layout'
import { shownName } from '../session/names'

/** The settings of the tool in hand, above the canvas. */
export function ToolOptions(): ReactElement {
  const session = useSession()
  const [level, state] = [useLevel(), useStore(session.tools)]
  const { tool, grid } = state
  const option = <Key extends keyof ToolState>(key: Key, label: string): InputProps<ToolState[Key]> => ({
    label,
    value: state[key],
    onChange: (value) => session.tools.setState({ [key]: value }),
  })
  const paint =
    grid === TERRAIN_GRID
      ? level.terrains.get(tool === 'eraser' ? level.settings.floorTerrainId : state.terrainId)
      : level.layers.get(grid)
  const paintsCost = laysPaint(tool) && grid !== TERRAIN_GRID
  const size = { ...option('brushSize', t('option.size')), min: 1, max: MOST_BRUSH_SIZE, whole: true }
  return (
    <div className="tool-options" role="group" aria-label={t('option.title')}>
      <strong>{t(`tool.${tool}`)}</strong>
      {isPaintTool(tool) && paint && (
        <span className="cluster">
          <Swatch color={paint.color} />
          {shownName(paint)}
        </span>
      )}
      {paintsCost && (
        <span className="cluster">
          <Select
            {...option('costMode', t('option.mode'))}
            options={COST_MODES.map((mode) => [mode, t(`costMode.${mode}`)])}
          />
          <NumberInput {...option('costValue', t('option.value'))} min={0} max={255} whole />
        </span>
      )}
      {(tool === 'brush' || tool === 'eraser' || tool === 'line') && (
        <span className="cluster">
          <span className="dim">{t('option.size')}</span>
          <Slider {...size} />
          <NumberInput {...size} />
          {(['round', 'square'] as const).map((brushShape) => (
            <Button
              key={brushShape}
              label={t(`option.${brushShape}`)}
              icon={brushShape === 'round' ? Circle : Square}
              iconOnly
              tone="plain"
              pressed={state.brushShape === brushShape}
              onClick={() => session.tools.setState({ brushShape })}
            />
          ))}
        </span>
      )}
      {(tool === 'rectangle' || tool === 'ellipse') && <Checkbox {...option('isFilled', t('option.filled'))} />}
      {tool === 'select' && (
        <>
          <Checkbox {...option('selectsCells', t('option.cells'))} />
          <Checkbox {...option('selectsObjects', t('sidebar.objects'))} />
        </>
      )}
      {(tool === 'select' || tool === 'wand') && (
        <span className="cluster">
          {(['flipAcross', 'flipDown', 'rotateLeft', 'rotateRight'] as const).map((id) => (
            <CommandButton key={id} id={id} tone="plain" />
          ))}
        </span>
      )}
      {tool === 'npc' && level.npcTypes.size > 0 && (
        <Select {...option('typeId', t('kind.npcTypes'))} options={optionsOf(level.npcTypes.values())} />
      )}
      {tool === 'prop' && level.propTypes.size > 0 && (
        <Select
          {...option('propTypeId', t('kind.propTypes'))}
          options={[[null, t('prop.noType')], ...optionsOf(level.propTypes.values())]}
        />
      )}
      {tool === 'route' && <CommandButton id="deselect" label={t('option.finishRoute')} shortcut="Enter" />}
      {tool === 'drive' && (
        <span className="cluster">
          {PLAY_ACTIONS.map((playAction) => (
            <Button
              key={playAction}
              label={t(`playAction.${playAction}`)}
              tone="plain"
              pressed={state.playAction === playAction}
              onClick={() => session.tools.setState({ playAction })}
            />
          ))}
          <CommandButton id="record" tone="plain" />
        </span>
      )}
    </div>
  )
}
