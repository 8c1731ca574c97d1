import { TERRAIN_GRID } from '@shared/model/level'
import { GAME_SETTINGS } from '@shared/model/project/project'
import { REFERENCE_IMAGE_FIELDS, SETTING_FIELDS, type ReferenceImage, type Settings } from '@shared/model/settings'
import { ImagePlus, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { Sharing } from '../../features/project/Sharing'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandButton'
import { Form } from '../../ui/form'
import { useLevel, useSession } from '../../ui/hooks'
import { NumberInput } from '../../ui/inputs'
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
    new Form<ReferenceImage>(REFERENCE_IMAGE_FIELDS, [reference], (changes, mergeKey) =>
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
      {form?.rows()}
    </Section>
  )
}

export function LevelFields(): ReactElement {
  const session = useSession()
  const level = useLevel()
  const { settings } = level
  const form = new Form<Settings>(SETTING_FIELDS, [settings], (changes, mergeKey) =>
    session.document.change('edit.change', (draft) => draft.updateSettings(changes), mergeKey),
  )
  return (
    <>
      {form.row('name')}
      <Row label={t('common.size')}>
        <span className="grow">
          {level.width} × {level.height}
        </span>
        <CommandButton id="resize" label={t('resize.button')} />
      </Row>
      {form.row('cellSize')}
      <OriginRow value={settings.origin} onChange={(origin) => form.update({ origin })} />
      {form.row('defaultProfileId')}
      {form.row('floorTerrainId')}
      <OpacityRow layer={TERRAIN_GRID} label={t('level.terrainOpacity')} />
      <Section title={t('section.stealth')}>
        {form.row('lightLayerId')}
        <Sharing part={GAME_SETTINGS} />
        {settings.lightLayerId !== null && form.row('darkSightPercent')}
        {form.row('playerWalkSpeed')}
        {form.row('playerRunSpeed')}
        {form.row('playerCrouchSpeed')}
        {form.row('runLoudness')}
        {form.row('throwRange')}
        {form.row('throwLoudness')}
        {form.row('hazardsHurtPlayer')}
      </Section>
      <Section title={t('section.simulation')}>
        {form.row('catchDistance')}
        {form.row('replanSeconds')}
        {form.row('lookAheadCells')}
        {form.row('chaseReplanSeconds')}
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
