import type { Page } from '@playwright/test'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { copyFileSync, readdirSync, readFileSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from '../support/app'
import { scratchFolder } from '../support/cli'
import { levelFile, wallsIn, yard } from '../support/files'

const HOME = 'picket://app/index.html'

/** A TCP and a UDP listener on loopback, which count whatever reaches them. */
async function listeners() {
  let contacts = 0
  const tcp = createServer((socket) => (contacts++, socket.destroy())).listen(0, '127.0.0.1')
  const udp = createSocket('udp4', () => contacts++).bind(0, '127.0.0.1')
  await Promise.all([once(tcp, 'listening'), once(udp, 'listening')])
  tcp.unref()
  udp.unref()
  const hostOf = (address: unknown) => `127.0.0.1:${(address as AddressInfo).port}`
  return { tcp: hostOf(tcp.address()), udp: hostOf(udp.address()), contacts: () => contacts }
}

/** Takes the window's port, to call the main process with what the interface never would. */
async function takePort(page: Page) {
  const port = await page.evaluateHandle(
    () =>
      new Promise<MessagePort>((done) => {
        window.addEventListener('message', ({ ports }) => done(ports[0]))
        window.picket.connect()
      }),
  )
  await port.evaluate((own) => void (own.onmessage = () => {}))
  return (name: string, ...args: unknown[]) =>
    port.evaluate(
      (own, [m, a]) =>
        new Promise<{ r?: unknown; e?: unknown }>((done) => {
          const i = crypto.randomUUID()
          own.addEventListener('message', ({ data: { data } }) => data.i === i && done(data))
          own.postMessage({ channel: 'main', data: { t: 'q', i, m, a } })
        }),
      [name, args],
    )
}

test('the page has no Node, runs no stray script, and cannot navigate, open a window or reach a server', async ({
  start,
}) => {
  const servers = await listeners()
  const app = await start({ open: yard() })
  const { page } = app.editor
  expect(await page.evaluate('[typeof require, typeof process, typeof Buffer, typeof module]')).toEqual(
    Array(4).fill('undefined'),
  )
  expect(await page.evaluate('Object.keys(window.picket)')).toEqual(['connect', 'openDropped'])
  expect(
    await app.electron.evaluate(({ webContents }) => webContents.getAllWebContents()[0].getLastWebPreferences()),
  ).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  })

  const outcomes = await page.evaluate(
    async ({ tcp, udp, file }) => {
      const url = `http://${tcp}/`
      const add = (tag: string, properties: object) =>
        document.body.appendChild(Object.assign(document.createElement(tag), properties))
      const refused = (target: EventTarget) =>
        new Promise((done) => target.addEventListener('error', () => done('refused')))
      const fetched = (address: string) =>
        fetch(address).then(
          () => 'fetched',
          () => 'refused',
        )
      add('script', { textContent: 'window.ranInline = true' })
      add('link', { rel: 'preconnect', href: url })
      add('iframe', { src: url })
      navigator.sendBeacon(url)
      const peer = new RTCPeerConnection({
        iceServers: [{ urls: [`stun:${udp}`, `turn:${tcp}?transport=tcp`], username: 'test', credential: 'test' }],
      })
      peer.createDataChannel('test')
      await peer.setLocalDescription()
      return {
        fetch: await fetched(url),
        file: await fetched(file),
        image: await refused(add('img', { src: url })),
        script: await refused(add('script', { src: url })),
        outsideThePages: await refused(add('script', { src: 'picket://app/..%2fmain/index.js' })),
        socket: await refused(new WebSocket(`ws://${tcp}`)),
        window: window.open(url) ? 'opened' : 'refused',
        inline: 'ranInline' in window ? 'ran' : 'refused',
        notifications: (await Notification.requestPermission()) === 'denied' ? 'refused' : 'granted',
      }
    },
    { tcp: servers.tcp, udp: servers.udp, file: pathToFileURL(app.file).href },
  )
  expect(outcomes).toEqual(Object.fromEntries(Object.keys(outcomes).map((way) => [way, 'refused'])))

  const inMain = app.electron.evaluate(
    ({ net }, url) =>
      net.fetch(url).then(
        () => 'fetched',
        () => 'refused',
      ),
    `http://${servers.tcp}/`,
  )
  expect(await inMain).toBe('refused')

  const navigate = (url: string, event: string) =>
    app.electron.evaluate(
      ({ webContents }, [address, name]) =>
        new Promise((done) => {
          const [contents] = webContents.getAllWebContents()
          contents.once(name as 'did-stop-loading', () => done(contents.getURL()))
          void contents.executeJavaScript(`location.href = ${JSON.stringify(address)}; 0`)
        }),
      [url, event],
    )
  expect(await navigate(`http://${servers.tcp}/`, 'did-stop-loading')).toBe(HOME)
  await navigate('about:blank', 'did-navigate')
  await expect.poll(() => page.url()).toBe(HOME)
  expect(await app.titles()).toHaveLength(1)
  expect(servers.contacts()).toBe(0)
  // Chromium logs each refusal as an error.
  expect(app.errors.splice(0).join()).toContain('Content Security Policy')
})

