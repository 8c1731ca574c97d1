import { moveEntry, rearrangeWaypoints, updateWaypoint } from '@shared/edit/waypoints'
import { profileOf } from '@shared/model/level'
import { WAYPOINT_FIELDS, type PatrolRoute, type Waypoint } from '@shared/model/objects/patrol-route'
import { ArrowDown, ArrowUp, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { t } from '../../session/language'
import { Button } from '../../ui/Button'
import { CommandButton } from '../../ui/CommandButton'
import { shownName } from '../../session/names'
import { Form } from '../../ui/form'
import { useSession } from '../../ui/hooks'
import { Hint, moveThroughEntries, Section } from '../../ui/layout'
import type { InspectorProps } from './forms'

function Laps({ route }: { route: PatrolRoute }): ReactElement {
  const session = useSession()
  const plans = [...useStore(session.live, (live) => live.plans).values()].filter((plan) => plan.routeId === route.id)
  return (
    <div role="status" aria-label={t('route.lap')}>
      {plans.map(({ profileId, cost, lapSeconds, isWalkable, legs }) => {
        const profile = shownName(profileOf(session.level, profileId))
        const broken = legs
          .filter((leg) => leg.path.route.status !== 'complete')
          .map(({ from, to }) => `${from + 1}→${to + 1}`)
        return (
          <p key={profileId} className={`summary ${isWalkable ? '' : 'bad'}`}>
            {isWalkable
              ? t('route.summary', { profile, cost, seconds: lapSeconds.toFixed(1) })
              : t('route.broken', { profile, legs: broken.join(', ') })}
          </p>
        )
      })}
    </div>
  )
}

function WaypointFields({ route, index }: { route: PatrolRoute; index: number }): ReactElement {
  const session = useSession()
  const waypoint = route.waypoints[index]
  // A first patrol needs none of these, so they stay folded until they are asked for.
  const { meeting, meetingLimit, effects, ...plain } = WAYPOINT_FIELDS
  const form = new Form<Waypoint>(WAYPOINT_FIELDS, [waypoint], (changes) =>
    session.document.change('edit.change', (draft) => updateWaypoint(draft, route.id, index, changes)),
  )
  const moveBy = (step: number): void => {
    session.document.change('edit.change', (draft) =>
      rearrangeWaypoints(draft, route.id, (waypoints) => moveEntry(waypoints, index, index + step)),
    )
    session.selection.setState({ waypoint: index + step })
  }
  const actions = (
    <>
      <Button
        label={t('common.moveUp')}
        icon={ArrowUp}
        iconOnly
        tone="plain"
        disabled={index === 0}
        onClick={() => moveBy(-1)}
      />
      <Button
        label={t('common.moveDown')}
        icon={ArrowDown}
        iconOnly
        tone="plain"
        disabled={index === route.waypoints.length - 1}
        onClick={() => moveBy(1)}
      />
      <CommandButton id="delete" label={t('route.deleteWaypoint')} icon={X} tone="plain" />
    </>
  )
  return (
    <Section title={t('route.waypoint', { number: index + 1 })} actions={actions}>
      {form.rows([], plain)}
      <details className="more" open={waypoint.meeting !== '' || waypoint.effects.length > 0}>
        <summary>{t('library.add')}</summary>
        {form.rows([], { meeting, meetingLimit, effects })}
      </details>
    </Section>
  )
}

export function RouteFields({ form }: InspectorProps<'patrolRoutes'>): ReactElement {
  const session = useSession()
  const chosen = useStore(session.selection, (state) => state.waypoint)
  const [route] = form.items
  const mode = form.rows()
  if (form.items.length > 1) return mode
  return (
    <>
      {mode}
      <Laps route={route} />
      {chosen !== null && route.waypoints[chosen] && <WaypointFields key={chosen} route={route} index={chosen} />}
      <Section title={t('route.waypoints')} actions={<CommandButton id="reverseRoute" tone="plain" />}>
        <div className="list" onKeyDown={moveThroughEntries}>
          {route.waypoints.map(({ cell, wait, facing }, index) => (
            <button
              key={index}
              className="entry"
              aria-pressed={index === chosen}
              onClick={() => session.selection.setState({ waypoint: index === chosen ? null : index })}
            >
              <span className="badge">{index + 1}</span>
              <span className="grow">{cell.join(', ')}</span>
              <span className="dim">
                {[wait > 0 && `${wait} ${t('unit.seconds')}`, facing !== null && `${facing}°`]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </button>
          ))}
        </div>
        <Hint>{t('route.hint')}</Hint>
      </Section>
    </>
  )
}
