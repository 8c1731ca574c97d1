import type { Preferences } from '@shared/protocol/preferences'
import { Maximize, Search, ZoomIn, ZoomOut } from 'lucide-react'
import { preferences, setPreferences, showDialog } from '../session/stores/app'
import { DOCK_TABS, openTab, toggleTab } from '../session/dock'
import { liveStore, type Overlay } from '../session/stores/live'
import { fitLevel, NATURAL_SCALE, viewport, zoomBy } from '../session/stores/viewport'
import type { Command } from './command'

type Switch = 'showGrid' | 'showCones' | 'showLabels' | 'showMinimap' | 'showRawRoutes'

const toggle = <Id extends Switch>(id: Id, ...keys: string[]): Command & { id: Id } => ({
  id,
  label: `command.${id}`,
  keys,
  checked: () => preferences()[id],
  run: () => setPreferences({ [id]: !preferences()[id] }),
})

const overlay = <Name extends Exclude<Overlay, 'none'>>(
  name: Name,
  key: string,
): Command & { id: `overlay.${Name}` } => ({
  id: `overlay.${name}`,
  label: `overlay.${name}`,
  keys: [key],
  checked: () => liveStore.getState().overlay === name,
  run: () => liveStore.setState((live) => ({ overlay: live.overlay === name ? 'none' : name, reachFrom: null })),
})

const theme = <Name extends Preferences['theme']>(name: Name): Command & { id: `theme.${Name}` } => ({
  id: `theme.${name}`,
  label: `theme.${name}`,
  worksWithoutLevel: true,
  checked: () => preferences().theme === name,
  run: () => setPreferences({ theme: name }),
})

const language = <Name extends Preferences['language']>(name: Name): Command & { id: `language.${Name}` } => ({
  id: `language.${name}`,
  label: `language.${name}`,
  worksWithoutLevel: true,
  checked: () => preferences().language === name,
  run: () => setPreferences({ language: name }),
})

const ZOOM_STEP = 1.25

export const VIEW_COMMANDS = [
  {
    id: 'zoomIn',
    label: 'command.zoomIn',
    keys: ['Mod+=', '=', '+', 'Mod++'],
    icon: ZoomIn,
    repeats: true,
    run: () => zoomBy(ZOOM_STEP),
  },
  {
    id: 'zoomOut',
    label: 'command.zoomOut',
    keys: ['Mod+-', '-'],
    icon: ZoomOut,
    repeats: true,
    run: () => zoomBy(1 / ZOOM_STEP),
  },
  { id: 'fit', label: 'command.fit', keys: ['Mod+0', '0'], icon: Maximize, run: fitLevel },
  {
    id: 'actualSize',
    label: 'command.actualSize',
    keys: ['Mod+1'],
    run: () => zoomBy(NATURAL_SCALE / viewport().scale),
  },
  toggle('showGrid', 'Mod+G'),
  toggle('showCones', 'Shift+C'),
  toggle('showLabels', 'Shift+L'),
  toggle('showMinimap', 'Shift+M'),
  toggle('showRawRoutes', 'Shift+T'),
  overlay('cost', 'Shift+O'),
  overlay('reach', 'Shift+R'),
  ...DOCK_TABS.map((tab, index) => ({
    id: `tab.${tab}` as const,
    label: `tab.${tab}` as const,
    keys: [String(index + 1)],
    checked: () => openTab() === tab,
    run: () => toggleTab(tab),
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
    run: () => showDialog('palette'),
  },
  {
    id: 'shortcuts',
    label: 'command.shortcuts',
    keys: ['F1', '?'],
    worksWithoutLevel: true,
    run: () => showDialog('shortcuts'),
  },
  { id: 'about', label: 'command.about', worksWithoutLevel: true, run: () => showDialog('about') },
] as const satisfies Command[]
