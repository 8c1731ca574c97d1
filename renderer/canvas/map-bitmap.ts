import { boundsOfChanges } from '@shared/edit/cells-change'
import { cellAt, type Rect } from '@shared/grid/cell'
import type { Session } from '../session/session'
import type { DocumentState } from '../session/stores/document'
import { ART_LAYER } from '../session/stores/layers'
import { Store, subscribeToAll } from '../session/stores/store'
import { MapChunks, type Chunk } from './map-chunks'
import { costColorer, terrainColorer } from './map-colors'
import type { Frame } from '@shared/simulation/frame'
import { shownLamplight } from './lamplight'

export const showsArt = ({ layers, referenceImage, tileArt }: Session): boolean =>
  layers.isShown(ART_LAYER) && (referenceImage.state.image !== null || tileArt.state.art !== null)
export const showsCosts = ({ live }: Session): boolean => live.state.overlay === 'cost'

/** The parts of a frame that lamplight depends on. */
const lightingOf = (frame: Frame | null): string =>
  JSON.stringify([frame?.darkLamps, frame?.closedDoors, frame?.destroyed])

/**
 * The map as pixels, for both the canvas and the minimap. Its listeners hear whenever it needs drawing again,
 * and if only some cells do, `painted` is the rectangle round them.
 */
export class MapBitmap extends Store<{ painted: Rect | null }> {
  private readonly chunks = new MapChunks()
  private lamplight: ReadonlyMap<number, number> = new Map()

  constructor(private readonly session: Session) {
    super({ painted: null })
  }

  chunksWithin(area: Rect): Chunk[] {
    const { session } = this
    const shownOpacity = (key: string): number => (session.layers.isShown(key) ? session.layers.opacityOf(key) : 0)
    return this.chunks.within(area, () =>
      showsCosts(session)
        ? costColorer(session)
        : terrainColorer(session.level, showsArt(session), shownOpacity, this.lamplight),
    )
  }

  /** Keeps up with the session until what it gives back is called. */
  follow(): () => void {
    const { document, live, layers, referenceImage, tileArt } = this.session
    this.repaintAll()
    const subscriptions = [
      document.subscribe((now, before) => this.followEdit(now, before)),
      live.subscribe(({ overlay, overlayProfileId, frame }, before) => {
        if (frame !== before.frame && lightingOf(frame) !== lightingOf(before.frame)) this.followLamps()
        if (overlay !== before.overlay || overlayProfileId !== before.overlayProfileId) this.repaintAll()
      }),
      subscribeToAll([layers, referenceImage, tileArt], () => this.repaintAll()),
    ]
    return () => subscriptions.forEach((stop) => stop())
  }

  private followEdit({ level, patch, revision }: DocumentState, before: DocumentState): void {
    const costParts = showsCosts(this.session) ? (['profiles', 'doors'] as const) : []
    const parts = ['grids', 'terrains', 'layers', 'settings', ...costParts] as const
    if (parts.some((part) => level[part] !== before.level[part])) return this.repaintAll()
    if (revision !== before.revision) this.followLamps()
    if (revision === before.revision || !patch?.some((change) => change.type === 'cells')) return
    this.chunks.markCells(patch)
    this.setState({ painted: patch.every((change) => change.type === 'cells') ? boundsOfChanges(level, patch) : null })
  }

  private followLamps(): void {
    const [before, now, { level }] = [this.lamplight, shownLamplight(this.session), this.session]
    const changed = [...before.keys(), ...now.keys()].filter((cell) => before.get(cell) !== now.get(cell))
    this.lamplight = now
    for (const cell of changed) this.chunks.markCell(...cellAt(level, cell))
    if (changed.length > 0) this.setState({ painted: null })
  }

  private repaintAll(): void {
    this.lamplight = shownLamplight(this.session)
    this.chunks.markAll(this.session.level)
    this.setState({ painted: null })
  }
}
