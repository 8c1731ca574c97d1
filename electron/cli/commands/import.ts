import { InvalidArgumentError, Option, type Command } from 'commander'
import { isProjectFile } from '../../files/project-files'
import { numberArgument } from '../arguments'
import type { ImportFlags, Pair } from '../importing/flags'
import { importGame } from '../importing/game'
import { importLevel } from '../importing/level'
import { forceOption } from '../overwriting'

const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text]

function collectPair(text: string, earlier: Pair[] = []): Pair[] {
  const [, name, value] = /^(.+)=(.+)$/.exec(text) ?? []
  if (!name) throw new InvalidArgumentError('Give two names with = between them, such as 2=mud.')
  return [...earlier, [name, value]]
}

export function register(program: Command): void {
  program
    .command('import')
    .description('make a level from a Tiled, LDtk, PNG, CSV, text or Moving AI map, or a project from a game')
    .argument('<source>', 'the map to import, or an LDtk project, a Tiled world or a folder of maps')
    .requiredOption('-o, --out <file>', 'the level to write, or NAME.picket-project.json to take every map')
    .option('--level <name>', 'one level of an LDtk project (default: the first), or one map of a world or a folder')
    .option(
      '--role <name=role>',
      'say what a layer, tile, value, tag, property or object becomes; may be repeated',
      collectPair,
    )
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
    .action((path: string, flags: ImportFlags) => (isProjectFile(flags.out) ? importGame : importLevel)(path, flags))
}
