import { contextBridge, ipcRenderer, webUtils } from 'electron'

// The whole bridge: one message port, and a way to open a dropped file. A page cannot forge a File with a path.

ipcRenderer.on('port', (event) => window.postMessage('picket-port', window.location.origin, event.ports))

contextBridge.exposeInMainWorld('picket', {
  connect: (): void => ipcRenderer.send('connect'),
  openDropped: (file: File): void => ipcRenderer.send('drop', webUtils.getPathForFile(file)),
})
