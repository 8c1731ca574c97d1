import type { CATALOGUE } from './catalogue'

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
