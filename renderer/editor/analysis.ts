import { createStore } from 'zustand/vanilla'

export const analysisStore = createStore(() => ({}))
export const hasOverlayImage = (): boolean => false
export const saveOverlayImage = (): void => undefined
