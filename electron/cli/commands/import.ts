import { edit } from '@shared/edit/draft'
import { joinProject } from '@shared/edit/project/joining'
import { optionsOfProject } from '@shared/formats/import/project-rules'
import { storedSource, withSource } from '@shared/formats/import/refreshing/baseline'
import { buildLevel } from '@shared/formats/import/building/build'
import * as choose from '@shared/formats/import/options'
import { refreshFromSource } from '@shared/formats/import/refreshing/refresh'
import type { ImportReport } from '@shared/formats/import/report'
import type { Source, SourceLayer } from '@shared/formats/import/source'
import { writeLevel } from '@shared/model/file/write'
import type { Level } from '@shared/model/level'
import { inFile, InputError } from '@shared/text/input-error'
import { message, type Message } from '@shared/text/message'
import { translate } from '@shared/text/translate'
import { InvalidArgumentError, Option, type Command } from 'commander'
import { rm } from 'node:fs/promises'
import { dirname, relative, sep } from 'node:path'
import { writeAtomically } from '../../files/disk'
import { readSourceFile } from '../../files/import-source'
import { findLosses } from '../../files/overwrite-guard'
import { holdsOwnWork, keepCopy } from '../../files/own-work'
import { linkOrRefuse, readProjectFile } from '../../files/project-files'
import { numberArgument } from '../arguments'
import { loadLevel, report, type JsonOption } from '../output'
import { forceOption, refuseUnlessForced, type ForceOption } from '../overwriting'

type Pair = [name: string, value: string]

interface Flags extends JsonOption, ForceOption {
  out: string
  level?: string
  walls?: string[]
  terrain?: Pair[]
  costLayer?: Pair[]
  threshold?: number
  invert?: boolean
  pixelsPerCell?: number
  refresh?: boolean
  project?: string
}

const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text]

function collectPair(text: string, earlier: Pair[] = []): Pair[] {
  const [, name, value] = /^(.+)=(.+)$/.exec(text) ?? []
  if (!name) throw new InvalidArgumentError('Give two names with = between them, such as 2=mud.')
  return [...earlier, [name, value]]
}

function withUse(
  options: choose.ImportOptions,
  layers: SourceLayer[],
  rule: Partial<choose.LayerRule> & { use: choose.LayerUse },
): choose.ImportOptions {
  const unfit = layers.find((layer) => !choose.usesOf(layer).includes(rule.use))
  if (unfit) throw new InputError('import.wrongUse', { layer: unfit.key, uses: choose.usesOf(unfit).join(', ') })
  return choose.withRule(options, layers, rule)
}

function withTerrain(source: Source, options: choose.ImportOptions, [wanted, terrain]: Pair): choose.ImportOptions {
  const all = source.layers.flatMap((layer) =>
    layer.kind === 'objects' ? [] : layer.values.map((value) => ({ layer, value })),
  )
  const found = all.filter(({ value }) =>
    [value.key, value.name].some((name) => name.toLowerCase() === wanted.toLowerCase()),
  )
  if (found.length === 0) {
    throw new InputError('import.unknownValue', {
      name: wanted,
      names: all
        .slice(0, 40)
        .map(({ value }) => value.name)
        .join(', '),
    })
  }
  return found.reduce((chosen, { layer, value }) => {
    const values = { ...choose.ruleOf(chosen, layer).values, [value.key]: terrain }
    return choose.withRule(chosen, [layer], { use: 'terrain', values })
  }, options)
}

function optionsFrom(source: Source, flags: Flags, start: choose.ImportOptions): choose.ImportOptions {
  const { walls, terrain = [], costLayer = [], threshold, invert = false } = flags
  let options = choose.guessOptions(source, start)
  if (threshold !== undefined || (invert && costLayer.length === 0)) {
    options = withUse(options, source.layers, { use: 'threshold', threshold: threshold ?? 128, invert })
  }
  for (const pair of terrain) options = withTerrain(source, options, pair)
  for (const [layer, name] of costLayer) {
    options = withUse(options, choose.findLayers(source, layer), { use: 'cost', costLayer: name.slice(0, 200), invert })
  }
  return walls ? choose.withWallLayers(source, options, walls) : options
}

