import type { Point } from '../../../grid/cell'
import type { ImportOptions } from '../options'
import type { ImportReport } from '../report'
import type { Choice } from '../rules/choices'
import { targetOf, type Target } from '../rules/roles'
import type { CellSize, OpenQuestion, Source, SourceLayer } from '../source'

/** What the builders of one level share. */
export class Build {
  readonly questions: OpenQuestion[] = []
  private places: Map<string, Point> | undefined
  private readonly targets = new Map<string, Target>()

  constructor(
    readonly source: Source,
    readonly options: ImportOptions,
    readonly cell: CellSize,
    readonly report: ImportReport,
  ) {}

  /** Where the object with this id stands, if it is in this map. */
  placeOf(id: string | undefined): Point | undefined {
    this.places ??= new Map(
      this.source.layers.flatMap((layer) =>
        layer.kind === 'objects' ? layer.objects.map(({ id, at }) => [id, at] as const) : [],
      ),
    )
    return id ? this.places.get(id) : undefined
  }

  inCells({ x, y }: Point): Point {
    return { x: x / this.cell.width, y: y / this.cell.height }
  }

  targetOf(layer: SourceLayer, { role, by }: Choice): Target {
    const prefersTerrain = by === 'source' && layer.kind !== 'objects'
    const key = JSON.stringify([role, prefersTerrain])
    const target = this.targets.get(key) ?? targetOf(this.source, role, prefersTerrain)
    this.targets.set(key, target)
    const blocks = target.role === 'terrain' && (target.terrain.blocked || target.terrain.ability !== '')
    return blocks && by === 'source' && this.options.onlyWallLayersBlock ? { role: 'ignore' } : target
  }
}
