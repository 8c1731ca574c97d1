// npm run bench -- export DIR. The `picket` command on a level at every limit, each export over the one before it.
import { EXPORT_TARGETS } from '@shared/formats/export/target-list'
import { execFileSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { withEveryLimit } from './every-limit'
import { figure } from './report'

const PRINT_USAGE = 'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))'
const megabytes = (bytes: number) => `${(bytes / 2 ** 20).toFixed(0)} MB`

await withEveryLimit((path) => {
  const out = join(dirname(path), 'export.json')
  for (const form of [...EXPORT_TARGETS, 'generic --no-profile-grids --no-legs']) {
    const command = ['out/cli/picket.js', 'export', path, '-o', out, '--force', '--target', ...form.split(' ')]
    const printed = execFileSync(process.execPath, ['--import', PRINT_USAGE, ...command], { encoding: 'utf8' })
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(printed.trim().split('\n').at(-1)!)
    const seconds = ((userCPUTime + systemCPUTime) / 1e6).toFixed(1)
    figure(
      form,
      `${megabytes(statSync(out).size)} written in ${seconds} s of processor time and ${megabytes(maxRSS * 1024)} of memory`,
      { text: '≤ 1 GB', met: maxRSS * 1024 <= 1e9 },
    )
  }
})
