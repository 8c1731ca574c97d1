import { clamp } from '@shared/grid/cell'
import type { Level } from '@shared/model/level'
import { NPC_STATES, STATES } from '@shared/model/trees/states'
import { TICKS_PER_SECOND, type Lane, type Mark, type MarkType, type PlayerSpan } from '@shared/simulation/frame'
import type { MessageKey } from '@shared/text/message'
import { PersonStanding } from 'lucide-react'
import { memo, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { StateChip } from '../../panels/inspector/Outcome'
import { focusedNpc, selectNpc } from '../../session/cast'
import { say, t } from '../../session/language'
import type { Session } from '../../session/session'
import { CommandButton } from '../../ui/CommandButton'
import { useCast, useLevel, useSession } from '../../ui/hooks'
import { ItemIcon } from '../../ui/ItemIcon'
import { Empty, Hint } from '../../ui/layout'
import { stateLabel, styleOf } from '../../canvas/states'
import { PlaytestMatch } from '../playtests/PlaytestSection'
import { byName } from '../../session/names'

const MOST_LANES = 40
/** The track grows by this many seconds at a time, so that it does not creep. */
const GROWTH_SECONDS = 30
/** About how much of a track's length a mark takes up. */
const [MARK_SHARE, BREAK_SHARE] = [0.025, 0.015]
const MARK_GLYPHS: Partial<Record<MarkType, string>> = {
  seen: '!',
  heard: '?',
  caught: '✕',
  cover: '◆',
  stuck: '■',
  edit: '✎',
  used: '◉',
  entered: '⚡',
  left: '⚡',
  reached: '⚡',
  setVariable: '=',
  wake: '▲',
  flaps: '≋',
  hit: '✷',
  missed: '○',
  met: '=',
  tookDown: '✕',
  playerDown: '✕',
  alert: '!',
}

const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' })
const percent = (tick: number, length: number): string => `${(100 * tick) / length}%`
const secondsOf = (tick: number): number => Number((tick / TICKS_PER_SECOND).toFixed(2))

function seekTo(
  session: Session,
  { currentTarget, clientX, buttons, pointerId, type }: PointerEvent,
  length: number,
): void {
  if (buttons !== 1 || (type === 'pointermove' && !currentTarget.hasPointerCapture(pointerId))) return
  currentTarget.setPointerCapture(pointerId)
  const box = currentTarget.getBoundingClientRect()
  void session.liveWorker.seek(Math.round(clamp((clientX - box.left) / box.width, 0, 1) * length))
}

const scrubbing = (
  session: Session,
  length: number,
): Record<'onPointerDown' | 'onPointerMove', (event: PointerEvent) => void> => ({
  onPointerDown: (event) => seekTo(session, event, length),
  onPointerMove: (event) => seekTo(session, event, length),
})

/** A stretch of a track, which lasts until the next. One with no look is a gap. */
interface Stretch {
  from: number
  look: { label: string; color: string; isPause?: boolean } | null
}

const npcStretches = (level: Level, { spans, until }: Lane): Stretch[] => [
  ...spans.map(({ from, ...shown }) => ({
    from,
    look: { label: stateLabel(level, shown), color: styleOf(level, shown).color, isPause: shown.state === 'wait' },
  })),
  ...(until === undefined ? [] : [{ from: until, look: null }]),
]

/** Greys, as every colour stands for a state of an NPC. */
const PLAYER_LOOKS: Record<NonNullable<PlayerSpan['doing']>, [label: MessageKey, color: string]> = {
  walk: ['gait.walk', '#b9c0cd'],
  run: ['gait.run', '#cdc1a4'],
  crouch: ['gait.crouch', '#959db0'],
  hidden: ['playtest.hidden', '#9fb8b0'],
  down: ['state.down', STATES.down.color],
}

const playerStretch = ({ from, doing }: PlayerSpan): Stretch => ({
  from,
  look: doing && { label: t(PLAYER_LOOKS[doing][0]), color: PLAYER_LOOKS[doing][1] },
})

interface TrackProps {
  stretches: Stretch[]
  marks: Mark[]
  lastTick: number
  length: number
}

/** Of marks of one type that would lie on each other, only the first, which is the cause of the rest. */
function thinned(marks: Mark[], length: number): Mark[] {
  const lastOf = new Map<MarkType, number>()
  return marks.filter(({ type, tick }) => {
    if (tick - (lastOf.get(type) ?? -Infinity) < length * (type === 'brokeOff' ? BREAK_SHARE : MARK_SHARE)) return false
    return lastOf.set(type, tick)
  })
}

const Track = memo(({ stretches, marks, lastTick, length }: TrackProps) => {
  const session = useSession()
  return (
    <div className="track" {...scrubbing(session, length)}>
      {stretches.map(({ from, look }, index) => {
        if (!look) return null
        const to = stretches[index + 1]?.from ?? lastTick
        return (
          <span
            key={index}
            className={`span ${look.isPause ? 'wait' : ''}`}
            style={{ left: percent(from, length), width: percent(to - from, length), backgroundColor: look.color }}
            title={`${look.label} ${secondsOf(from)}–${secondsOf(to)} ${t('unit.seconds')}`}
          >
            {(to - from) / length > 0.06 && look.label}
          </span>
        )
      })}
      {thinned(marks, length).map(({ tick, type, subject, detail }, index) => (
        <span
          key={index}
          className={type === 'brokeOff' ? 'break' : 'mark'}
          style={{ left: percent(tick, length) }}
          onPointerDown={(event) => {
            // A click on a mark goes to its very tick, which is less than a pixel wide.
            event.stopPropagation()
            void session.liveWorker.seek(tick)
          }}
          title={
            type === 'brokeOff' && detail
              ? say(detail)
              : t('canvas.event', {
                  type:
                    detail || subject
                      ? t('timeline.about', { type: t(`event.${type}`), name: detail ?? subject?.name ?? '' })
                      : t(`event.${type}`),
                  seconds: secondsOf(tick),
                })
          }
        >
          {type !== 'brokeOff' && (MARK_GLYPHS[type] ?? '●')}
        </span>
      ))}
    </div>
  )
})

function Ruler({ length }: { length: number }): ReactElement {
  const session = useSession()
  const tick = useStore(session.live, ({ frame }) => frame?.tick ?? 0)
  const step = [1, 2, 5, 10, 30, 60, 300, 600, 3600].find((seconds) => secondsOf(length) / seconds <= 12) ?? 3600
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
    if (direction) void session.liveWorker.step(direction * (event.shiftKey ? TICKS_PER_SECOND : 1))
  }
  return (
    <div
      className="ruler"
      role="slider"
      tabIndex={0}
      aria-label={t('play.time')}
      aria-valuemin={0}
      aria-valuemax={length}
      aria-valuenow={tick}
      aria-valuetext={`${secondsOf(tick)} ${t('unit.seconds')}`}
      onKeyDown={onKeyDown}
      {...scrubbing(session, length)}
    >
      {Array.from({ length: Math.ceil(secondsOf(length) / step) }, (_, index) => (
        <span key={index} style={{ left: percent(index * step * TICKS_PER_SECOND, length) }}>
          {index * step} {t('unit.seconds')}
        </span>
      ))}
      <i className="playhead" style={{ left: percent(Math.min(tick, length), length) }} />
    </div>
  )
}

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
