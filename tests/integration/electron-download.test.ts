import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, writeFileSync } from 'node:fs'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { CLI, scratchFolder } from '../support/cli'

async function serve(answer?: RequestListener) {
  const server = createServer(answer).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` }
}

/** Opens the editor from an installation that has no Electron yet, and no other place to get one. */
function openWithoutElectron(env: NodeJS.ProcessEnv) {
  const folder = scratchFolder()
  const cli = join(folder, 'out/cli/picket.js')
  cpSync(CLI, cli)
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
  for (const name of ['package.json', 'install.js', 'checksums.json'])
    cpSync(join('node_modules/electron', name), join(folder, 'node_modules/electron', name))
  const bare = { PATH: '', DISPLAY: 'any', XDG_CACHE_HOME: folder, electron_config_cache: folder }
  return promisify(execFile)(process.execPath, [cli], { env: { ...bare, NODE_PATH: resolve('node_modules'), ...env } })
}

const failureWith = (cause: string) => ({ code: 2, stderr: expect.stringContaining(cause) })

test('a download that the server refuses names the status and the address', async () => {
  const { url } = await serve((_, response) => response.writeHead(403).end())
  await expect(openWithoutElectron({ ELECTRON_MIRROR: url })).rejects.toMatchObject(
    failureWith(`403 (Forbidden) for ${url}`),
  )
})

test('a connection that is cut gives its own cause, and the settings that may help', async () => {
  const { url } = await serve((request) => request.socket.end())
  const failure = await openWithoutElectron({ ELECTRON_MIRROR: url }).catch((error) => error)
  expect(failure).toMatchObject(failureWith('other side closed'))
  expect(failure.stderr).toMatch(/HTTPS_PROXY.*ELECTRON_MIRROR.*ELECTRON_EXEC_PATH/s)
})

test('a download that is not Electron is refused by its checksum', async () => {
  const { url } = await serve((_, response) => response.end('Sign in to this network'))
  await expect(openWithoutElectron({ ELECTRON_MIRROR: url })).rejects.toMatchObject(
    failureWith('did not match expected checksum'),
  )
})

test('the download goes through the proxy that HTTPS_PROXY names, and a refusal by it is reported', async () => {
  const [mirror, proxy] = [await serve(), await serve()]
  const asked: unknown[] = []
  proxy.server.on('connect', (request, socket) => {
    asked.push(request.url)
    socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n')
  })
  const env = { ELECTRON_MIRROR: mirror.url.replace('http:', 'https:'), HTTPS_PROXY: proxy.url }
  await expect(openWithoutElectron(env)).rejects.toMatchObject(failureWith('Proxy response (407)'))
  expect(asked).toEqual([new URL(mirror.url).host])
})
