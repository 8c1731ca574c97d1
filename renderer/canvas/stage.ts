import type { Rect } from '@shared/grid/cell'
import { enclose } from '@shared/grid/mask'
import Konva from 'konva/lib/Core'
import { Shape } from 'konva/lib/Shape'
import type { Session } from '../session/session'
import type { LiveState } from '../session/stores/live'
import { subscribeToAll } from '../session/stores/store'
import type { MapBitmap } from './map-bitmap'
import { LAYER_NAMES, paintOrder, type LayerName } from './paint-order'
import type { Painter } from './painter'
import { tickProgress } from './painters/agents'
import { Pen } from './pen'
import type { Lettering } from './labels'

function layerOf(session: Session, painters: Painter[], finish: (pen: Pen) => void): InstanceType<typeof Konva.Layer> {
  const layer = new Konva.Layer({ listening: false })
  const sceneFunc = (): void => {
    // The pen draws on plain canvases too, and Konva's own context would wrap each of its many calls.
    const context = layer.getNativeCanvasElement().getContext('2d')
    if (!context) return
    const pen = new Pen(context, session.viewport.state)
    for (const paint of painters) paint(session, pen)
    finish(pen)
  }
  return layer.add(new Shape({ sceneFunc, perfectDrawEnabled: false }))
}

/** The parts of a frame that the plan layer shows. */
const fittingsOf = ({ frame, playback }: LiveState): string =>
  JSON.stringify([
    playback ? 'in play' : frame?.player,
    frame?.closedDoors,
    frame?.doorLocks,
    frame?.disabledLinks,
    frame?.darkLamps,
    frame?.props,
    frame?.destroyed,
  ])

/** Draws the level in the element, and keeps it drawn. Gives back the way to stop. */
export function mountStage(session: Session, bitmap: MapBitmap, container: HTMLDivElement): () => void {
  Konva.autoDrawEnabled = false
  const stage = new Konva.Stage({ container, width: 1, height: 1, listening: false })
  const painters = paintOrder(bitmap)
  const stale = new Set<LayerName>()
  // The top layer draws the labels of all, so it is drawn again whenever those of another have changed.
  const lettering = new Map<LayerName, Lettering>()
  const keepLettering =
    (name: LayerName) =>
    (pen: Pen): void => {
      const before = lettering.get(name)
      lettering.set(name, pen.lettering)
      if (JSON.stringify(before) !== JSON.stringify(pen.lettering)) stale.add('pointer')
    }
  /** The cells that were painted, while nothing else of the map is stale. A stroke redraws only those. */
  let painted: Rect | undefined
  const confine: Painter = (_, pen) => painted && pen.confineTo(painted)
  const layers = {
    map: layerOf(session, [confine, ...painters.map], keepLettering('map')),
    plan: layerOf(session, painters.plan, keepLettering('plan')),
    agents: layerOf(session, painters.agents, keepLettering('agents')),
    pointer: layerOf(session, painters.pointer, (pen) =>
      pen.drawLabels([pen.lettering, ...LAYER_NAMES.toReversed().flatMap((name) => lettering.get(name) ?? [])]),
    ),
  }
  let request = 0
  /** Whether the worker's answer to a stroke has changed a route, which has yet to be drawn. */
  let hasBentRoute = false
  let hasHeldAgents = false

  const draw = (): void => {
    request = 0
    const isBetweenTicks = tickProgress(session) < 1
    // The route shows sooner if the cones wait for the next frame. They never wait twice.
    hasHeldAgents = hasBentRoute && !hasHeldAgents && !stale.has('pointer') && stale.delete('agents')
    hasBentRoute = false
    layers.map.clearBeforeDraw(!painted)
    for (const name of LAYER_NAMES) if (stale.has(name)) layers[name].drawScene()
    layers.map.clearBeforeDraw(true)
    painted = undefined
    stale.clear()
    if (isBetweenTicks || hasHeldAgents) redraw('agents')
  }
  const redraw = (...names: LayerName[]): void => {
    for (const name of names) stale.add(name)
    if (names.includes('map')) painted = undefined
    request ||= requestAnimationFrame(draw)
  }
  const redrawAll = (): void => redraw(...LAYER_NAMES)

  const resize = (): void => {
    const { clientWidth: width, clientHeight: height } = container
    if (width === 0 || height === 0) return
    painted = undefined
    session.viewport.resize({ width, height })
    for (const layer of Object.values(layers)) {
      if (layer.getCanvas().getPixelRatio() !== devicePixelRatio) layer.getCanvas().setPixelRatio(devicePixelRatio)
    }
    stage.size({ width, height })
  }
  stage.add(layers.map, layers.plan, layers.agents, layers.pointer)
  // Watching device pixels also catches a move to a screen of another density.
  const observer = new ResizeObserver(resize)
  observer.observe(container, { box: 'device-pixel-content-box' })

  const subscriptions = [
    subscribeToAll([session.viewport, session.layers, session.app, session.lab, session.analysis], redrawAll),
    session.tools.subscribe(() => redraw('pointer')),
    session.outside.subscribe(() => redraw('map')),
    bitmap.subscribe(({ painted: cells }) => {
      const [before, isWhole] = [painted, stale.has('map') && !painted]
      redraw('map')
      if (cells && !isWhole) painted = before ? enclose([before, cells]) : cells
    }),
    session.selection.subscribe(() => redraw('plan', 'agents', 'pointer')),
    session.document.subscribe(
      ({ level }, previous) => level === previous.level || redraw('plan', 'agents', 'pointer'),
    ),
    session.pointer.subscribe(
      ({ ghost, isDragging, pointed }, previous) =>
        (ghost === previous.ghost &&
          pointed === previous.pointed &&
          isDragging === previous.isDragging &&
          !session.live.state.lab &&
          !session.live.state.frame?.focus?.choice) ||
        redraw('pointer'),
    ),
    session.live.subscribe((live, previous) => {
      const differs = (...keys: (keyof LiveState)[]): boolean => keys.some((key) => live[key] !== previous[key])
      if (differs('reach', 'lab', 'overlay', 'scenarioId')) redrawAll()
      if (differs('plans') || (differs('frame') && fittingsOf(live) !== fittingsOf(previous))) redraw('plan')
      if (differs('plans') && !live.playback) hasBentRoute = session.document.state.patch?.at(0)?.type === 'cells'
      if (differs('frame', 'problems')) redraw('agents')
      if (
        differs('probe', 'reachFrom') ||
        (differs('plans') && session.pointer.state.pointed) ||
        (differs('frame') && (session.app.state.showsWhy || session.pointer.state.pointed)) ||
        previous.frame?.focus?.choice ||
        live.frame?.focus?.choice ||
        !live.playback !== !previous.playback
      )
        redraw('pointer')
    }),
  ]
  return () => {
    for (const stop of subscriptions) stop()
    observer.disconnect()
    cancelAnimationFrame(request)
    stage.destroy()
  }
}
