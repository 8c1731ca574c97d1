// npm run test:engines -- [unity|released|godot|tiled|tiled-import|web]…  Checks the exports with the real programs, installing what is missing.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { checkGodot } from './godot'
import { checkReleased } from './released'
import { checkTiled } from './tiled'
import { checkTiledImport } from './tiled-import'
import { checkUnity } from './unity'
import { checkWeb } from './web'

/** Each works in an empty folder, throws on a difference, and says what it compared. */
const CHECKS: Record<string, (folder: string) => Promise<string>> = {
  unity: checkUnity,
  released: checkReleased,
  godot: checkGodot,
  tiled: checkTiled,
  'tiled-import': checkTiledImport,
  web: checkWeb,
}

const chosen = process.argv.slice(2)
if (chosen.some((name) => !Object.hasOwn(CHECKS, name))) {
  console.error(`Choose from: ${Object.keys(CHECKS).join(', ')}`)
  process.exit(2)
}
for (const name of chosen.length > 0 ? chosen : Object.keys(CHECKS)) {
  const folder = mkdtempSync(join(tmpdir(), `picket-${name}-`))
  try {
    console.log(`${name}: ${await CHECKS[name](folder)}`)
    rmSync(folder, { recursive: true })
  } catch (error) {
    console.error(
      `${name} FAILED; its files are in ${folder}\n`,
      error instanceof Error ? error.message.slice(0, 4000) : error,
    )
    process.exitCode = 1
  }
}
