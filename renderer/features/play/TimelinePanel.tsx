import { clamp } from '@shared/grid/cell'
import { TICKS_PER_SECOND, type Lane, type Mark, type MarkType } from '@shared/simulation/frame'
import { memo, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { StateChip } from '../../panels/inspector/Outcome'
import { t } from '../../session/language'
import type { Session } from '../../session/session'
import { CommandButton } from '../../ui/CommandButton'
import { useLevel, useSession } from '../../ui/hooks'
import { ItemIcon } from '../../ui/ItemIcon'
import { byName, Empty, Hint } from '../../ui/layout'
import { stateLabel, styleOf } from '../../canvas/states'

const MOST_LANES = 40
/** The track grows by this many seconds at a time, so that it does not creep. */
const GROWTH_SECONDS = 30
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

const percent = (tick: number, length: number): string => `${(100 * tick) / length}%`
const secondsOf = (tick: number): number => Number((tick / TICKS_PER_SECOND).toFixed(2))

function seekTo(session: Session, { currentTarget, clientX, buttons, pointerId }: PointerEvent, length: number): void {
  if (buttons !== 1) return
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

interface TrackProps {
  spans: Lane['spans']
  marks: Mark[]
  lastTick: number
  length: number
}

const Track = memo(({ spans, marks, lastTick, length }: TrackProps) => {
  const [session, level] = [useSession(), useLevel()]
  return (
    <div className="track" {...scrubbing(session, length)}>
      {spans.map(({ from, ...shown }, index) => {
        const label = stateLabel(level, shown)
        const to = spans[index + 1]?.from ?? lastTick
        const style = {
          left: percent(from, length),
          width: percent(to - from, length),
          background: styleOf(level, shown).color,
        }
        return (
          <span
            key={from}
            className="span"
            style={style}
            title={`${label} ${secondsOf(from)}–${secondsOf(to)} ${t('unit.seconds')}`}
          >
            {(to - from) / length > 0.06 && label}
          </span>
        )
      })}
      {marks.map(({ tick, type, subject, detail }, index) => (
        <span
          key={index}
          className="mark"
          style={{ left: percent(tick, length) }}
          title={t('canvas.event', {
            type:
              detail || subject
                ? t('timeline.about', { type: t(`event.${type}`), name: detail ?? subject?.name ?? '' })
                : t(`event.${type}`),
            seconds: secondsOf(tick),
          })}
        >
          {MARK_GLYPHS[type] ?? '●'}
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

export function TimelinePanel(): ReactElement {
  const session = useSession()
  const { npcs, scenarios } = useLevel()
  const timeline = useStore(session.live, (live) => live.timeline)
  const scenario = scenarios.get(useStore(session.live, (live) => live.scenarioId) ?? '')
  const focusId = useStore(session.selection, () => session.selection.sole('npcs')?.id)
  if (!timeline)
    return (
      <Empty>
        {t('timeline.empty')}
        <CommandButton id="play" tone="primary" />
      </Empty>
    )
  const { lastTick, lanes, marks } = timeline
  const planned = Math.round((scenario?.seconds ?? GROWTH_SECONDS) * TICKS_PER_SECOND)
  const growth = GROWTH_SECONDS * TICKS_PER_SECOND
  const length = lastTick <= planned ? planned : Math.ceil(lastTick / growth) * growth
  // In a crowd, the selected NPC and those to whom most has happened come first.
  const interest = ({ npcId, spans }: Lane): number => (npcId === focusId ? Infinity : spans.length)
  const named = lanes.toSorted((a, b) => byName(npcs.get(a.npcId)?.name ?? '', npcs.get(b.npcId)?.name ?? ''))
  const shown = named.length > MOST_LANES ? named.sort((a, b) => interest(b) - interest(a)).slice(0, MOST_LANES) : named
  const marksOf = (npcId: string | null): Mark[] => marks.filter((mark) => mark.npcId === npcId)
  return (
    <div className="timeline">
      <div className="lane">
        <span className="cluster">
          <CommandButton id="stepBack" tone="plain" />
          <CommandButton id="step" tone="plain" />
          <CommandButton id="record" tone="plain" />
        </span>
        <Ruler length={length} />
      </div>
      <div className="scroll">
        <div className="lane">
          <span className="still dim">{t('scenario.events')}</span>
          <Track spans={[]} marks={marksOf(null)} lastTick={lastTick} length={length} />
        </div>
        {shown.map(({ npcId, spans }) => (
          <div className="lane" key={npcId}>
            <button
              className="entry"
              aria-pressed={npcId === focusId}
              onClick={() => session.selection.selectItem('npcs', npcId)}
            >
              <ItemIcon table="npcs" id={npcId} />
              <span className="grow">{npcs.get(npcId)?.name}</span>
            </button>
            <Track spans={spans} marks={marksOf(npcId)} lastTick={lastTick} length={length} />
          </div>
        ))}
        {lanes.length > shown.length && <Hint>{t('timeline.more', { count: lanes.length - shown.length })}</Hint>}
        <div className="buttons">
          {(['patrol', 'investigate', 'chase', 'retreat'] as const).map((state) => (
            <StateChip key={state} state={state} />
          ))}
          <TraceHash />
        </div>
      </div>
    </div>
  )
}
