import type { ShellApi } from '@shared/protocol/app'
import { menuBarSchema, TEXT_EDITS } from '@shared/protocol/menu'
import { preferencesSchema } from '@shared/protocol/preferences'
import { app, nativeTheme } from 'electron'
import { z } from 'zod'
import { editors, shelf } from '../open-windows'
import { settings, systemLanguage } from '../profile'
import { noArgs, type Service } from '../service'

let hasStarted = false

export const service: Service<ShellApi> = {
  start: {
    args: noArgs,
    run: (editor) => {
      const isFirstPage = !hasStarted
      hasStarted = true
      return {
        version: app.getVersion(),
        platform: process.platform,
        systemLanguage: systemLanguage(),
        preferences: settings.values.preferences,
        shelf: shelf(),
        document: editor.document,
        openings: [...editor.openings.values()],
        playsExample:
          isFirstPage && settings.isNew && editor.copy !== undefined && editor.copy.sourceName === undefined,
        offersRecovery: isFirstPage,
      }
    },
  },
  ready: { args: noArgs, run: (editor) => editor.pageIsReady() },
  setMenu: { args: z.tuple([menuBarSchema]), run: (editor, menu) => editor.menu.update(menu) },
  setPreferences: {
    args: z.tuple([preferencesSchema]),
    run: (editor, preferences) => {
      settings.update({ preferences })
      if (nativeTheme.themeSource !== preferences.theme) nativeTheme.themeSource = preferences.theme
      for (const other of editors) if (other !== editor) void other.page?.preferencesChanged(preferences)
    },
  },
  editText: {
    args: z.tuple([z.enum(TEXT_EDITS)]),
    run: (editor, action) => editor.window.webContents[action](),
  },
  close: { args: noArgs, run: (editor) => editor.window.close() },
}
