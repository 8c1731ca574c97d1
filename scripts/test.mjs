import { ensureDependencies } from './dependencies.mjs'
import { run } from './shell.mjs'

ensureDependencies()
run(process.execPath, ['scripts/build.mjs'])
run('vitest', ['run'])
run(process.execPath, ['scripts/with-electron.mjs', 'playwright', 'test'])
