import { NPC_STATES } from '@shared/model/trees/states'
import { TICKS_PER_SECOND } from '@shared/behavior/ticks'
import type { Lane, Mark } from '@shared/simulation/frame'
import { PersonStanding } from 'lucide-react'
import type { ReactElement } from 'react'
import { useStore } from 'zustand'
import { StateChip } from '../../panels/inspector/Outcome'
import { focusedNpc, selectNpc } from '../../session/cast'
import { t } from '../../session/language'
import { CommandButton } from '../../ui/CommandButton'
import { useCast, useLevel, useSession } from '../../ui/hooks'
import { ItemIcon } from '../../ui/ItemIcon'
import { Empty, Hint } from '../../ui/layout'
import { PlaytestMatch } from '../playtests/PlaytestSection'
import { byName } from '../../session/names'
import { npcStretches, playerStretch, Ruler, Track } from './Track'

const MOST_LANES = 40
/** The track grows by this many seconds at a time, so that it does not creep. */
const GROWTH_SECONDS = 30

const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' })

function TraceHash(): ReactElement {
  const session = useSession()
  const hash = useStore(session.live, ({ playback }) => (playback?.isPlaying ? undefined : playback?.hash))
  return (
    <span className="trace-hash dim" title={t('timeline.hashHint')}>
      {hash && t('timeline.hash', { hash })}
    </span>
  )
}

/** Each state that the lanes show, once. */
function Legend({ lanes, hasBreaks }: { lanes: Lane[]; hasBreaks: boolean }): ReactElement {
  const spans = new Map(lanes.flatMap((lane) => lane.spans).map((span) => [span.ownId ?? span.state, span]))
  const states = [...spans].sort(([, a], [, b]) => NPC_STATES.indexOf(a.state) - NPC_STATES.indexOf(b.state))
  return (
    <footer className="timeline-legend">
      {states.map(([key, { state, ownId }]) => (
        <StateChip key={key} state={state} ownId={ownId} />
      ))}
      {hasBreaks && (
        <span className="dim">
          <i className="break" /> {t('event.brokeOff')}
        </span>
      )}
      <TraceHash />
    </footer>
  )
}

export function TimelinePanel(): ReactElement {
  const session = useSession()
  const [level, npcs] = [useLevel(), useCast()]
  const timeline = useStore(session.live, (live) => live.timeline)
  const scenario = level.scenarios.get(useStore(session.live, (live) => live.scenarioId) ?? '')
  const focusId = useStore(session.selection, () => focusedNpc(session)?.id)
  if (!timeline)
    return (
      <Empty>
        {t('timeline.empty')}
        <CommandButton id="play" tone="primary" />
      </Empty>
    )
  const { lastTick, lanes, players = [], marks } = timeline
  const planned = Math.round((scenario?.seconds ?? GROWTH_SECONDS) * TICKS_PER_SECOND)
  const growth = GROWTH_SECONDS * TICKS_PER_SECOND
  const length = lastTick <= planned ? planned : Math.ceil(lastTick / growth) * growth
  // In a crowd, the selected NPC and those to whom most has happened come first.
  const interest = ({ npcId, spans }: Lane): number => (npcId === focusId ? Infinity : spans.length)
  const named = lanes.toSorted((a, b) => byName(npcs.get(a.npcId)?.name ?? '', npcs.get(b.npcId)?.name ?? ''))
  const shown = named.length > MOST_LANES ? named.sort((a, b) => interest(b) - interest(a)).slice(0, MOST_LANES) : named
  const marksOf = (npcId: string | null): Mark[] => marks.filter((mark) => mark.npcId === npcId)
  return (
    <div className="timeline" data-focus="reading">
      {scenario?.playtest && (
        <PlaytestMatch scenarioId={scenario.id} wasEdited={marks.some(({ type }) => type === 'edit')} />
      )}
      <div className="lane">
        <span className="cluster tight">
          <CommandButton id="previousDecision" tone="plain" />
          <CommandButton id="stepBack" tone="plain" />
          <CommandButton id="step" tone="plain" />
          <CommandButton id="nextDecision" tone="plain" />
          <CommandButton id="record" tone="plain" />
        </span>
        <Ruler length={length} />
      </div>
      <div className="scroll">
        <div className="lane">
          <span className="still dim">{t('scenario.events')}</span>
          <Track stretches={[]} marks={marksOf(null)} lastTick={lastTick} length={length} />
        </div>
        {players.map(({ number, spans }) => (
          <div className="lane" key={number}>
            <span className="still">
              <PersonStanding size={14} aria-hidden />
              {t('scenario.player', { number })}
            </span>
            <Track
              stretches={spans.map(playerStretch)}
              marks={marks.filter(({ player }) => player === number)}
              lastTick={lastTick}
              length={length}
            />
          </div>
        ))}
        {shown.map((lane) => (
          <div className="lane" key={lane.npcId}>
            <button
              className="entry"
              ref={lane.npcId === focusId ? reveal : undefined}
              aria-pressed={lane.npcId === focusId}
              onClick={() => selectNpc(session, lane.npcId)}
            >
              <ItemIcon table="npcs" id={lane.npcId} />
              <span className="grow">{npcs.get(lane.npcId)?.name}</span>
            </button>
            <Track
              stretches={npcStretches(level, lane)}
              marks={marksOf(lane.npcId)}
              lastTick={lastTick}
              length={length}
            />
          </div>
        ))}
        {lanes.length > shown.length && <Hint>{t('timeline.more', { count: lanes.length - shown.length })}</Hint>}
      </div>
      <Legend lanes={shown} hasBreaks={marks.some(({ type }) => type === 'brokeOff')} />
    </div>
  )
}
