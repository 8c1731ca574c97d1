import { costColor } from '@shared/analysis/overlay/profile-views'
import { inOrder, profileOf } from '@shared/model/level'
import { X } from 'lucide-react'
import { useEffect, useRef, type PointerEvent, type ReactElement } from 'react'
import { useStore } from 'zustand'
import { mountMinimap } from '../canvas/minimap'
import { mountStage } from '../canvas/stage'
import { appStore, t } from '../session/stores/app'
import { currentLevel } from '../session/stores/document'
import { liveStore } from '../session/stores/live'
import { pointerStore } from '../session/stores/tools'
import { centreOn, viewportStore } from '../session/stores/viewport'
import { listenToPointer } from '../tools/pointer-input'
import { Button } from '../ui/Button'
import { CommandButton } from '../ui/CommandButton'
import { useLevel } from '../ui/hooks'
import { optionsOf, Select } from '../ui/inputs'
import { Swatch } from '../ui/layout'
import { ToolOptions } from './ToolOptions'

const LEGEND_COSTS = [1, 3, 8, 30, 100, 255]

function Minimap(): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => (canvas.current ? mountMinimap(canvas.current) : undefined), [])
  const goThere = ({ currentTarget, clientX, clientY, buttons, pointerId }: PointerEvent): void => {
    if (buttons !== 1) return
    currentTarget.setPointerCapture(pointerId)
    const [box, level] = [currentTarget.getBoundingClientRect(), currentLevel()]
    centreOn({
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

function OverlayLegend(): ReactElement | null {
  const level = useLevel()
  const overlay = useStore(liveStore, (live) => live.overlay)
  const profile = profileOf(
    level,
    useStore(liveStore, (live) => live.overlayProfileId),
  )
  if (overlay === 'none') return null
  return (
    <div className="legend" role="group" aria-label={t(`overlay.${overlay}`)}>
      <strong>{t(`overlay.${overlay}`)}</strong>
      <Select
        label={t('kind.profiles')}
        value={profile.id}
        options={optionsOf(inOrder(level.profiles))}
        onChange={(overlayProfileId) => liveStore.setState({ overlayProfileId })}
      />
      {overlay === 'reach' ? (
        <span className="dim">{t('overlay.reachHint')}</span>
      ) : (
        LEGEND_COSTS.map((cost) => (
          <span key={cost} className="cluster">
            <Swatch color={`rgb(${costColor(cost).join(' ')})`} />
            {cost}
          </span>
        ))
      )}
      <CommandButton id="saveOverlay" tone="plain" tipSide="top" />
      <Button
        label={t('answer.close')}
        icon={X}
        iconOnly
        tone="plain"
        onClick={() => liveStore.setState({ overlay: 'none', overlayProfileId: null })}
      />
    </div>
  )
}

function Surface(): ReactElement {
  const element = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const container = element.current
    if (!container) return undefined
    const stops = [
      mountStage(container),
      listenToPointer(container),
      pointerStore.subscribe(({ cursor }) => (container.style.cursor = cursor)),
    ]
    // Scripts that drive the window read where the map lies from here.
    const publishView = (): void => {
      const { x, y, scale } = viewportStore.getState()
      container.dataset.view = `${x} ${y} ${scale}`
    }
    stops.push(viewportStore.subscribe(publishView))
    publishView()
    return () => stops.forEach((stop) => stop())
  }, [])
  return <div ref={element} className="canvas" role="application" aria-label={t('canvas.title')} tabIndex={0} />
}

export function CanvasView(): ReactElement {
  const wantsMinimap = useStore(appStore, ({ preferences }) => preferences.showMinimap)
  // While the whole map is in view, a minimap would only cover part of it.
  const isFitted = useStore(viewportStore, (view) => view.isFitted)
  return (
    <main className="canvas-view">
      <ToolOptions />
      <div className="canvas-frame">
        <Surface />
        {wantsMinimap && !isFitted && <Minimap />}
        <OverlayLegend />
      </div>
    </main>
  )
}
