import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from './cli'

export interface Sides {
  base: string
  ours: string
  theirs: string
}

/** `git merge-file` and the recursive strategy use the first, and git's default strategy the second. */
export const DIFF_ALGORITHMS = ['myers', 'histogram'] as const

const CONFIG = ['user.name=Test', 'user.email=', 'commit.gpgsign=false', 'core.autocrlf=false', 'gc.auto=0']

/** Merges each case as a file of one real repository. By algorithm and case, the merged text, or null for a conflict. */
export function mergeWithGit(cases: Sides[]): (string | null)[][] {
  const cwd = scratchFolder()
  const options = CONFIG.flatMap((setting) => ['-c', setting])
  const git = (...args: string[]) =>
    execFileSync('git', [...options, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' })
  const commit = (side: keyof Sides) => {
    cases.forEach((sides, index) => writeFileSync(join(cwd, `${index}`), sides[side]))
    git('add', '.')
    git('commit', '--quiet', '--allow-empty', '--no-verify', '-m', side)
    git('branch', side)
  }
  git('init')
  commit('base')
  commit('theirs')
  git('checkout', '--detach', 'base')
  commit('ours')
  return DIFF_ALGORITHMS.map((algorithm) => {
    const strategy = ['-s', 'recursive', '-X', `diff-algorithm=${algorithm}`]
    const { status, stderr } = spawnSync('git', [...options, 'merge', '--no-commit', ...strategy, 'theirs'], { cwd })
    if (status !== 0 && status !== 1) throw new Error(String(stderr))
    const conflicts = new Set(git('diff', '--name-only', '--diff-filter=U').split('\n'))
    const merged = cases.map((_, index) =>
      conflicts.has(`${index}`) ? null : readFileSync(join(cwd, `${index}`), 'utf8'),
    )
    git('reset', '--hard', 'ours')
    return merged
  })
}
