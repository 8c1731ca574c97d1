import i18next from 'i18next'
import { CATALOGUE } from './catalogue'

export const LANGUAGES = ['en', 'zh-CN'] as const
export type Language = (typeof LANGUAGES)[number]
export type MessageKey = keyof typeof CATALOGUE

/** Text as plain data, so that a worker can compose it and a window can show it in its own language. */
export interface Message {
  key: MessageKey
  params?: Params
}
export type Params = Record<string, string | number | Message>

export const message = (key: MessageKey, params?: Params): Message => (params ? { key, params } : { key })

const translator = i18next.createInstance()
void translator.init({
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  fallbackLng: 'en',
  // Text is only ever shown as text, never as HTML.
  interpolation: { escapeValue: false },
  resources: Object.fromEntries(
    LANGUAGES.map((language, column) => [
      language,
      { translation: Object.fromEntries(Object.entries(CATALOGUE).map(([key, entry]) => [key, entry[column]])) },
    ]),
  ),
})

export function translate({ key, params = {} }: Message, language: Language = 'en'): string {
  const replace = Object.fromEntries(
    Object.entries(params).map(([name, value]) => [
      name,
      typeof value === 'object' ? translate(value, language) : value,
    ]),
  )
  const count = typeof params.count === 'number' ? params.count : undefined
  return translator.t(key, { lng: language, replace, count })
}
