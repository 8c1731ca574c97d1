import type { Level } from '@shared/model/level'
import { useSyncExternalStore } from 'react'
import { useStore } from 'zustand'
import { analysisStore } from '../features/analysis/state'
import { appStore } from '../session/stores/app'
import { documentStore } from '../session/stores/document'
import { liveStore } from '../session/stores/live'
import { selectionStore } from '../session/stores/selection'
import { toolStore } from '../session/stores/tools'

export const useLevel = (): Level => useStore(documentStore, (state) => state.level)

function subscribeToAll(listener: () => void): () => void {
  const subscriptions = [appStore, documentStore, selectionStore, toolStore, liveStore, analysisStore].map((store) =>
    store.subscribe(listener),
  )
  return () => subscriptions.forEach((stop) => stop())
}

/** A value that is worked out from several stores. It must be the same value while they are unchanged. */
export const useDerived = <T>(read: () => T): T => useSyncExternalStore(subscribeToAll, read)
