// A level at every limit: 2048×2048, 16 cost layers painted on every cell, and 10,000 objects.
import { LIMITS } from '@shared/model/limits'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'

/** Has `use` work on a file of this large level, if a folder on the command line holds it. */
export async function withLargeLevel(name: string, use: (path: string) => unknown) {
  const packed = process.argv.map((folder) => join(folder, `${name}.picket.json.gz`)).find(existsSync)
  if (!packed) return console.log(`  Skipped: name the folder that holds ${name}.picket.json.gz`)
  const folder = mkdtempSync(join(tmpdir(), 'picket-large-'))
  const path = join(folder, `${name}.picket.json`)
  try {
    writeFileSync(path, gunzipSync(readFileSync(packed)))
    await use(path)
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** Fills up `town-2048`, and leaves it in the first release's format, so that every version can open it. */
function fillUp(path: string) {
  const file = JSON.parse(readFileSync(path, 'utf8'))
  const { terrain } = file.grids
  let seed = 1
  const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below

  while (file.layers.length < LIMITS.layers) {
    const id = `layer-${file.layers.length}`
    file.layers.push({ ...file.layers[0], id, name: id, order: file.layers.length })
  }
  const rows = Array.from({ length: 997 }, () =>
    Buffer.from(Array.from({ length: 32 }, () => 1 + random(255))).toString('hex'),
  )
  const mapValues = (record: object, make) =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [key, make(value)]))
  for (const { id } of file.layers)
    file.grids[id] = mapValues(terrain, (block) => mapValues(block, () => rows[random(rows.length)]))

  const openCell = (left: number, top: number, side: number): [number, number] => {
    const [x, y] = [left + random(side), top + random(side)]
    return terrain[`${x & ~31},${y & ~31}`][`${x & ~31},${y}`][x & 31] === '.' ? [x, y] : openCell(left, top, side)
  }
  const objects = Object.values<{ kind: string }[]>(file.objects).flat()
  const [npc, route] = ['npc', 'patrolRoute'].map((wanted) => objects.find(({ kind }) => kind === wanted))
  for (let count = objects.length; count < LIMITS.objects; count += 2) {
    const [left, top] = [random(LIMITS.side - 24), random(LIMITS.side - 24)]
    const waypoints = [0, 1, 2].map(() => ({ cell: openCell(left, top, 24), facing: null, sweep: 0, wait: 1 }))
    const [id, routeId] = [`more-n${count}`, `more-r${count}`]
    ;(file.objects[`${left & ~15},${top & ~15}`] ??= []).push(
      { ...npc, id, name: `Guard ${count}`, cell: waypoints[0].cell, routeId },
      { ...route, id: routeId, name: `Route ${count}`, waypoints },
    )
  }
  writeFileSync(path, JSON.stringify(file, null, 2))
}

export const withEveryLimit = (use: (path: string) => unknown) =>
  withLargeLevel('town-2048', (path) => (fillUp(path), use(path)))
