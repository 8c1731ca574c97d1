import { paintAnalysisMap, paintAnalysisMarks } from '../features/analysis/painters'
import { paintArt, paintReference } from '../features/art/painters'
import { paintLabHover, paintLabRoutes, paintLabSearch } from '../features/lab/painters'
import { paintCostNumbers, paintReach, paintReachOrigin } from '../features/overlays/painters'
import { paintRubble } from '../features/play/painters'
import { paintProbe } from '../features/probe/painters'
import { paintProblems } from '../features/problems/painters'
import { paintScenario } from '../features/scenarios/painters'
import { tablesBy, VIEWS } from '../objects'
import type { MapBitmap } from './map-bitmap'
import type { Painter } from './painter'
import { paintAgents } from './painters/agents'
import { paintGhost, paintSelection } from './painters/feedback'
import { paintGrid, paintTerrainMarks, terrainPainter } from './painters/map'
import { paintLamplight } from '../objects/lamp'
import { paintWires } from './painters/wires'
import { paintPlaceHover, paintPlaces } from '../features/places/painters'

export type LayerName = 'map' | 'plan' | 'agents' | 'pointer'

const paintObjects: Painter = (session, pen) => {
  for (const table of tablesBy('painted')) if (session.layers.isShown(table)) VIEWS[table].paint?.(session, pen)
}

/** From the bottom up. Each layer is one canvas, and is drawn again only when something on it has changed. */
export const paintOrder = (bitmap: MapBitmap): Record<LayerName, Painter[]> => ({
  map: [
    paintReference,
    paintArt,
    terrainPainter(bitmap),
    paintReach,
    paintAnalysisMap,
    paintLabSearch,
    paintGrid,
    paintTerrainMarks,
    paintCostNumbers,
  ],
  plan: [paintRubble, paintLamplight, paintObjects, paintWires, paintScenario, paintAnalysisMarks, paintLabRoutes],
  agents: [paintPlaces, paintAgents, paintProblems],
  pointer: [paintReachOrigin, paintProbe, paintSelection, paintGhost, paintLabHover, paintPlaceHover],
})
