// Electron as a plain browser, which saves what is downloaded in its profile's folder.
import { app, BrowserWindow, session } from 'electron'
import { join } from 'node:path'

app.disableHardwareAcceleration()
app.whenReady().then(() => {
  session.defaultSession.on('will-download', (_, item) =>
    item.setSavePath(join(app.getPath('userData'), item.getFilename())),
  )
  return new BrowserWindow({ width: 1000, height: 600 }).loadURL('about:blank')
})
