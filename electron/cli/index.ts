import { describeError } from '@shared/text/input-error'
import { translate } from '@shared/text/translate'
import { Command, CommanderError } from 'commander'
import { existsSync } from 'node:fs'
import { description, version } from '../../package.json'

const USAGE_OR_INPUT_ERROR = 2

/** Each file in `commands/` adds one command, and is found here by being there. */
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', { eager: true, import: 'register' })

const program = new Command('picket')
  .description(description)
  .usage('[file...] | <command> [options]')
  .version(version)
  .exitOverride()
  .showHelpAfterError('Run with --help for usage.')
for (const register of Object.values(commands)) register(program)

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit())

/** A bare word that names no file is taken for a command, so that a mistyped one gets a suggestion. */
function withDefaultCommand(args: string[]): string[] {
  const [first] = args
  if (first?.startsWith('-') || first === 'help' || program.commands.some((command) => command.name() === first))
    return args
  return first === undefined || /[./\\]/.test(first) || existsSync(first) ? ['open', ...args] : args
}

try {
  await program.parseAsync(withDefaultCommand(process.argv.slice(2)), { from: 'user' })
} catch (error) {
  if (!(error instanceof CommanderError)) console.error(`picket: ${translate(describeError(error))}`)
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : USAGE_OR_INPUT_ERROR
}
