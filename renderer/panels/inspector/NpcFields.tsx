import { byId, inOrder } from '@shared/model/level'
import { npcTraitsSchema, type NpcTraits } from '@shared/model/schema'
import { BookmarkPlus, Stamp } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { t } from '../../session/language'
import { CommandButton } from '../../ui/CommandButton'
import type { Form } from '../../ui/form'
import { useLevel, useSession } from '../../ui/hooks'
import { optionsOf } from '../../ui/inputs'
import { Section } from '../../ui/layout'
import { Choice, MenuButton } from '../../ui/Menu'
import type { InspectorProps } from './forms'

/** What NPCs and presets have in common. */
export function TraitFields({ form }: { form: Form<NpcTraits> }): ReactElement {
  const level = useLevel()
  return (
    <>
      {form.slider('health', 'unit.percent')}
      {form.select('treeId', [[null, t('common.none')], ...optionsOf(byId(level.trees))])}
      {form.select('profileId', [[null, t('common.default')], ...optionsOf(inOrder(level.profiles))])}
      {form.number('speed', 'unit.cellsPerSecond')}
      {form.number('turnRate', 'unit.degreesPerSecond')}
      <Section title={t('section.sight')}>
        {form.number('sightRange', 'unit.cells')}
        {form.number('sightAngle', 'unit.degrees')}
        {form.number('loseSightRange', 'unit.cells')}
        {form.number('detectionSeconds', 'unit.seconds')}
        {form.number('memorySeconds', 'unit.seconds')}
      </Section>
    </>
  )
}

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
      {form.cell('cell')}
      {form.number('facing', 'unit.degrees')}
      {form.select('routeId', [[null, t('npc.holdsPost')], ...optionsOf(byId(level.patrolRoutes))])}
      {route &&
        route.waypoints.length > 1 &&
        form.select(
          'startWaypoint',
          route.waypoints.map((_, index) => [index, t('route.waypoint', { number: index + 1 })]),
        )}
      <TraitFields form={form} />
      <div className="buttons">
        {level.presets.size > 0 && (
          <MenuButton label={t('npc.applyPreset')} icon={Stamp}>
            {byId(level.presets).map((preset) => (
              <Choice key={preset.id} label={preset.name} onChoose={() => form.update(npcTraitsSchema.parse(preset))} />
            ))}
          </MenuButton>
        )}
        {form.items.length === 1 && (
          <CommandButton id="addPreset" label={t('npc.saveAsPreset')} icon={BookmarkPlus} iconOnly />
        )}
      </div>
    </>
  )
}
