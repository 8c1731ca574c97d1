import i18next from 'i18next'
import { CATALOGUE } from './catalogue'
import { LANGUAGES, type Language, type Message } from './message'

// Only a host that shows text loads this. The simulation composes messages and never puts them into words.

/** i18next takes its plural from one number, `count`, and a sentence may hold a distance beside it. */
const withSingulars = (english: string): string => english.replaceAll('{{cells}} cells', '{{cells, inCells}}')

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
      {
        translation: Object.fromEntries(
          Object.entries(CATALOGUE).map(([key, entry]) => [
            key,
            column === 0 ? withSingulars(entry[0]) : entry[column],
          ]),
        ),
      },
    ]),
  ),
})
translator.services.formatter?.add('inCells', (cells: number) => `${cells} ${cells === 1 ? 'cell' : 'cells'}`)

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
