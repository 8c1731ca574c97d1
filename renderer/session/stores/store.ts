import { createStore, type StoreApi } from 'zustand/vanilla'

/** State that can be listened to. It has the shape that zustand's `useStore` takes. */
export class Store<State> {
  readonly getState: StoreApi<State>['getState']
  readonly getInitialState: StoreApi<State>['getInitialState']
  readonly setState: StoreApi<State>['setState']
  readonly subscribe: StoreApi<State>['subscribe']

  constructor(initial: State) {
    const store = createStore(() => initial)
    this.getState = store.getState
    this.getInitialState = store.getInitialState
    this.setState = store.setState
    this.subscribe = store.subscribe
  }

  get state(): State {
    return this.getState()
  }
}

export interface Subscribable {
  subscribe(listener: () => void): () => void
}

/** Calls the listener whenever one of the stores changes. Gives back the way to stop. */
export function subscribeToAll(stores: Subscribable[], listener: () => void): () => void {
  const subscriptions = stores.map((store) => store.subscribe(listener))
  return () => subscriptions.forEach((stop) => stop())
}
