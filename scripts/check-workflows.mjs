// Checks .github/workflows with actionlint, which reads a workflow without running it.
import { join } from 'node:path'
import { ensureCondaPackage, hasProgram, run } from './shell.mjs'

run(hasProgram('actionlint') ? 'actionlint' : ensureCondaPackage('actionlint=1.7', join('bin', 'actionlint')), [])
