import type { NpcStateKind } from '@shared/model/schema'
import type { NpcFrame } from '@shared/simulation/frame'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { STATES } from '@shared/model/trees/states'
import { say, t } from '../../session/language'
import type { Session } from '../../session/session'
import type { LiveState } from '../../session/stores/live'
import { useLevel, useSession } from '../../ui/hooks'
import { ItemIcon } from '../../ui/ItemIcon'
import { byName, Hint, moveThroughEntries } from '../../ui/layout'

const MOST_LISTED = 40

export function StateChip({ state }: { state: NpcStateKind }): ReactElement {
  const { color, glyph } = STATES[state]
  return (
    <span className="chip" style={{ background: color }}>
      {glyph && <b aria-hidden>{glyph}</b>}
      {t(`state.${state}`)}
    </span>
  )
}

// These give text, so that a frame in which nothing has changed draws nothing again.
const sentencesOf = ({ frame }: LiveState): string => frame?.focus?.outcome.map(say).join(' ') ?? ''

function statesOf(session: Session, { frame }: LiveState): string {
  const { focus = null, npcs = [] } = frame ?? {}
  const isCalm = (state: NpcStateKind): number => Number(STATES[state].isCalm ?? false)
  const nameOf = ({ id }: NpcFrame): string => session.level.npcs.get(id)?.name ?? ''
  const listed = npcs.filter(({ id }) => !focus || id === focus.npcId).sort((a, b) => byName(nameOf(a), nameOf(b)))
  // Where not all fit, those to whom something is happening come first.
  if (listed.length > MOST_LISTED) listed.sort((a, b) => isCalm(a.state) - isCalm(b.state))
  return JSON.stringify(listed.slice(0, MOST_LISTED).map(({ id, state }) => [id, state]))
}

/** What the selected NPC does and why, or else what each NPC is doing. */
export function Outcome(): ReactElement {
  const session = useSession()
  const { npcs } = useLevel()
  const sentences = useStore(session.live, sentencesOf)
  const states: [id: string, state: NpcStateKind][] = JSON.parse(
    useStore(session.live, (live) => statesOf(session, live)),
  )
  return (
    <section className="outcome" aria-label={t('outcome.title')}>
      <h3>{t('outcome.title')}</h3>
      {states.length === 0 && <Hint>{t('outcome.empty')}</Hint>}
      <div className="list" onKeyDown={moveThroughEntries}>
        {states.map(([id, state]) => (
          <button key={id} className="entry" onClick={() => session.selection.selectItem('npcs', id)}>
            <ItemIcon table="npcs" id={id} />
            <span className="grow">{npcs.get(id)?.name}</span>
            <StateChip state={state} />
          </button>
        ))}
      </div>
      {sentences && <p>{sentences}</p>}
    </section>
  )
}
