import { applyToType, resetOverrides } from '@shared/edit/overrides'
import { overriddenProperties, typeOf } from '@shared/model/inheritance'
import { TRAIT_FIELDS, type TraitKey } from '@shared/model/objects/npc-traits'
import type { Npc } from '@shared/model/schema'
import { BookmarkPlus, Pencil, RotateCcw, Stamp } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { t } from '../../session/language'
import type { Session } from '../../session/session'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandButton'
import { useLevel, useSession } from '../../ui/hooks'
import { Hint } from '../../ui/layout'
import type { InspectorProps } from './forms'
import { Properties } from './Properties'

const FIRST_TRAITS: TraitKey[] = ['health', 'treeId']

const forEach =
  (session: Session, npcs: readonly Npc[], edit: typeof applyToType, scope: TraitKey | 'all') => (): void =>
    void session.document.change('edit.change', (draft) => npcs.forEach(({ id }) => edit(draft, id, scope)))

export const NpcTypeFields = ({ form }: InspectorProps<'npcTypes'>): ReactElement => (
  <>
    {form.row('icon')}
    {form.row('color')}
    {form.rows(FIRST_TRAITS, TRAIT_FIELDS)}
    <Properties
      lists={[form.items[0].properties]}
      onChange={(rewrite, mergeKey) => form.update({ properties: rewrite(form.items[0].properties) }, mergeKey)}
    />
  </>
)

/** A trait's row, marked where it is overridden. */
function Trait({ form, name }: InspectorProps<'npcs'> & { name: TraitKey }): ReactElement {
  const session = useSession()
  const isOverridden = form.items.some(({ overrides }) => overrides.includes(name))
  const label = t(TRAIT_FIELDS[name].label)
  const look = { iconOnly: true, tone: 'plain' } as const
  return (
    <div className={isOverridden ? 'trait overridden' : 'trait'}>
      {form.row(name)}
      {isOverridden && (
        <Button
          {...look}
          label={t('override.reset', { name: label })}
          icon={RotateCcw}
          onClick={forEach(session, form.items, resetOverrides, name)}
        />
      )}
      {isOverridden && form.items.length === 1 && (
        <Button
          {...look}
          label={t('override.apply', { name: label })}
          icon={Stamp}
          onClick={forEach(session, form.items, applyToType, name)}
        />
      )}
    </div>
  )
}

function Overrides({ npc }: { npc: Npc }): ReactElement | null {
  const [session, level] = [useSession(), useLevel()]
  const type = typeOf(level, npc)
  if (!type) return null
  const count = npc.overrides.length + overriddenProperties(level, npc).length
  if (count === 0) return <Hint>{t('override.none', { name: type.name })}</Hint>
  return (
    <div className="summary">
      {t('override.count', { count, name: type.name })}
      <div className="buttons">
        <Button label={t('override.resetAll')} onClick={forEach(session, [npc], resetOverrides, 'all')} />
        <Button label={t('override.applyAll')} onClick={forEach(session, [npc], applyToType, 'all')} />
      </div>
    </div>
  )
}

export function NpcFields({ form }: InspectorProps<'npcs'>): ReactElement {
  const session = useSession()
  const level = useLevel()
  const route = level.patrolRoutes.get(form.shared('routeId') ?? '')
  const type = level.npcTypes.get(form.shared('typeId') ?? '')
  const scenario = level.scenarios.get(useStore(session.live, (live) => live.scenarioId) ?? '')
  const sole = form.items.length === 1 ? form.items[0] : undefined
  const health = sole && scenario?.npcHealth[sole.id]
  return (
    <>
      {health !== undefined && (
        <p className="summary">{t('npc.scenarioHealth', { health, name: scenario?.name ?? '' })}</p>
      )}
      <div className="trait">
        {form.row('typeId')}
        {type && (
          <Button
            label={t('npc.editType')}
            icon={Pencil}
            iconOnly
            tone="plain"
            onClick={() => session.selection.selectItem('npcTypes', type.id)}
          />
        )}
        {sole && (
          <CommandButton id="addNpcType" label={t('npc.saveAsType')} icon={BookmarkPlus} iconOnly tone="plain" />
        )}
      </div>
      {form.row('cell')}
      {form.row('facing')}
      {form.row('routeId')}
      {route &&
        route.waypoints.length > 1 &&
        form.select(
          'startWaypoint',
          route.waypoints.map((_, index) => [index, t('route.waypoint', { number: index + 1 })]),
        )}
      {form.rows(FIRST_TRAITS, TRAIT_FIELDS, (name) => (
        <Trait key={name} form={form} name={name as TraitKey} />
      ))}
      {sole && <Overrides npc={sole} />}
    </>
  )
}
