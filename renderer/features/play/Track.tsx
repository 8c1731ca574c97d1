import { toSeconds, TICKS_PER_SECOND } from '@shared/behavior/ticks'
import { clamp } from '@shared/grid/cell'
import type { Level } from '@shared/model/level'
import { STATES } from '@shared/model/trees/states'
import type { Lane, Mark, MarkType, PlayerSpan } from '@shared/simulation/frame'
import type { MessageKey } from '@shared/text/message'
import { memo, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { say, t } from '../../session/language'
import type { Session } from '../../session/session'
import { useSession } from '../../ui/hooks'
import { stateLabel, styleOf } from '../../canvas/states'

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

const percent = (tick: number, length: number): string => `${(100 * tick) / length}%`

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

export const npcStretches = (level: Level, { spans, until }: Lane): Stretch[] => [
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

export const playerStretch = ({ from, doing }: PlayerSpan): Stretch => ({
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

export const Track = memo(({ stretches, marks, lastTick, length }: TrackProps) => {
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
            title={`${look.label} ${toSeconds(from)}–${toSeconds(to)} ${t('unit.seconds')}`}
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
                  seconds: toSeconds(tick),
                })
          }
        >
          {type !== 'brokeOff' && (MARK_GLYPHS[type] ?? '●')}
        </span>
      ))}
    </div>
  )
})

export function Ruler({ length }: { length: number }): ReactElement {
  const session = useSession()
  const tick = useStore(session.live, ({ frame }) => frame?.tick ?? 0)
  const step = [1, 2, 5, 10, 30, 60, 300, 600, 3600].find((seconds) => toSeconds(length) / seconds <= 12) ?? 3600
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
      aria-valuetext={`${toSeconds(tick)} ${t('unit.seconds')}`}
      onKeyDown={onKeyDown}
      {...scrubbing(session, length)}
    >
      {Array.from({ length: Math.ceil(toSeconds(length) / step) }, (_, index) => (
        <span key={index} style={{ left: percent(index * step * TICKS_PER_SECOND, length) }}>
          {index * step} {t('unit.seconds')}
        </span>
      ))}
      <i className="playhead" style={{ left: percent(Math.min(tick, length), length) }} />
    </div>
  )
}
