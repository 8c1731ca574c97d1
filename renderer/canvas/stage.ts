import Konva from 'konva/lib/Core'
import { Shape } from 'konva/lib/Shape'
import { analysisStore } from '../features/analysis/state'
import { appStore } from '../session/stores/app'
import { documentStore } from '../session/stores/document'
import { labStore } from '../features/lab/state'
import { layerStore } from '../session/stores/layers'
import { liveStore, type LiveState } from '../session/stores/live'
import { selectionStore } from '../session/stores/selection'
import { pointerStore, toolStore } from '../session/stores/tools'
import { resizeViewport, viewport, viewportStore } from '../session/stores/viewport'
import { mapBitmapStore } from './map-bitmap'
import { paintAgents, tickProgress } from './painters/agents'
import { paintAnalysisMap, paintAnalysisMarks } from '../features/analysis/painters'
import { paintArt, paintReference } from '../features/art/painters'
import { paintGhost, paintProbe, paintSelection } from './painters/feedback'
import { paintLabHover, paintLabRoutes, paintLabSearch } from '../features/lab/painters'
import { paintCostNumbers, paintGrid, paintReach, paintTerrain, paintTerrainMarks } from './painters/map'
import { paintCover, paintFittings, paintGoal, paintProblems, paintScenario, paintZones } from './painters/objects'
import { paintPatrols } from './painters/patrols'
import { Pen, type Painter } from './pen'

/** From the bottom up. Each layer is one canvas, and is drawn again only when something on it has changed. */
const LAYERS = {
  map: [
    paintReference,
    paintArt,
    paintTerrain,
    paintReach,
    paintAnalysisMap,
    paintLabSearch,
    paintGrid,
    paintTerrainMarks,
    paintCostNumbers,
  ],
  plan: [
    paintZones,
    paintFittings,
    paintCover,
    paintPatrols,
    paintGoal,
    paintScenario,
    paintAnalysisMarks,
    paintLabRoutes,
  ],
  agents: [paintAgents, paintProblems],
  pointer: [paintProbe, paintSelection, paintGhost, paintLabHover],
} satisfies Record<string, Painter[]>
type LayerName = keyof typeof LAYERS

function layerOf(painters: Painter[]): InstanceType<typeof Konva.Layer> {
  const sceneFunc = ({ _context: context }: { _context: CanvasRenderingContext2D }): void => {
    Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' })
    const pen = new Pen(context, viewport())
    for (const paint of painters) paint(pen)
  }
  return new Konva.Layer({ listening: false }).add(new Shape({ sceneFunc, perfectDrawEnabled: false }))
}

/** The parts of a frame that the plan layer shows. */
const fittingsOf = ({ frame, playback }: LiveState): string =>
  JSON.stringify(playback ? [frame?.closedDoors, frame?.disabledLinks, frame?.destroyed] : frame?.player)

/** Draws the level in the element, and keeps it drawn. Gives back the way to stop. */
export function mountStage(container: HTMLDivElement): () => void {
  Konva.autoDrawEnabled = false
  const stage = new Konva.Stage({ container, width: 1, height: 1, listening: false })
  const layers = {
    map: layerOf(LAYERS.map),
    plan: layerOf(LAYERS.plan),
    agents: layerOf(LAYERS.agents),
    pointer: layerOf(LAYERS.pointer),
  }
  const stale = new Set<LayerName>()
  let request = 0

  const draw = (): void => {
    request = 0
    const isBetweenTicks = tickProgress() < 1
    for (const name of stale) layers[name].drawScene()
    stale.clear()
    if (isBetweenTicks) redraw('agents')
  }
  const redraw = (...names: LayerName[]): void => {
    for (const name of names) stale.add(name)
    request ||= requestAnimationFrame(draw)
  }
  const redrawAll = (): void => redraw('map', 'plan', 'agents', 'pointer')

  const resize = (): void => {
    const { clientWidth: width, clientHeight: height } = container
    if (width === 0 || height === 0) return
    resizeViewport({ width, height })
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
    ...[viewportStore, layerStore, appStore, labStore, analysisStore].map((store) => store.subscribe(redrawAll)),
    toolStore.subscribe(() => redraw('pointer')),
    mapBitmapStore.subscribe(() => redraw('map')),
    selectionStore.subscribe(() => redraw('plan', 'agents', 'pointer')),
    documentStore.subscribe(({ level }, previous) => level === previous.level || redraw('plan', 'agents', 'pointer')),
    pointerStore.subscribe(
      ({ ghost, isDragging }, previous) =>
        (ghost === previous.ghost && isDragging === previous.isDragging && !liveStore.getState().lab) ||
        redraw('pointer'),
    ),
    liveStore.subscribe((live, previous) => {
      const differs = (...keys: (keyof LiveState)[]): boolean => keys.some((key) => live[key] !== previous[key])
      if (differs('reach', 'lab', 'overlay', 'scenarioId')) redrawAll()
      if (differs('plans') || (differs('frame') && fittingsOf(live) !== fittingsOf(previous))) redraw('plan')
      if (differs('frame', 'problems')) redraw('agents')
      if (differs('probe', 'reachFrom') || !live.playback !== !previous.playback) redraw('pointer')
    }),
  ]
  return () => {
    for (const stop of subscriptions) stop()
    observer.disconnect()
    cancelAnimationFrame(request)
    stage.destroy()
  }
}
