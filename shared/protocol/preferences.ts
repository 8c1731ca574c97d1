import { z } from 'zod'
import { LANGUAGES } from '../text/message'

// A value that is missing or unreadable falls back alone, so one bad key never costs the rest.

/** How one level is shown. It is kept apart from the level, which holds no view state. */
export const levelViewSchema = z.object({
  /** Ids of cost layers, and the keys of the fixed layers. */
  hidden: z.array(z.string()).catch([]),
  locked: z.array(z.string()).catch([]),
  opacity: z.record(z.string(), z.number().min(0).max(1)).catch({}),
})
export type LevelView = z.infer<typeof levelViewSchema>

export const preferencesSchema = z.object({
  language: z.enum(['system', ...LANGUAGES]).catch('system'),
  theme: z.enum(['system', 'dark', 'light']).catch('system'),
  /** In CSS pixels. */
  sidebarWidth: z.number().min(100).max(2000).catch(220),
  inspectorWidth: z.number().min(100).max(2000).catch(280),
  outlineWidth: z.number().min(100).max(2000).catch(310),
  dockHeight: z.number().min(100).max(2000).catch(240),
  /** Null while the dock is folded away. */
  dockTab: z.string().nullable().catch(null),
  showGrid: z.boolean().catch(true),
  showCones: z.boolean().catch(true),
  /** Names. The times and costs of routes have switches of their own. */
  showLabels: z.boolean().catch(true),
  showTimes: z.boolean().catch(true),
  showCosts: z.boolean().catch(true),
  showMinimap: z.boolean().catch(true),
  showRawRoutes: z.boolean().catch(false),
})
export type Preferences = z.infer<typeof preferencesSchema>
