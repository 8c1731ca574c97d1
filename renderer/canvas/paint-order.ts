import { paintAnalysisMap, paintAnalysisMarks } from '../features/analysis/painters'
import { paintArt, paintReference } from '../features/art/painters'
import { paintLabHover, paintLabRoutes, paintLabSearch } from '../features/lab/painters'
import { paintOutside } from '../features/outside/painters'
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
import { paintPointedRoute } from '../objects/patrol-route-painter'
import { paintWhy } from '../features/why/painters'
import { paintObstacles } from './painters/obstacles'
import { centreOf } from '@shared/grid/cell'
import { areaOf, cellsOf, objectsIn } from '@shared/model/placement'
import { paintWires } from './painters/wires'
import { paintPlaceHover, paintPlaces } from '../features/places/painters'

export const LAYER_NAMES = ['map', 'plan', 'agents', 'pointer'] as const
export type LayerName = (typeof LAYER_NAMES)[number]

/** Among more objects than this, labels are not kept off them. */
const MOST_RESERVED = 200

const paintObjects: Painter = (session, pen) => {
  const { level, layers } = session
  const tables = tablesBy('painted').filter((table) => layers.isShown(table) && VIEWS[table].paint)
  for (const table of tables) VIEWS[table].paint?.(session, pen)
  if (tables.reduce((count, table) => count + level[table].size, 0) > MOST_RESERVED) return
  for (const placed of tables.flatMap((table) => objectsIn(level, table)))
    if (placed.table === 'doors' || !areaOf(placed)) for (const cell of cellsOf(placed)) pen.reserve(centreOf(cell), 14)
}

/** From the bottom up. Each layer is one canvas, and is drawn again only when something on it has changed. */
export const paintOrder = (bitmap: MapBitmap): Record<LayerName, Painter[]> => ({
  map: [
    paintReference,
    paintArt,
    terrainPainter(bitmap),
    paintOutside,
    paintReach,
    paintAnalysisMap,
    paintLabSearch,
    paintGrid,
    paintObstacles,
    paintTerrainMarks,
    paintCostNumbers,
  ],
  plan: [paintRubble, paintObjects, paintWires, paintScenario, paintAnalysisMarks, paintLabRoutes],
  agents: [paintPlaces, paintAgents, paintProblems],
  pointer: [
    paintPointedRoute,
    paintWhy,
    paintReachOrigin,
    paintProbe,
    paintSelection,
    paintGhost,
    paintLabHover,
    paintPlaceHover,
  ],
})
