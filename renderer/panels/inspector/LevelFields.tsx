import { inOrder, TERRAIN_GRID } from '@shared/model/level'
import { referenceImageSchema, settingsSchema, type ReferenceImage, type Settings } from '@shared/model/schema'
import { ImagePlus, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandButton'
import { Form } from '../../ui/form'
import { useLevel, useSession } from '../../ui/hooks'
import { NumberInput, optionsOf } from '../../ui/inputs'
import { Hint, Row, Section } from '../../ui/layout'
import { OpacityRow } from './DefinitionFields'
import { Properties } from './Properties'

const MOST_COORDINATE = 1e9

export const fileNameOf = (path: string): string => path.replace(/^.*[\\/]/, '')

export function OriginRow({
  value: [x, y],
  onChange,
}: {
  value: Settings['origin']
  onChange: (origin: Settings['origin']) => void
}): ReactElement {
  const range = { min: -MOST_COORDINATE, max: MOST_COORDINATE }
  return (
    <Row label={t('field.origin')}>
      <NumberInput label={`${t('field.origin')} X`} value={x} {...range} onChange={(next) => onChange([next, y])} />
      <NumberInput label={`${t('field.origin')} Y`} value={y} {...range} onChange={(next) => onChange([x, next])} />
    </Row>
  )
}

function ReferenceFields({ settings }: { settings: Form<Settings> }): ReactElement {
  const { reference } = settings.items[0]
  const form =
    reference &&
    new Form<ReferenceImage>(referenceImageSchema, [reference], (changes, mergeKey) =>
      settings.update({ reference: { ...reference, ...changes } }, mergeKey),
    )
  const actions = (
    <>
      <CommandButton id="referenceImage" icon={ImagePlus} iconOnly tone="plain" />
      {reference && (
        <Button
          label={t('common.remove')}
          icon={X}
          iconOnly
          tone="plain"
          onClick={() => settings.update({ reference: null })}
        />
      )}
    </>
  )
  return (
    <Section title={t('section.reference')} actions={actions}>
      <Hint>{reference ? fileNameOf(reference.path) : t('reference.hint')}</Hint>
      {form?.slider('opacityPercent', 'unit.percent')}
      {form?.number('pixelsPerCell')}
      {form?.number('x', 'unit.cells')}
      {form?.number('y', 'unit.cells')}
    </Section>
  )
}

export function LevelFields(): ReactElement {
  const session = useSession()
  const level = useLevel()
  const { settings } = level
  const form = new Form<Settings>(settingsSchema, [settings], (changes, mergeKey) =>
    session.document.change('edit.change', (draft) => draft.updateSettings(changes), mergeKey),
  )
  return (
    <>
      {form.text('name')}
      <Row label={t('common.size')}>
        <span className="grow">
          {level.width} × {level.height}
        </span>
        <CommandButton id="resize" label={t('resize.button')} />
      </Row>
      {form.number('cellSize', 'unit.world')}
      <OriginRow value={settings.origin} onChange={(origin) => form.update({ origin })} />
      {form.select('defaultProfileId', optionsOf(inOrder(level.profiles)))}
      {form.select('floorTerrainId', optionsOf(inOrder(level.terrains)))}
      <OpacityRow layer={TERRAIN_GRID} label={t('level.terrainOpacity')} />
      <Section title={t('section.stealth')}>
        {form.select('lightLayerId', [[null, t('common.none')], ...optionsOf(inOrder(level.layers))])}
        {settings.lightLayerId !== null && form.number('darkSightPercent', 'unit.percent')}
        {form.number('playerWalkSpeed', 'unit.cellsPerSecond')}
        {form.number('playerRunSpeed', 'unit.cellsPerSecond')}
        {form.number('playerCrouchSpeed', 'unit.cellsPerSecond')}
        {form.number('runLoudness', 'unit.cells')}
      </Section>
      <Section title={t('section.simulation')}>
        {form.number('catchDistance', 'unit.cells')}
        {form.number('replanSeconds', 'unit.seconds')}
        {form.number('lookAheadCells', 'unit.cells')}
        {form.number('chaseReplanSeconds', 'unit.seconds')}
      </Section>
      <ReferenceFields settings={form} />
      {settings.source && (
        <Section title={t('section.source')} actions={<CommandButton id="refresh" tone="plain" />}>
          <Hint>{fileNameOf(settings.source.path)}</Hint>
        </Section>
      )}
      <Properties
        lists={[settings.properties]}
        onChange={(rewrite, mergeKey) => form.update({ properties: rewrite(settings.properties) }, mergeKey)}
      />
    </>
  )
}