function importLevel(path: string, flags: Flags): { level: Level; outcome: ImportReport } {
  const existing = flags.refresh ? loadLevel(flags.out) : undefined
  const into = flags.project && {
    project: readProjectFile(flags.project),
    link: linkOrRefuse(flags.out, flags.project),
  }
  const first = into ? inFile(into.link, () => optionsOfProject(into.project)) : choose.parseImportOptions({})
  const stored = existing ? inFile(flags.out, () => storedSource(existing).options) : first
  const start = {
    ...stored,
    level: flags.level ?? stored.level,
    pixelsPerCell: flags.pixelsPerCell ?? stored.pixelsPerCell,
  }
  const source = readSourceFile(path, start)
  const fromLevel = relative(dirname(flags.out), path).split(sep).join('/')
  return inFile(path, () => {
    const options = optionsFrom(source, flags, start)
    if (!existing) {
      const imported = buildLevel(source, options)
      const level = withSource(imported, fromLevel, source, options)
      return { level: into ? joinProject(level, into.project, into.link) : level, outcome: imported.report }
    }
    const { recipe, report: outcome } = refreshFromSource(source, options)
    const { level } = edit(existing, (draft) => {
      recipe(draft)
      const setting = draft.level.settings.source
      draft.updateSettings({ source: setting && { ...setting, path: fromLevel } })
    })
    return { level, outcome }
  })
}

/** Gives the path of the copy, if one was kept. */
async function writeKeepingWork(out: string, text: string, hasWork: boolean): Promise<string | null> {
  const copy = hasWork ? await keepCopy(out) : null
  try {
    await writeAtomically(out, text)
  } catch (error) {
    if (copy) await rm(copy)
    throw error
  }
  return copy
}

async function run(path: string, flags: Flags): Promise<void> {
  const { out } = flags
  const losses = findLosses([out], [{ path, role: 'source' }], 'level')
  // To replace a level is what the command is for.
  const others = losses.filter(({ role }) => role !== 'level')
  refuseUnlessForced(flags, others)
  const { level, outcome } = importLevel(path, flags)
  const replacesLevel = !flags.refresh && losses.length > others.length
  const copy = await writeKeepingWork(out, writeLevel(level), replacesLevel && holdsOwnWork(out))
  if (copy) console.error(`${out}: ${translate(message('loss.copyKept', { copy }))}`)
  const inEnglish = (messages: Message[]): string[] => messages.map((message) => translate(message))
  const [taken, leftOut, warnings] = [outcome.taken, outcome.leftOut, outcome.warnings].map(inEnglish)
  const { width, height } = level
  for (const warning of warnings) console.error(`${path}: ${warning}`)
  const section = (title: string, lines: string[]): string =>
    [`${title}:`, ...(lines.length > 0 ? lines : ['nothing'])].join('\n  ')
  report(flags, { file: out, width, height, taken, leftOut, warnings, copy }, () =>
    [`Wrote ${out}, ${width}×${height} cells.`, section('Taken', taken), section('Left out', leftOut)].join('\n'),
  )
}

export function register(program: Command): void {
  program
    .command('import')
    .description('make a level from a Tiled, LDtk, PNG, CSV, text or Moving AI map')
    .argument('<source>', 'the map to import')
    .requiredOption('-o, --out <file>', 'the level to write')
    .option('--level <name>', 'the level of an LDtk project (default: the first)')
    .option('--walls <layer>', 'block every non-empty cell of this layer, and nothing else; may be repeated', collect)
    .option(
      '--terrain <value=terrain>',
      'give a tile, value or colour a terrain or a cost; may be repeated',
      collectPair,
    )
    .option('--cost-layer <layer=name>', 'take a layer as the cost layer of this name; may be repeated', collectPair)
    .option('--threshold <n>', 'make what is darker or lower than this a wall', numberArgument(0, 256, 'whole number'))
    .option('--invert', 'swap dark and light, for a threshold or a cost layer')
    .option('--pixels-per-cell <n>', 'the pixels of the source in one cell', numberArgument(1, 4096, 'whole number'))
    .option('--refresh', 'bring the changed cells into the existing level, and keep its objects')
    .addOption(
      new Option('--project <file>', 'make it a level of this project, by the project’s import rules').conflicts(
        'refresh',
      ),
    )
    .addOption(forceOption())
    .option('--json', 'print one JSON value')
    .action(run)
}
