import type { AppStore } from './app'
import type { ContextMenuStore } from './context-menu'
import type { DocumentStore } from './document'
import type { JobStore } from './jobs'
import type { LayerStore } from './layers'
import type { LiveStore } from './live'
import type { PointerStore } from './pointer'
import type { SelectionStore } from './selection'
import type { ToolStore } from './tools'
import type { ViewportStore } from './viewport'

/** The stores that belong to no one feature. A feature's store is given these, as it cannot see the whole session. */
export interface CoreStores {
  app: AppStore
  document: DocumentStore
  selection: SelectionStore
  layers: LayerStore
  viewport: ViewportStore
  tools: ToolStore
  pointer: PointerStore
  live: LiveStore
  jobs: JobStore
  contextMenu: ContextMenuStore
}
