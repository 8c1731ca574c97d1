import { app, protocol, session } from 'electron'
import { readFile } from 'node:fs/promises'
import { extname, join, normalize } from 'node:path'

const SCHEME = 'picket'
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
const ORIGIN = DEV_SERVER ? new URL(DEV_SERVER).origin : `${SCHEME}://app`
export const PAGE_URL = `${ORIGIN}/index.html`

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // The panel and menu libraries position things with inline styles.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
}
const CLIPBOARD_PERMISSIONS = ['clipboard-read', 'clipboard-sanitized-write']

export const isOwnPage = (url: string): boolean => url.startsWith(`${ORIGIN}/`)

/** Call before the app is ready. */
export function prepareSecurity(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }])
  // Name look-ups, preconnects and WebRTC pass by the request filter. With no host resolving, they reach nothing.
  if (!DEV_SERVER) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  app.commandLine.appendSwitch('no-proxy-server')
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      // Hot reload is the one navigation that is wanted.
      if (!DEV_SERVER || event.url !== PAGE_URL) event.preventDefault()
    })
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
  })
}

async function servePage(request: Request): Promise<Response> {
  const { host, pathname } = new URL(request.url)
  const type = CONTENT_TYPES[extname(pathname)]
  const file = join(app.getAppPath(), 'out/renderer', normalize(pathname))
  const body = host === 'app' && type ? await readFile(file).catch(() => undefined) : undefined
  if (!body) return new Response(null, { status: 404 })
  return new Response(body, { headers: { 'content-type': type, 'content-security-policy': POLICY } })
}

export function secureSession(): void {
  const { defaultSession } = session
  protocol.handle(SCHEME, servePage)
  const isAllowed = (permission: string, url = ''): boolean =>
    CLIPBOARD_PERMISSIONS.includes(permission) && isOwnPage(url)
  defaultSession.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(isAllowed(permission, requestingUrl)),
  )
  defaultSession.setPermissionCheckHandler((_contents, permission, _origin, { requestingUrl }) =>
    isAllowed(permission, requestingUrl),
  )
  defaultSession.on('will-download', (event) => event.preventDefault())
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !isOwnPage(url.replace(/^ws:/, 'http:')) && !url.startsWith('devtools:') }),
  )
}
