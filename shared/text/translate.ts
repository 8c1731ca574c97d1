import i18next from 'i18next'
import { CATALOGUE } from './catalogue'
import { LANGUAGES, type Language, type Message } from './message'

// Only a host that shows text loads this. The simulation composes messages and never puts them into words.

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
