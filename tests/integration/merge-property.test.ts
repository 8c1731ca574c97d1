import { findProblems } from '@shared/analysis/problems/find'
import type { Problem } from '@shared/analysis/problems/types'
import { edit } from '@shared/edit/draft'
import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import { cloneLevel } from '@shared/model/level'
import { Navigator } from '@shared/navigation/navigator'
import { expect, test } from 'vitest'
import { DIFF_ALGORITHMS, mergeWithGit } from '../support/git-merge'
import { editsOf, lookAlikeLevel, seededDice, type Dice } from '../support/merge-edits'
import { bothApplied, differingFacts, factsOf, type Version } from '../support/merge-oracle'

const PAIRS = 300
/** `MERGE_SEEDS=50` searches further. */
const SEEDS = Array.from({ length: Number(process.env.MERGE_SEEDS ?? 2) }, (_, index) => index + 1)

/** Some edits, most often of the kinds in `theme`, so that the two sides tend to meet. */
function edited(start: Version, below: Dice, theme: number[]): Version & { names: string[] } {
  const version = { level: cloneLevel(start.level), shift: start.shift, names: [] as string[] }
  for (let count = 1 + below(2) * below(3); count > 0; count--) {
    version.level = edit(version.level, (draft) => {
      const kinds = Object.entries(
        editsOf(draft, below, ([dx, dy]) => (version.shift = [version.shift[0] + dx, version.shift[1] + dy])),
      )
      const pick = below(theme.length + 2)
      const [name, run] =
        pick === 0 ? kinds.find(([each]) => each === 'resize')! : kinds[(theme[pick - 1] ?? below(1000)) % kinds.length]
      version.names.push(name)
      run()
    }).level
  }
  return version
}

function randomPair(below: Dice) {
  const near = below(1000)
  const theme = [near, near, near + 1, near + 2, below(1000)]
  const start: Version = { level: lookAlikeLevel(), shift: [0, 0] }
  // Opened from its file, as each side would.
  const text = writeLevel((below(2) ? edited(start, below, theme) : start).level)
  const base: Version = { level: readLevel(text).level, shift: [0, 0] }
  // At times both sides have made the same edits, as after a cherry-pick.
  const common = below(5) ? base : edited(base, below, theme)
  return { text, base, ours: edited(common, below, theme), theirs: edited(common, below, theme) }
}

/** Whether a listed problem is about the very item, layer or terrain that a fact, with the value found, is about. */
function explains({ code, subject: { table, id } }: Problem, fact: string, found?: string): boolean {
  if (code === 'off-map') return fact.startsWith(table === 'layers' ? `cell ${id} ` : `${table} ${id} `)
  if (code === 'same-id') return [id, id.replace(/-\d+$/, '')].some((twin) => fact.startsWith(`${table} ${twin} `))
  return code === 'missing-definition' && (fact === `${table} ${id} values` || found === `"${id}"`)
}

/** What became of a clean merge: `right`, `listed`, or else what is wrong with it. */
function judge({ base, ours, theirs }: ReturnType<typeof randomPair>, text: string): string {
  const wanted = bothApplied(factsOf(base), factsOf(ours), factsOf(theirs))
  const [left, top] = JSON.parse(wanted.get('extent')!)
  // Saved and opened again, since trouble has to outlast that.
  const { level } = readLevel(writeLevel(readLevel(text).level))
  const problems = findProblems(new Navigator(level))
  const goals = [...level.markers.values()].filter(({ role }) => role === 'goal')
  if (goals.length > 1 && !problems.some(({ code }) => code === 'one-too-many')) return 'two goals, unmentioned'
  const found = factsOf({ level, shift: [-left, -top] })
  const differences = differingFacts(wanted, found)
  const silent = differences.filter((fact) => !problems.some((problem) => explains(problem, fact, found.get(fact))))
  if (silent.length > 0) return `silently wrong: ${silent.join('; ')}`
  return differences.length > 0 || goals.length > 1 ? 'listed' : 'right'
}

test.each(SEEDS)(
  'random pairs of edits merge rightly, conflict, or open with their trouble listed (seed %i)',
  (seed) => {
    const below = seededDice(seed)
    const pairs = Array.from({ length: PAIRS }, () => randomPair(below))
    const merges = mergeWithGit(
      pairs.map(({ text, ours, theirs }) => ({
        base: text,
        ours: writeLevel(ours.level),
        theirs: writeLevel(theirs.level),
      })),
    )
    const counts: Record<string, number> = { right: 0, listed: 0, conflict: 0 }
    const faults: string[] = []
    for (const [index, pair] of pairs.entries()) {
      const texts = merges.map((merged) => merged[index])
      for (const text of new Set(texts)) {
        let verdict: string
        try {
          verdict = text === null ? 'conflict' : judge(pair, text)
        } catch (error) {
          verdict = String(error)
        }
        const algorithm = DIFF_ALGORITHMS[texts.indexOf(text)]
        if (verdict in counts) counts[verdict]++
        else faults.push(`pair ${index} by ${algorithm}, ${pair.ours.names} against ${pair.theirs.names}: ${verdict}`)
      }
    }
    expect(faults).toEqual([])
    expect(counts.right, 'a layout that always conflicts would keep the promise too').toBeGreaterThan(PAIRS / 2)
    expect(counts.listed, 'the edits do make trouble').toBeGreaterThan(0)
  },
)
