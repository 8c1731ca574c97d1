import { join } from 'node:path'
import { build } from 'vite'
import { ROOT } from './shell.mjs'

/** `out/review` is the code that goes into every review page: one script and one style sheet. */
export async function buildReview() {
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    resolve: { alias: { '@shared': join(ROOT, 'shared') } },
    // The live worker's scheduler runs in the page, where there is no `setImmediate`.
    define: { 'process.env.NODE_ENV': '"production"', setImmediate: 'setTimeout' },
    build: {
      lib: { entry: 'review/main.tsx', formats: ['es'], fileName: 'page', cssFileName: 'page' },
      target: 'es2023',
      outDir: 'out/review',
      // A page is passed on by itself, so the notices of the packages in it go with it.
      rolldownOptions: { output: { minify: true, comments: { legal: true } }, checks: { moduleLevelDirective: false } },
      license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    },
  })
}
