import { useEffect, useRef, useState, type PointerEvent, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { MapBitmap } from '../canvas/map-bitmap'
import { mountMinimap } from '../canvas/minimap'
import { mountStage } from '../canvas/stage'
import { OverlayLegend } from '../features/overlays/OverlayLegend'
import { t } from '../session/language'
import { listenToPointer } from '../tools/pointer-events'
import { useSession } from '../ui/hooks'
import { ToolOptions } from './ToolOptions'
import { PointedCard } from '../features/why/WhyPanel'

function Minimap({ bitmap }: { bitmap: MapBitmap }): ReactElement {
  const session = useSession()
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => (canvas.current ? mountMinimap(session, bitmap, canvas.current) : undefined), [session, bitmap])
  const goThere = ({ currentTarget, clientX, clientY, buttons, pointerId }: PointerEvent): void => {
    if (buttons !== 1) return
    currentTarget.setPointerCapture(pointerId)
    const [box, level] = [currentTarget.getBoundingClientRect(), session.level]
    session.viewport.centreOn({
      x: ((clientX - box.left) / box.width) * level.width,
      y: ((clientY - box.top) / box.height) * level.height,
    })
  }
  return (
    <canvas
      ref={canvas}
      className="minimap"
      role="img"
      aria-label={t('command.showMinimap')}
      onPointerDown={goThere}
      onPointerMove={goThere}
    />
  )
}

function Surface({ bitmap }: { bitmap: MapBitmap }): ReactElement {
  const session = useSession()
  const element = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const container = element.current
    if (!container) return undefined
    const stops = [
      bitmap.follow(),
      mountStage(session, bitmap, container),
      listenToPointer(session, container),
      session.pointer.subscribe(({ cursor }) => (container.style.cursor = cursor)),
    ]
    // Scripts that drive the window read where the map lies from here.
    const publishView = (): void => {
      const { x, y, scale } = session.viewport.state
      container.dataset.view = `${x} ${y} ${scale}`
    }
    stops.push(session.viewport.subscribe(publishView))
    publishView()
    return () => stops.forEach((stop) => stop())
  }, [session, bitmap])
  return <div ref={element} className="canvas" role="application" aria-label={t('canvas.title')} tabIndex={0} />
}

export function CanvasView(): ReactElement {
  const session = useSession()
  const [bitmap] = useState(() => new MapBitmap(session))
  const wantsMinimap = useStore(session.app, ({ preferences }) => preferences.showMinimap)
  // While the whole map is in view, a minimap would only cover part of it.
  const isFitted = useStore(session.viewport, (view) => view.isFitted)
  return (
    <main className="canvas-view">
      <ToolOptions />
      <div className="canvas-frame">
        <Surface bitmap={bitmap} />
        {wantsMinimap && !isFitted && <Minimap bitmap={bitmap} />}
        <OverlayLegend />
        <PointedCard />
      </div>
    </main>
  )
}
