import { preferences, setPreferences } from './stores/app'

export const DOCK_TABS = ['timeline', 'tree', 'scenarios', 'lab', 'analysis', 'problems'] as const
export type DockTab = (typeof DOCK_TABS)[number]

export const openTab = (): DockTab | undefined => DOCK_TABS.find((tab) => tab === preferences().dockTab)
export const showTab = (dockTab: DockTab): void => setPreferences({ dockTab })
export const toggleTab = (tab: DockTab): void => setPreferences({ dockTab: openTab() === tab ? null : tab })
