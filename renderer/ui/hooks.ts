import type { Level } from '@shared/model/level'
import { createContext, useCallback, useContext, useSyncExternalStore } from 'react'
import { useStore } from 'zustand'
import { commandStores } from '../commands/command'
import { shownCast } from '../session/cast'
import type { Session } from '../session/session'
import { subscribeToAll } from '../session/stores/store'

export const SessionContext = createContext<Session | null>(null)

export function useSession(): Session {
  const session = useContext(SessionContext)
  if (!session) throw new Error('A panel was drawn outside its session')
  return session
}

export const useLevel = (): Level => useStore(useSession().document, (state) => state.level)

/** The NPCs that a run can show, which a playtest adds to. */
export function useCast(): Level['npcs'] {
  const session = useSession()
  useLevel()
  return useStore(session.live, () => shownCast(session))
}

/** A value that is worked out from the stores that commands read. It must be the same value while they are unchanged. */
export function useDerived<T>(read: () => T): T {
  const session = useSession()
  return useSyncExternalStore(
    useCallback((listener) => subscribeToAll(commandStores(session), listener), [session]),
    read,
  )
}