test('the page cannot read or write a path that the user did not choose', async ({ start }) => {
  const app = await start({ open: yard() })
  const other = levelFile(yard([9, 6]), 'other.picket.json')
  const image = join(dirname(other), 'private.png')
  copyFileSync('renderer/public/icon.png', image)
  const call = await takePort(app.editor.page)
  const answerTo = async (name: string, ...args: unknown[]) => (await call(name, ...args)).r

  const { settings } = yard()
  const named = { ...settings, reference: { path: image }, source: { path: other, options: {} } }
  await call('revise', { revision: 1, state: 'edited', patch: [{ type: 'settings', settings: named }] })
  expect(await app.titles()).toEqual(['level.picket.json • – Picket'])
  for (const [name, ...args] of [
    ['readImage', image],
    ['readImage', other],
    ['readLevelSource'],
    ['readImport', { path: other }],
    ['openRecent', other],
    ['openExample', other.replace('.picket.json', '')],
    ['restore', other],
    ['discard', other],
    ['save', other],
    ['saveAs', other],
    ['exportLevel', 'generic', false, join(dirname(other), 'export.json')],
    ['exportLevel', 'generic', false],
    ['runJob', 'export', { target: 'generic', path: join(dirname(other), 'export.json') }],
    ['runJob', 'read-source', { path: other }],
  ] as [string, ...unknown[]][]) {
    expect(await answerTo(name, ...args), name).toBeFalsy()
  }
  expect((await call('constructor')).e).toBeDefined()
  await app.editor.page.evaluate(
    (path) => window.picket.openDropped(Object.assign(new File([], path), { path })),
    other,
  )

  await call('save')
  expect(readFileSync(app.file, 'utf8'), 'nor can it name them for the next opening').not.toMatch(/private|other/)
  expect(await app.titles()).toEqual(['level.picket.json – Picket'])
  expect(readdirSync(dirname(other))).toEqual(['other.picket.json', 'private.png'])
  expect(wallsIn(other)).toEqual(['9,6'])

  await app.willPick(image)
  await call('pickImage')
  expect(await answerTo('readImage', image), 'once picked, it can be read').toHaveLength(readFileSync(image).length)
})

test('from the first launch to quitting, Chromium’s network log holds no request', async ({ start }) => {
  const log = join(scratchFolder(), 'net.json')
  const app = await start({ isFirstLaunch: true, args: [`--log-net-log=${log}`] })
  await expect(app.editor.page.getByRole('timer')).toHaveText(/[1-9]/)
  await app.electron.close()
  // The log has an event on each line, and is not always closed off as JSON.
  const [heading, ...lines] = readFileSync(log, 'utf8').split('\n')
  const { logEventTypes } = JSON.parse(`${heading.replace(/,$/, '')}}`).constants
  const names = new Map(Object.entries(logEventTypes).map(([name, type]) => [type, name]))
  const events = lines.map((line) => names.get(Number(/"type":(\d+)\}\]?,?$/.exec(line)?.[1])) ?? '')
  expect(events.filter(Boolean), 'the log was understood').not.toEqual([])
  expect(events.filter((name) => /^(URL_REQUEST|HOST_RESOLVER|TCP_|UDP_|DNS_TRANSACTION|SOCKET_)/.test(name))).toEqual(
    [],
  )
})
