import type { ArtPlacement } from '@shared/formats/import/art'
import { artPlacement } from '@shared/formats/import/refreshing/baseline'
import type { Source } from '@shared/formats/import/source'
import { message } from '@shared/text/message'
import type { MainProcess } from '../../session/hosts'
import type { CoreStores } from '../../session/stores/core'
import { Store } from '../../session/stores/store'
import { decodeArt, decodeImage, type DrawableArt } from './decoding'

export type PlacedArt = DrawableArt & { placement: ArtPlacement }

/** The tile art of the map that the level was imported from. */
export class TileArtStore extends Store<{ art: PlacedArt | null }> {
  private source: Source | undefined

  constructor(
    private readonly main: MainProcess,
    private readonly stores: CoreStores,
  ) {
    super({ art: null })
  }

  /** Gives the source, if the level has one that can be read. */
  async load(): Promise<Source | undefined> {
    this.source = undefined
    this.setState({ art: null })
    const source = this.stores.document.level.settings.source && (await this.main.readLevelSource())
    if (source) await this.show(source)
    return source ?? undefined
  }

  async show(source: Source): Promise<void> {
    this.source = source
    const art = await decodeArt(source)
    if (this.source !== source) return
    this.setState({ art: art && { ...art, placement: artPlacement(this.stores.document.level, source) } })
  }

  /** Resizing the level, or undoing a refresh, moves the art. */
  placeAgain(): void {
    const [{ art }, { level }] = [this.state, this.stores.document]
    if (art && this.source && level.settings.source)
      this.setState({ art: { ...art, placement: artPlacement(level, this.source) } })
  }
}

/** The picture that the level's settings name, to trace over. */
export class ReferenceImageStore extends Store<{ image: ImageBitmap | null }> {
  constructor(
    private readonly main: MainProcess,
    private readonly stores: CoreStores,
  ) {
    super({ image: null })
  }

  async load(): Promise<void> {
    const wanted = (): string | undefined => this.stores.document.level.settings.reference?.path
    const path = wanted()
    this.setState({ image: null })
    const image = path ? await this.read(path) : null
    if (path === wanted()) this.setState({ image })
  }

  async read(path: string): Promise<ImageBitmap | null> {
    const bytes = await this.main.readImage(path)
    const image = bytes ? await decodeImage(bytes) : null
    if (bytes && !image) this.stores.app.notify('warning', message('notice.notImage', { name: path }))
    return image
  }
}
