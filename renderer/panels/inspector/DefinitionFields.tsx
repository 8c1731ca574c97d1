import { reorder, type OrderedTable } from '@shared/edit/definitions'
import { namesIn } from '@shared/model/fields/field'
import { inOrder } from '@shared/model/level'
import { ArrowDown, ArrowUp } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { useLevel, useSession } from '../../ui/hooks'
import { Checkbox, NumberInput, Slider, TextInput } from '../../ui/inputs'
import { shownName } from '../../session/names'
import { Hint, Row, Section } from '../../ui/layout'
import { formFor, type InspectorProps } from './forms'
import { treeOf } from '@shared/behavior/flat-tree'

const MOST_WEIGHT = 10_000

function OrderButtons({ table, id }: { table: OrderedTable; id: string }): ReactElement {
  const session = useSession()
  const ids = inOrder<{ id: string; order: number }>(useLevel()[table]).map((item) => item.id)
  const button = (by: number): Pick<Parameters<typeof Button>[0], 'disabled' | 'onClick'> => ({
    disabled: ids[ids.indexOf(id) + by] === undefined,
    onClick: () => session.document.change('edit.change', (draft) => reorder(draft, table, id, by)),
  })
  return (
    <Row label={t('common.order')}>
      <Button label={t('common.moveUp')} icon={ArrowUp} iconOnly {...button(-1)} />
      <Button label={t('common.moveDown')} icon={ArrowDown} iconOnly {...button(1)} />
    </Row>
  )
}

export function OpacityRow({ layer, label = t('common.opacity') }: { layer: string; label?: string }): ReactElement {
  const session = useSession()
  useStore(session.layers)
  return (
    <Row label={label}>
      <Slider
        label={label}
        value={session.layers.opacityOf(layer)}
        min={0}
        max={1}
        step={0.05}
        onChange={(opacity) => session.layers.setOpacity(layer, opacity)}
      />
    </Row>
  )
}

export const TerrainFields = ({ form }: InspectorProps<'terrains'>): ReactElement => (
  <>
    {form.row('color')}
    {form.row('blocked')}
    {form.row('blocksSight')}
    {form.shared('blocked') && !form.shared('blocksSight') && form.row('flat')}
    {form.row('destructible')}
    {!form.shared('blocked') && form.row('cost')}
    {form.row('speedPercent')}
    {form.row('ability')}
    {form.row('damagePerSecond')}
    <OrderButtons table="terrains" id={form.items[0].id} />
    <Hint>{t('terrain.hint')}</Hint>
  </>
)

function withEntry(values: Record<string, number>, id: string, value: number | undefined): Record<string, number> {
  const others = Object.entries(values).filter(([other]) => other !== id)
  return Object.fromEntries(value === undefined ? others : [...others, [id, value]])
}

function WeightRow({
  label,
  layerId,
  form,
}: { label: string; layerId: string } & InspectorProps<'profiles'>): ReactElement {
  const { layerWeights } = form.items[0]
  const setWeight = (weight: number): void =>
    form.update({ layerWeights: withEntry(layerWeights, layerId, weight || undefined) })
  return (
    <Row label={label}>
      <NumberInput
        label={label}
        value={layerWeights[layerId] ?? 0}
        min={-MOST_WEIGHT}
        max={MOST_WEIGHT}
        whole
        unit={t('unit.percent')}
        onChange={setWeight}
      />
    </Row>
  )
}

export function LayerFields({ form }: InspectorProps<'layers'>): ReactElement {
  const session = useSession()
  const [{ id }] = form.items
  const { settings, profiles } = useLevel()
  return (
    <>
      {form.row('color')}
      <Checkbox
        label={t('layer.isLight')}
        value={settings.lightLayerId === id}
        onChange={(isLight) =>
          session.document.change('edit.change', (draft) => draft.updateSettings({ lightLayerId: isLight ? id : null }))
        }
      />
      <OpacityRow layer={id} />
      <OrderButtons table="layers" id={id} />
      <Section title={t('layer.weights')}>
        {inOrder(profiles).map((profile) => (
          <WeightRow
            key={profile.id}
            label={shownName(profile)}
            layerId={id}
            form={formFor(session, 'profiles', [profile])}
          />
        ))}
        <Hint>{t('layer.hint')}</Hint>
      </Section>
    </>
  )
}

export function ProfileFields({ form }: InspectorProps<'profiles'>): ReactElement {
  const level = useLevel()
  const [profile] = form.items
  const setCost = (id: string, cost?: number): void =>
    form.update({ terrainCosts: withEntry(profile.terrainCosts, id, cost) })
  const setAbilities = (text: string): void => form.update({ abilities: namesIn(text) })
  return (
    <>
      {form.row('neighbours')}
      <Row label={t('field.abilities')}>
        <TextInput
          label={t('field.abilities')}
          value={profile.abilities.join(', ')}
          placeholder={t('profile.abilitiesExample')}
          onChange={setAbilities}
        />
      </Row>
      {form.row('radius')}
      {form.row('smooth')}
      {profile.smooth && form.row('smoothTolerancePercent')}
      <OrderButtons table="profiles" id={profile.id} />
      <Section title={t('profile.weights')}>
        {inOrder(level.layers).map(({ id, name }) => (
          <WeightRow key={id} label={name} layerId={id} form={form} />
        ))}
        <Hint>{t('layer.hint')}</Hint>
      </Section>
      <Section title={t('profile.overrides')}>
        {inOrder(level.terrains).map(({ id, name, cost, blocked }) => (
          <Row key={id} label={name}>
            <NumberInput
              label={name}
              value={profile.terrainCosts[id] ?? null}
              placeholder={blocked ? t('terrain.blocked') : String(cost)}
              min={0}
              max={255}
              whole
              onChange={(value) => setCost(id, value)}
              onClear={() => setCost(id)}
            />
          </Row>
        ))}
        <Hint>{t('profile.overridesHint')}</Hint>
      </Section>
    </>
  )
}

export function TreeFields({ form }: InspectorProps<'trees'>): ReactElement {
  const session = useSession()
  const level = useLevel()
  const count = [...level.npcs.values()].filter((npc) =>
    treeOf(level, npc).some(({ tree }) => tree.id === form.items[0].id),
  ).length
  return (
    <>
      <Hint>{t('treeEditor.usedBy', { count })}</Hint>
      <div className="buttons">
        <Button label={t('treeEditor.open')} onClick={() => session.app.showTree()} />
      </div>
    </>
  )
}
