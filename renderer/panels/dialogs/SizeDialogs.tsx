import { objectsCutOff, offsetFor, resizeLevel, type Anchor } from '@shared/edit/resize'
import type { Size } from '@shared/grid/cell'
import * as field from '@shared/model/fields/declare'
import { LIMITS } from '@shared/model/limits'
import { SETTING_FIELDS, settingsSchema, type Settings } from '@shared/model/settings'
import { useState, type ReactElement } from 'react'
import { t } from '../../session/language'
import { Dialog } from '../../ui/Dialog'
import { Form } from '../../ui/form'
import { useLevel, useSession } from '../../ui/hooks'
import { TextInput } from '../../ui/inputs'
import { Hint, Row } from '../../ui/layout'
import { OriginRow } from '../inspector/LevelFields'

const SIDE = { min: 1, max: LIMITS.side, whole: true, default: 1, unit: 'unit.cells' } as const
const SIZE_FIELDS = { width: field.number('field.width', SIDE), height: field.number('field.height', SIDE) }
const PLACES = [0, 0.5, 1]
const ANCHOR_NAMES = [
  'topLeft',
  'top',
  'topRight',
  'left',
  'middle',
  'right',
  'bottomLeft',
  'bottom',
  'bottomRight',
] as const

function SizeFields({ size, onChange }: { size: Size; onChange: (size: Size) => void }): ReactElement {
  const form = new Form<Size>(SIZE_FIELDS, [size], (changes) => onChange({ ...size, ...changes }))
  return form.rows()
}

export function NewLevelDialog({
  call = 'create',
}: {
  call?: 'create' | 'addProjectLevel' | 'newProject'
}): ReactElement {
  const session = useSession()
  const [size, setSize] = useState({ width: 48, height: 32 })
  const [settings, setSettings] = useState(() => settingsSchema.parse({}))
  const form = new Form<Settings>(SETTING_FIELDS, [settings], (changes) => setSettings({ ...settings, ...changes }))
  const create = (): void => {
    session.app.closeDialog()
    void session.main[call](size, settings)
  }
  return (
    <Dialog
      title={t(call === 'newProject' ? 'newLevel.firstTitle' : 'newLevel.title')}
      action={{ label: t('newLevel.create'), run: create }}
    >
      <Row label={t('field.name')}>
        <TextInput
          label={t('field.name')}
          value={settings.name}
          placeholder={t('level.untitled')}
          autoFocus
          onChange={(name) => form.update({ name })}
        />
      </Row>
      <SizeFields size={size} onChange={setSize} />
      {form.row('cellSize')}
      <OriginRow value={settings.origin} onChange={(origin) => form.update({ origin })} />
      <Hint>{t('newLevel.hint')}</Hint>
    </Dialog>
  )
}

export function ResizeDialog(): ReactElement {
  const session = useSession()
  const level = useLevel()
  const [size, setSize] = useState<Size>({ width: level.width, height: level.height })
  const [anchorIndex, setAnchorIndex] = useState(0)
  const anchor: Anchor = [PLACES[anchorIndex % 3], PLACES[Math.floor(anchorIndex / 3)]]
  const offset = offsetFor(level, size, anchor)
  const lost = objectsCutOff(level, size, offset)
  const resize = (): void => {
    session.app.closeDialog()
    session.document.change('edit.resize', resizeLevel(size, offset))
  }
  return (
    <Dialog title={t('resize.title')} action={{ label: t('resize.confirm'), run: resize }}>
      <SizeFields size={size} onChange={setSize} />
      <Row label={t('resize.anchor')}>
        <div className="anchors" role="radiogroup" aria-label={t('resize.anchor')}>
          {ANCHOR_NAMES.map((name, index) => (
            <input
              key={name}
              type="radio"
              name="anchor"
              aria-label={t(`anchor.${name}`)}
              checked={index === anchorIndex}
              onChange={() => setAnchorIndex(index)}
            />
          ))}
        </div>
      </Row>
      {lost.length > 0 && (
        <p className="summary warn">
          {t('resize.loses', {
            count: lost.length,
            names: lost
              .slice(0, 5)
              .map(({ item }) => item.name)
              .join(', '),
          })}
        </p>
      )}
      {lost.length > 0 && level.scenarios.size > 0 && <Hint>{t('deletion.inScenarios')}</Hint>}
      <Hint>{t('resize.hint')}</Hint>
    </Dialog>
  )
}
