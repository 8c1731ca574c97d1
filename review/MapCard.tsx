import { toSeconds, toTicks } from '@shared/behavior/ticks'
import { Maximize, Minus, Pause, Play, Plus } from 'lucide-react'
import { useEffect, useRef, type CSSProperties, type PointerEvent, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { MapBitmap } from '../renderer/canvas/map-bitmap'
import { mountStage } from '../renderer/canvas/stage'
import { Legend } from '../renderer/features/analysis/Legend'
import { t } from '../renderer/session/language'
import type { Run, Viewer } from './viewer'

const ZOOM = 1.6
const SPEEDS = [0.5, 1, 2, 4]

function Canvas({ viewer }: { viewer: Viewer }): ReactElement {
  const { session } = viewer
  const [element, last] = [useRef<HTMLDivElement>(null), useRef({ x: 0, y: 0 })]
  const { viewport, level } = session
  const isFitted = useStore(viewport, (state) => state.isFitted)
  useEffect(() => {
    const bitmap = new MapBitmap(session)
    const stops = element.current ? [bitmap.follow(), mountStage(session, bitmap, element.current)] : []
    return () => stops.forEach((stop) => stop())
  }, [session, element])
  const drag = ({ type, clientX: x, clientY: y, currentTarget, pointerId }: PointerEvent): void => {
    if (type === 'pointerdown' && !isFitted) currentTarget.setPointerCapture(pointerId)
    else if (currentTarget.hasPointerCapture(pointerId) && !isFitted)
      viewport.panBy(x - last.current.x, y - last.current.y)
    last.current = { x, y }
  }
  return (
    <div className="map" style={{ '--shape': level.width / level.height } as CSSProperties}>
      {/* While the whole map shows, a finger on it scrolls the page. */}
      <div
        ref={element}
        className={`stage ${isFitted ? '' : 'pans'}`}
        role="img"
        aria-label={t('review.map')}
        onPointerDown={drag}
        onPointerMove={drag}
      />
      <Zoom viewer={viewer} />
    </div>
  )
}

function Zoom({
  viewer: {
    session: { viewport },
  },
}: {
  viewer: Viewer
}): ReactElement {
  const buttons = [
    [t('review.zoomOut'), Minus, () => viewport.zoomBy(1 / ZOOM)],
    [t('review.zoomIn'), Plus, () => viewport.zoomBy(ZOOM)],
    [t('review.fit'), Maximize, () => viewport.fitLevel()],
  ] as const
  return (
    <span className="zoom">
      {buttons.map(([label, Icon, run]) => (
        <button key={label} aria-label={label} title={label} onClick={run}>
          <Icon size={16} />
        </button>
      ))}
    </span>
  )
}

const nameOf = ({ key, scenario }: Run): string =>
  key === 'mission' ? t('review.route') : scenario ? scenario.name || scenario.id : t('review.patrols')

function Controls({ viewer }: { viewer: Viewer }): ReactElement {
  const { live, liveWorker } = viewer.session
  const run = useStore(viewer, (state) => state.run)
  const { frame, playback, speed } = useStore(live)
  const tick = playback ? (frame?.tick ?? 0) : 0
  const label = t(playback?.isPlaying ? 'review.pause' : 'review.play')
  const setSpeed = (next: number): void => {
    live.setState({ speed: next })
    void liveWorker.setSpeed(next)
  }
  return (
    <div className="controls" data-hash={playback?.hash}>
      <select
        aria-label={t('review.run')}
        value={run.key}
        onChange={({ target }) => viewer.choose(viewer.runs[target.selectedIndex])}
      >
        {viewer.runs.map((each) => (
          <option key={each.key} value={each.key}>
            {nameOf(each)}
          </option>
        ))}
      </select>
      <select aria-label={t('review.speed')} value={speed} onChange={({ target }) => setSpeed(Number(target.value))}>
        {SPEEDS.map((each) => (
          <option key={each} value={each}>{`${each}×`}</option>
        ))}
      </select>
      <span className="scrubber">
        <button className="play" aria-label={label} title={label} onClick={() => viewer.togglePlay()}>
          {playback?.isPlaying ? <Pause size={16} /> : <Play size={16} />}
        </button>
        <input
          type="range"
          aria-label={t('review.time')}
          min={0}
          max={toTicks(run.seconds)}
          value={tick}
          onChange={({ target }) => viewer.seek(target.valueAsNumber)}
        />
        <span role="timer">{t('analysis.seconds', { seconds: `${toSeconds(tick).toFixed(2)} / ${run.seconds}` })}</span>
      </span>
    </div>
  )
}

export function MapCard({ viewer }: { viewer: Viewer }): ReactElement {
  const { session, reviewed } = viewer
  const shown = useStore(viewer, (state) => state.view)
  const overlay = useStore(session.analysis, () => session.analysis.overlay())
  const views = [
    ['map', t('review.map')],
    ...(reviewed.analysis?.sneak.cells.length ? ([['sneak', t('review.mission')]] as const) : []),
    ...(reviewed.analysis ? (['coverage', 'blind'] as const) : []).map(
      (view) => [view, t(`analysis.view.${view}`)] as const,
    ),
  ] as const
  return (
    <section className="map-card" id="map">
      <div className="views">
        {views.map(([view, label]) => (
          <button key={view} aria-pressed={view === shown} onClick={() => viewer.show(view)}>
            {label}
          </button>
        ))}
      </div>
      <Canvas viewer={viewer} />
      <Controls viewer={viewer} />
      {overlay && <Legend overlay={overlay} />}
    </section>
  )
}
