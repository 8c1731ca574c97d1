import type { TraitKey } from '@shared/model/objects/npc-traits'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { t } from '../../session/language'
import { useLevel, useSession } from '../../ui/hooks'
import type { InspectorProps } from './forms'
import { Traits, TypeFields, TypeRow } from './TypedFields'

const FIRST_TRAITS: TraitKey[] = ['health', 'treeId']

export const NpcTypeFields = ({ form }: InspectorProps<'npcTypes'>): ReactElement => (
  <TypeFields<'npcTypes'> form={form} first={FIRST_TRAITS} />
)

export function NpcFields({ form }: InspectorProps<'npcs'>): ReactElement {
  const session = useSession()
  const level = useLevel()
  const route = level.patrolRoutes.get(form.shared('routeId') ?? '')
  const scenario = level.scenarios.get(useStore(session.live, (live) => live.scenarioId) ?? '')
  const health = form.items.length === 1 ? scenario?.npcHealth[form.items[0].id] : undefined
  return (
    <>
      {health !== undefined && (
        <p className="summary">{t('npc.scenarioHealth', { health, name: scenario?.name ?? '' })}</p>
      )}
      <TypeRow table="npcs" form={form} />
      {form.row('cell')}
      {form.row('facing')}
      {form.row('routeId')}
      {route &&
        route.waypoints.length > 1 &&
        form.select(
          'startWaypoint',
          route.waypoints.map((_, index) => [index, t('route.waypoint', { number: index + 1 })]),
        )}
      <Traits table="npcs" form={form} first={FIRST_TRAITS} />
      {form.row('tags')}
      {form.row('inReserve')}
    </>
  )
}
