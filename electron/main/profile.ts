import { message, type Language, type MessageKey, type Params } from '@shared/text/message'
import { translate } from '@shared/text/translate'
import { app } from 'electron'
import { join } from 'node:path'
import { RecoveryFolder } from '../files/recovery'
import { SettingsFile } from '../files/settings-file'

/** What belongs to the user and not to one window. */
export const settings = new SettingsFile(join(app.getPath('userData'), 'settings.json'))
export const recovery = new RecoveryFolder(join(app.getPath('userData'), 'recovery'))

export const systemLanguage = (): Language => (app.getLocale().startsWith('zh') ? 'zh-CN' : 'en')

export function language(): Language {
  const chosen = settings.values.preferences.language
  return chosen === 'system' ? systemLanguage() : chosen
}

export const t = (key: MessageKey, params?: Params): string => translate(message(key, params), language())
