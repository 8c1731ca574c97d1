import type { NpcStateKind } from '@shared/model/schema'
import type { Frame } from '@shared/simulation/frame'
import { Fragment, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { STATES } from '@shared/model/trees/states'
import { selectNpc, shownCast } from '../../session/cast'
import { say, sayAll, t } from '../../session/language'
import type { Session } from '../../session/session'
import type { LiveState } from '../../session/stores/live'
import { useCast, useDerived, useLevel, useSession } from '../../ui/hooks'
import { ItemIcon } from '../../ui/ItemIcon'
import { Hint, moveThroughEntries } from '../../ui/layout'
import { stateLabel, styleOf, type ShownState } from '../../canvas/states'
import { byName } from '../../session/names'
import { shownWhy } from '../../features/why/actions'

const MOST_LISTED = 40

export function StateChip(shown: ShownState): ReactElement {
  const level = useLevel()
  const { color, glyph } = styleOf(level, shown)
  return (
    <span className="chip" style={{ background: color }}>
      {glyph && <b aria-hidden>{glyph}</b>}
      {stateLabel(level, shown)}
    </span>
  )
}

// These give text, so that a frame in which nothing has changed draws nothing again.
const sentencesOf = ({ frame }: LiveState): string => sayAll(frame?.focus?.outcome ?? frame?.thing ?? [])
const variablesOf = ({ frame }: LiveState): string =>
  JSON.stringify(frame?.variables.map(({ id, value }) => [id, say(value)]) ?? [])

function listStates(session: Session, { focus, npcs, thing }: Frame): string {
  if (thing && thing.length > 0) return '[]'
  const isCalm = (state: NpcStateKind): number => Number(STATES[state].isCalm ?? false)
  const cast = shownCast(session)
  const listed = npcs
    .filter(({ id }) => !focus || id === focus.npcId)
    .map(({ id, state, ownId }) => ({ id, state, ownId, name: cast.get(id)?.name ?? '' }))
    .sort((a, b) => byName(a.name, b.name))
  // Where not all fit, those to whom something is happening come first.
  if (listed.length > MOST_LISTED) listed.sort((a, b) => isCalm(a.state) - isCalm(b.state))
  return JSON.stringify(listed.slice(0, MOST_LISTED).map(({ id, state, ownId }) => ({ id, state, ownId })))
}

/** Sorting thousands of names is too slow to repeat at every answer of the worker. Every edit brings a new frame. */
const knownStates = new WeakMap<Frame, string>()

function statesOf(session: Session, { frame }: LiveState): string {
  if (!frame) return '[]'
  const states = knownStates.get(frame) ?? listStates(session, frame)
  knownStates.set(frame, states)
  return states
}

/** What the selected NPC does and why, or else what each NPC is doing. */
export function Outcome(): ReactElement {
  const session = useSession()
  const [npcs, { variables }] = [useCast(), useLevel()]
  const values: [id: string, value: string][] = JSON.parse(useStore(session.live, variablesOf))
  // The Why panel lists the variables itself.
  const isWhyShown = useDerived(() => shownWhy(session) !== null && !session.selection.state.node)
  const sentences = useStore(session.live, sentencesOf)
  const states: (ShownState & { id: string })[] = JSON.parse(useStore(session.live, (live) => statesOf(session, live)))
  return (
    <section className="outcome" aria-label={t('outcome.title')}>
      <h3>{t('outcome.title')}</h3>
      {states.length === 0 && !sentences && <Hint>{t('outcome.empty')}</Hint>}
      <div className="list" onKeyDown={moveThroughEntries}>
        {states.map(({ id, ...shown }) => (
          <button key={id} className="entry" onClick={() => selectNpc(session, id)}>
            <ItemIcon table="npcs" id={id} />
            <span className="grow">{npcs.get(id)?.name}</span>
            <StateChip {...shown} />
          </button>
        ))}
      </div>
      {sentences && <p>{sentences}</p>}
      {values.length > 0 && !isWhyShown && (
        <dl className="variables" aria-label={t('table.variables')}>
          {values.map(([id, value]) => (
            <Fragment key={id}>
              <dt>{variables.get(id)?.name}</dt>
              <dd>{value}</dd>
            </Fragment>
          ))}
        </dl>
      )}
    </section>
  )
}
