import { createHash } from 'node:crypto'
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ts from 'typescript'
import { build } from 'vite'
import { ROOT } from '../shell.mjs'
import { EDITOR_KEYS, withoutEditorOnly } from './editor-only.mjs'
import { INTERNAL, withInternalNamesMarked } from './internal-names.mjs'
import { withSharedConstants } from './shared-constants.mjs'

const OUT = join(ROOT, 'out/runtime')
const [ENTRY, SMALL_ZOD] = ['index', 'small-zod/index'].map((name) => join(ROOT, `shared/runtime/${name}.ts`))

function writeTypes() {
  for (const name of ['index', 'types']) {
    const { outputText } = ts.transpileDeclaration(readFileSync(join(ROOT, `shared/runtime/${name}.ts`), 'utf8'), {})
    // Node's own module resolution needs the extension.
    writeFileSync(join(OUT, `${name}.d.ts`), outputText.replaceAll("'./types'", "'./types.js'"))
  }
}

function writeManifest() {
  const { version, license, author } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
  const manifest = {
    name: 'picket-runtime',
    version,
    description: 'Plays a Picket level in a web game, tick for tick as the editor does.',
    license,
    author,
    type: 'module',
    sideEffects: false,
    types: './index.d.ts',
    exports: { '.': { types: './index.d.ts', default: './index.js' } },
  }
  writeFileSync(join(OUT, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`)
}

async function bundle() {
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    plugins: [withInternalNamesMarked([ENTRY, SMALL_ZOD], EDITOR_KEYS), withoutEditorOnly, withSharedConstants],
    resolve: { alias: { zod: SMALL_ZOD } },
    build: {
      lib: { entry: ENTRY, formats: ['es'], fileName: 'index' },
      target: 'es2023',
      outDir: OUT,
      rolldownOptions: {
        // Vite leaves the white space and the annotations in a library.
        output: {
          comments: false,
          minify: { codegen: true, mangleProps: { include: new RegExp(`\\${INTERNAL}$`), quoted: true } },
        },
        // Modules call these as they load, often for a result that only the editor wants.
        treeshake: { moduleSideEffects: false, manualPureFunctions: ['Object.keys', 'schemaOf', 'shapeOf'] },
        checks: { bundlerTimings: false },
      },
    },
  })
}

/** Where the bundle of the sources as they stand is kept. Shortening its names takes longer than all the rest of a build. */
function keptBundle() {
  const hash = createHash('sha256').update(readFileSync(join(ROOT, 'package-lock.json')))
  for (const folder of ['shared', 'scripts/runtime']) {
    const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).sort()
    for (const name of names.filter((each) => /\.(ts|mjs)$/.test(each)))
      hash.update(name).update(readFileSync(join(ROOT, folder, name)))
  }
  return join(ROOT, 'node_modules/.cache/picket-runtime', `${hash.digest('hex')}.js`)
}

/** `out/runtime` is both `picket/runtime` and, as it stands, the package `picket-runtime`. */
export async function buildRuntime() {
  const [built, kept] = [join(OUT, 'index.js'), keptBundle()]
  for (const folder of [OUT, dirname(kept)]) mkdirSync(folder, { recursive: true })
  if (existsSync(kept)) {
    copyFileSync(kept, built)
  } else {
    await bundle()
    // Another build may be reading it.
    copyFileSync(built, `${kept}.${process.pid}`)
    renameSync(`${kept}.${process.pid}`, kept)
  }
  writeTypes()
  writeManifest()
  copyFileSync(join(ROOT, 'LICENSE'), join(OUT, 'LICENSE'))
  copyFileSync(join(import.meta.dirname, 'README.md'), join(OUT, 'README.md'))
}
