import { execFile } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { ensureDotnet } from '../../scripts/engines.mjs'

export const UNITY_PACKAGE = 'engines/unity'

/** Runs a program in the background, and throws its output if it fails. */
export async function startProgram(program: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  const options = { env: { ...process.env, ...env }, timeout: 900_000, maxBuffer: 1 << 28 }
  const { stdout } = await promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`)
  })
  return stdout.trimEnd().split(/\r?\n/)
}

/** The projects of `dotnet/` with the package's sources, in a folder of their own, so that a build leaves nothing behind. */
export function dotnetIn(folder: string) {
  const [program, bin] = [ensureDotnet(), join(folder, 'bin')]
  const env = {
    DOTNET_CLI_TELEMETRY_OPTOUT: '1',
    DOTNET_NOLOGO: '1',
    DOTNET_CLI_HOME: folder,
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
  }
  cpSync(join(import.meta.dirname, 'dotnet'), folder, { recursive: true })
  cpSync(join(UNITY_PACKAGE, 'Runtime/Core'), join(folder, 'Core'), { recursive: true })
  const assembly = (project: string) => join(bin, `${project}.dll`)
  const flags = ['-c', 'Release', '-o', bin, '--disable-build-servers', '-v', 'q']
  return {
    assembly,
    /** The analyzers take half the time, and one check with them is enough. */
    build: (project: string, withAnalyzers = false) =>
      startProgram(program, ['build', join(folder, project), ...flags, `-p:RunAnalyzers=${withAnalyzers}`], env),
    run: (project: string, ...args: string[]) => startProgram(program, [assembly(project), ...args], env),
  }
}
