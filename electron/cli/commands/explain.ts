import { toSeconds, toTicks } from '@shared/behavior/ticks'
import { findNamed } from '@shared/model/find-named'
import { LIMITS } from '@shared/model/limits'
import { nodesOf } from '@shared/model/trees/tree'
import { nameOfNode } from '@shared/simulation/brain/flapping'
import type { NodeReport } from '@shared/simulation/explain/types'
import { Playback } from '@shared/simulation/playback/playback'
import { inFile, InputError } from '@shared/text/input-error'
import { translate } from '@shared/text/translate'
import type { Command } from 'commander'
import { numberArgument, scenarioNamed, seedArgument } from '../arguments'
import { inSentences, loadLevel, progressBar, report, type JsonOption } from '../output'
import { lineageOf } from '@shared/edit/tree-edits'
import { castOf } from '@shared/model/scenario/cast'

interface Options extends JsonOption {
  npc: string
  at: number
  scenario?: string
  seed?: number
}

const resultOf = ({ last, passedOver }: NodeReport): Record<string, string | number | null> => ({
  status: last?.status ?? null,
  tick: last?.tick ?? null,
  reason: last && translate(last.reason),
  passedOver: passedOver && translate(passedOver),
})

/** What keeps a whole branch from running is said once, at its head. */
function lineOf({ last, passedOver }: NodeReport, above: NodeReport | undefined): string {
  const [reason, blocker] = [last && translate(last.reason), passedOver && translate(passedOver)]
  const result = last ? `${last.status} at ${toSeconds(last.tick)} s: ${reason}` : 'has not run'
  return blocker && blocker !== reason && !above?.passedOver ? `${result}. Not reached now: ${blocker}` : result
}

function explain(file: string, options: Options): void {
  const level = loadLevel(file)
  const scenario = scenarioNamed(file, level, options)
  const { id, name } = inFile(file, () => findNamed(castOf(level, scenario), options.npc, 'noun.npc'))
  const playback = new Playback(level, scenario)
  const [tick, showProgress] = [toTicks(options.at), progressBar('Simulating')]
  while (playback.tick < tick) {
    playback.advance()
    showProgress(playback.tick / tick)
  }
  const { npcs, focus, why } = playback.frame({ focusId: id, cones: false, explains: true })
  const npc = npcs.find((each) => each.id === id)
  if (!npc || !focus || !why) throw new InputError('error.npcRemoved', { name })
  const state = level.ownNodes.get(npc.ownId ?? '')?.name ?? npc.state
  const reason = inSentences(focus.outcome)
  const sight = { sees: why.sight.sees, because: why.sight.because, detail: translate(why.sight.detail) }
  const hearing = why.hearing && { hearsRunning: why.hearing.hears, detail: inSentences(why.hearing.sentences) }
  const knows = why.facts.map(({ label, value }) => ({ what: translate(label), value: translate(value) }))
  const nodes = [...level.trees.values()]
    .filter((tree) => Object.hasOwn(why.nodes, tree.id))
    .sort((a, b) => Number(b.id === focus.treeId) - Number(a.id === focus.treeId))
    .flatMap((tree) =>
      nodesOf(tree.root)
        .filter((node) => Object.hasOwn(why.nodes[tree.id], node.id))
        .map((node) => {
          const title = nameOfNode({ ...node, own: level.ownNodes.get(node.ownId ?? '') ?? null })
          const lineage = lineageOf(tree.root, node.id).map((each) => why.nodes[tree.id][each.id])
          const label = typeof title === 'string' ? title : translate(title)
          return {
            tree,
            node,
            label,
            depth: lineage.length,
            above: lineage.at(-2),
            result: why.nodes[tree.id][node.id],
          }
        }),
    )
  const value = {
    ...{ npc: name || id, tick, state, reason, sight, hearing, suspicion: why.suspicion, knows },
    nodes: nodes.map(({ tree, node, label, result }) => ({
      tree: tree.id,
      id: node.id,
      name: label,
      ...resultOf(result),
    })),
  }
  report(options, value, () =>
    [
      `${name || id} at ${toSeconds(tick)} s. ${reason}`,
      `Sight (${sight.because}): ${sight.detail}`,
      ...(hearing ? [`Hearing: ${hearing.detail}`] : []),
      'Knows:',
      ...knows.map((fact) => `  ${fact.what}: ${fact.value}`),
      ...nodes.flatMap(({ tree, label, depth, above, result }) => [
        ...(depth === 1 ? [`Tree “${tree.name}”:`] : []),
        `${'  '.repeat(depth)}${label}: ${lineOf(result, above)}`,
      ]),
    ].join('\n'),
  )
}

export function register(program: Command): void {
  program
    .command('explain')
    .description('say what one NPC does, senses and knows at a moment, and why')
    .argument('<file>', 'a level')
    .requiredOption('--npc <name>', 'the NPC to explain')
    .requiredOption('--at <seconds>', 'the moment', numberArgument(0, LIMITS.seconds))
    .option('--scenario <name>', 'the scenario to run (default: the level as it stands)')
    .option('--seed <n>', "in place of the scenario's seed", seedArgument)
    .option('--json', 'print one JSON value')
    .action(explain)
}
