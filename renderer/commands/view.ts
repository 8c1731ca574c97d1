import type { Preferences } from '@shared/protocol/preferences'
import { Maximize, Search, ZoomIn, ZoomOut } from 'lucide-react'
import { OVERLAY_COMMANDS } from '../features/overlays/commands'
import type { Session } from '../session/session'
import { DOCK_TABS } from '../session/stores/app'
import { NATURAL_SCALE } from '../session/stores/viewport'
import type { Command } from './command'

type Switch = 'showGrid' | 'showCones' | 'showLabels' | 'showTimes' | 'showCosts' | 'showMinimap' | 'showRawRoutes'

const toggle = <Id extends Switch>(id: Id, ...keys: string[]): Command & { id: Id } => ({
  id,
  label: `command.${id}`,
  keys,
  checked: (session) => session.app.preferences[id],
  run: (session) => session.app.setPreferences({ [id]: !session.app.preferences[id] }),
})

const theme = <Name extends Preferences['theme']>(name: Name): Command & { id: `theme.${Name}` } => ({
  id: `theme.${name}`,
  label: `theme.${name}`,
  worksWithoutLevel: true,
  checked: (session) => session.app.preferences.theme === name,
  run: (session) => session.app.setPreferences({ theme: name }),
})

const language = <Name extends Preferences['language']>(name: Name): Command & { id: `language.${Name}` } => ({
  id: `language.${name}`,
  label: `language.${name}`,
  worksWithoutLevel: true,
  checked: (session) => session.app.preferences.language === name,
  run: (session) => session.app.setPreferences({ language: name }),
})

const ZOOM_STEP = 1.25

export const VIEW_COMMANDS = [
  {
    id: 'zoomIn',
    label: 'command.zoomIn',
    keys: ['Mod+=', '=', '+', 'Mod++'],
    icon: ZoomIn,
    repeats: true,
    run: (session) => session.viewport.zoomBy(ZOOM_STEP),
  },
  {
    id: 'zoomOut',
    label: 'command.zoomOut',
    keys: ['Mod+-', '-'],
    icon: ZoomOut,
    repeats: true,
    run: (session) => session.viewport.zoomBy(1 / ZOOM_STEP),
  },
  {
    id: 'fit',
    label: 'command.fit',
    keys: ['Mod+0', '0'],
    icon: Maximize,
    run: (session) => session.viewport.fitLevel(),
  },
  {
    id: 'actualSize',
    label: 'command.actualSize',
    keys: ['Mod+1'],
    run: (session) => session.viewport.zoomBy(NATURAL_SCALE / session.viewport.scale),
  },
  toggle('showGrid', 'Mod+G'),
  toggle('showCones', 'Shift+C'),
  toggle('showLabels', 'Shift+L'),
  toggle('showTimes'),
  toggle('showCosts'),
  toggle('showMinimap', 'Shift+M'),
  toggle('showRawRoutes', 'Shift+T'),
  ...OVERLAY_COMMANDS,
  ...DOCK_TABS.map((tab, index) => ({
    id: `tab.${tab}` as const,
    label: `tab.${tab}` as const,
    keys: [String(index + 1)],
    checked: (session: Session) => session.app.openTab === tab,
    run: (session: Session) => session.app.toggleTab(tab),
  })),
  ...(['system', 'dark', 'light'] as const).map(theme),
  ...(['system', 'en', 'zh-CN'] as const).map(language),
  {
    id: 'palette',
    label: 'command.palette',
    keys: ['Mod+K', 'Mod+Shift+P'],
    icon: Search,
    worksWithoutLevel: true,
    worksInFields: true,
    run: (session) => session.app.showDialog('palette'),
  },
  {
    id: 'shortcuts',
    label: 'command.shortcuts',
    keys: ['F1', '?'],
    worksWithoutLevel: true,
    run: (session) => session.app.showDialog('shortcuts'),
  },
  { id: 'about', label: 'command.about', worksWithoutLevel: true, run: (session) => session.app.showDialog('about') },
] as const satisfies Command[]
