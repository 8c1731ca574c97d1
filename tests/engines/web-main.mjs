// Opens the page in the folder that GAME_FOLDER names, and writes what it finds to result.json there.
import { app, BrowserWindow } from 'electron'
import { writeFileSync } from 'node:fs'

const folder = process.env.GAME_FOLDER
app.setPath('userData', `${folder}/profile`)
app.disableHardwareAcceleration()
app
  .whenReady()
  .then(async () => {
    const window = new BrowserWindow({ width: 400, height: 300 })
    await window.loadFile(`${folder}/index.html`)
    writeFileSync(`${folder}/result.json`, JSON.stringify(await window.webContents.executeJavaScript('window.found')))
    app.exit(0)
  })
  .catch((error) => {
    console.error(error)
    app.exit(1)
  })
