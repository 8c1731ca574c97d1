import { message, type Language, type Message, type MessageKey, type Params } from '@shared/text/message'
import { translate } from '@shared/text/translate'

// The one thing that a window's code shares without going through its session, which sets it.
let language: Language = 'en'
const plainText = new Map<MessageKey, string>()

export function setLanguage(next: Language): void {
  if (next !== language) plainText.clear()
  language = next
}

export const say = (text: Message): string => translate(text, language)

/** Sentences as one paragraph. Chinese has no space after its full stop. */
export const sayAll = (sentences: readonly Message[]): string => sentences.map(say).join(language === 'en' ? ' ' : '')

export function t(key: MessageKey, params?: Params): string {
  if (params) return say(message(key, params))
  // Menus and panels ask for the same labels on every change, and a look-up in i18next is not cheap.
  const text = plainText.get(key) ?? say(message(key))
  plainText.set(key, text)
  return text
}
