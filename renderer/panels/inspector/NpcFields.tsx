import { TRAIT_FIELDS, type NpcTraits } from '@shared/model/objects/npc-traits'
import { BookmarkPlus } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { t } from '../../session/language'
import { CommandButton } from '../../ui/CommandButton'
import type { Form } from '../../ui/form'
import { useLevel, useSession } from '../../ui/hooks'
import type { InspectorProps } from './forms'

/** What NPCs and npcTypes have in common. */
export const TraitFields = ({ form }: { form: Form<NpcTraits> }): ReactElement =>
  form.rows(['health', 'treeId'], TRAIT_FIELDS)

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
      {form.row('typeId')}
      {form.row('cell')}
      {form.row('facing')}
      {form.row('routeId')}
      {route &&
        route.waypoints.length > 1 &&
        form.select(
          'startWaypoint',
          route.waypoints.map((_, index) => [index, t('route.waypoint', { number: index + 1 })]),
        )}
      <TraitFields form={form} />
      <div className="buttons">
        {form.items.length === 1 && (
          <CommandButton id="addNpcType" label={t('npc.saveAsType')} icon={BookmarkPlus} iconOnly />
        )}
      </div>
    </>
  )
}
