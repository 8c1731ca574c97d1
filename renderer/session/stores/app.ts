import { describeError } from '@shared/text/input-error'
import { message, translate, type Language, type Message, type MessageKey, type Params } from '@shared/text/message'
import type { Notice, Shelf } from '@shared/protocol/app'
import { preferencesSchema, type Preferences } from '@shared/protocol/preferences'
import { createStore } from 'zustand/vanilla'
import { main } from '../connection'

const INFO_MS = 6000
const MOST_NOTICES = 4

export type DialogName =
  'newLevel' | 'resize' | 'take' | 'palette' | 'shortcuts' | 'recovery' | 'about' | 'import' | 'export'

export interface AppState {
  version: string
  isMac: boolean
  systemLanguage: Language
  systemIsDark: boolean
  preferences: Preferences
  shelf: Shelf
  notices: Notice[]
  dialog: DialogName | null
}

export const appStore = createStore<AppState>(() => ({
  version: '',
  isMac: false,
  systemLanguage: 'en',
  systemIsDark: true,
  preferences: preferencesSchema.parse({}),
  shelf: { examples: [], recent: [], recoveries: [] },
  notices: [],
  dialog: null,
}))

export const languageOf = ({ preferences, systemLanguage }: AppState): Language =>
  preferences.language === 'system' ? systemLanguage : preferences.language

export const themeOf = ({ preferences, systemIsDark }: AppState): 'dark' | 'light' =>
  preferences.theme === 'system' ? (systemIsDark ? 'dark' : 'light') : preferences.theme

export const preferences = (): Preferences => appStore.getState().preferences
export const say = (text: Message): string => translate(text, languageOf(appStore.getState()))

const plainText = new Map<string, string>()

export function t(key: MessageKey, params?: Params): string {
  if (params) return say(message(key, params))
  // Menus and panels ask for the same labels on every change, and a look-up in i18next is not cheap.
  const cacheKey = languageOf(appStore.getState()) + key
  const text = plainText.get(cacheKey) ?? say(message(key))
  plainText.set(cacheKey, text)
  return text
}

export function setPreferences(changes: Partial<Preferences>): void {
  appStore.setState({ preferences: { ...preferences(), ...changes } })
  void main.setPreferences(preferences())
}

export const showDialog = (dialog: DialogName | null): void => appStore.setState({ dialog })

export const dismiss = (notice: Notice): void =>
  appStore.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }))

/** Warnings and errors stay until they are dismissed. */
export function notify(tone: Notice['tone'], text: Message): void {
  const notice = { tone, message: text }
  const isRepeat = (other: Notice): boolean => JSON.stringify(other) === JSON.stringify(notice)
  appStore.setState(({ notices }) => ({
    notices: [...notices.filter((other) => !isRepeat(other)), notice].slice(-MOST_NOTICES),
  }))
  if (tone === 'info') setTimeout(() => dismiss(notice), INFO_MS)
}

export const notifyError = (error: unknown): void => notify('error', describeError(error))
