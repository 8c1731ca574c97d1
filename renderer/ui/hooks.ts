import type { Level } from '@shared/model/level'
import { useSyncExternalStore } from 'react'
import { useStore } from 'zustand'
import { analysisStore } from '../editor/analysis'
import { appStore } from '../editor/app'
import { documentStore } from '../editor/document'
import { liveStore } from '../editor/live'
import { selectionStore } from '../editor/selection'
import { toolStore } from '../editor/tool-state'

export const useLevel = (): Level => useStore(documentStore, (state) => state.level)

function subscribeToAll(listener: () => void): () => void {
  const subscriptions = [appStore, documentStore, selectionStore, toolStore, liveStore, analysisStore].map((store) =>
    store.subscribe(listener),
  )
  return () => subscriptions.forEach((stop) => stop())
}

/** A value that is worked out from several stores. It must be the same value while they are unchanged. */
export const useDerived = <T>(read: () => T): T => useSyncExternalStore(subscribeToAll, read)
