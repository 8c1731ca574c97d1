import { edit } from '@shared/edit/draft'
import { Gathering } from '@shared/edit/project/gathering'
import { joinProject } from '@shared/edit/project/joining'
import { buildLevel, warningsOf, type Imported } from '@shared/formats/import/build'
import { guessOptions } from '@shared/formats/import/options'
import { withImportRules, withTypesOf } from '@shared/formats/import/project-rules'
import { isRemote, stemOf } from '@shared/formats/import/reading/reading'
import { storedSource, withSource } from '@shared/formats/import/refreshing/baseline'
import { refreshFromSource } from '@shared/formats/import/refreshing/refresh'
import { withRolesIn } from '@shared/formats/import/rules/editing'
import type { Source } from '@shared/formats/import/source'
import { LEVEL_EXTENSION } from '@shared/model/file/file-schema'
import { writeLevel } from '@shared/model/file/write'
import type { Level, Project } from '@shared/model/level'
import { emptyProject } from '@shared/model/project/project'
import type { GameChoices, GameEntry, GamePlan, GameRequest } from '@shared/protocol/exchange'
import { describeError, inFile, InputError } from '@shared/text/input-error'
import type { Message } from '@shared/text/message'
import { existsSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { withRelativePaths } from './attachments'
import { readBytes } from './disk'
import { fileNameFor, freePath } from './file-names'
import { mapsOfGame, type GameMap } from './game-maps'
import { sourceReader } from './import-source'
import { openLevel } from './open-level'
import { belongsTo, levelFilesNear, linkOrRefuse, projectFinderFor, projectNameOf, slashed } from './project-files'
import { realPathOf } from './replace-file'

// Works out what importing or refreshing a whole game would write. It writes nothing itself.

type Reader = ReturnType<typeof sourceReader>
/** Is shown each source as it is read. */
type Onlooker = (source: Source) => void

const identityOf = (path: string, level: string | null): string => JSON.stringify([realPathOf(path), level])

/** One map that cannot be read does not stop the others. */
function attempt(entry: Pick<GameEntry, 'name' | 'file'>, work: () => Partial<GameEntry>): GameEntry {
  try {
    return { ...entry, status: 'unchanged', warnings: [], ...work() }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { ...entry, status: 'failed', warnings: [describeError(error)] }
  }
}

function importMap(
  read: Reader,
  map: GameMap,
  { options, project }: GameChoices,
): { source: Source; imported: Imported } {
  const source = { ...read(map.path, { ...options, level: map.level }), known: project ?? undefined }
  return { source, imported: inFile(map.path, () => buildLevel(source, guessOptions(source, options))) }
}

/** Missing art changes no cell, so it is no reason to look a level over. */
const doubtsOf = ({ doubts, report }: Imported): Message[] => [
  ...doubts.map(({ text }) => text),
  ...report.warnings.filter(({ key }) => key !== 'import.missingImage' && key !== 'import.notImage'),
]

/** What is in doubt about each map of a game. */
export function checkGame(path: string, choices: GameChoices): GameEntry[] {
  const read = sourceReader()
  return mapsOfGame(path).map((map) =>
    attempt({ name: map.key, file: null }, () => ({
      warnings: doubtsOf(importMap(read, map, choices).imported),
    })),
  )
}

class GamePlanner {
  private readonly read = sourceReader()
  private readonly entries: GameEntry[] = []
  private readonly files: GamePlan['files'] = []
  /** The maps that the project has a level of. */
  private readonly held = new Set<string>()
  private visited = 0
  private readonly games = new Set<string>()
  private readonly added: { path: string; level: Level }[] = []

  constructor(
    private readonly request: GameRequest,
    private readonly look: Onlooker,
  ) {}

  plan(): GamePlan {
    const { project, projectPath, gamePath, refreshes } = this.request
    const paths = project ? levelFilesNear(projectPath).filter((path) => belongsTo(projectPath, path)) : []
    for (const path of paths) {
      const entry = attempt({ name: stemOf(stemOf(path)), file: path }, () => this.visit(path))
      if (refreshes || entry.status === 'failed') this.entries.push(entry)
    }
    // A level that does not open may be that of any map, which must not then be imported twice.
    const isSure = paths.length === this.visited
    for (const game of isSure
      ? new Set([...(gamePath ? [resolve(gamePath)] : []), ...(refreshes ? this.games : [])])
      : [])
      this.addMapsOf(game)
    return { ...this.finish(), entries: this.entries }
  }

  private visit(path: string): Partial<GameEntry> {
    const { project, refreshes, openLevels, rules } = this.request
    const findProject = projectFinderFor(path, project ? () => project : undefined)
    const { level } = openLevel(path, readBytes(path), findProject)
    this.visited++
    if (!level.settings.source || isRemote(level.settings.source.path)) return {}
    const { options, path: link } = inFile(path, () => storedSource(level))
    const [sourcePath, { game }] = [resolve(dirname(path), link), level.settings.source.options]
    this.held.add(identityOf(sourcePath, options.level))
    if (typeof game === 'string' && !isRemote(game) && existsSync(resolve(dirname(sourcePath), game)))
      this.games.add(resolve(dirname(sourcePath), game))
    if (!refreshes || openLevels.includes(realPathOf(path))) return {}
    const source = this.read(sourcePath, options)
    this.look(source)
    const { recipe, report } = refreshFromSource(source, withRolesIn(source, options, rules))
    const edited = inFile(sourcePath, () => edit(level, recipe))
    if (edited.patch.length === 0) return {}
    this.files.push({ path, text: writeLevel(edited.level) })
    return { status: 'refreshed', warnings: report.warnings }
  }

  private addMapsOf(game: string): void {
    const folder = dirname(this.request.projectPath)
    for (const map of mapsOfGame(game).filter(({ path, level }) => !this.held.has(identityOf(path, level)))) {
      this.held.add(identityOf(map.path, map.level))
      const entry = attempt({ name: map.key, file: null }, () => {
        const { source, imported } = importMap(this.read, map, this.request)
        this.look(source)
        // Two names that differ only in case are one file on most disks.
        const isTaken = (path: string): boolean =>
          existsSync(path) || this.added.some((other) => other.path.toLowerCase() === path.toLowerCase())
        const path = freePath(
          join(folder, fileNameFor(map.key.replace(/^(\.\.\/)+/, '')).slice(-100)),
          LEVEL_EXTENSION,
          isTaken,
        )
        const level = withSource(imported, resolve(map.path), source, slashed(relative(dirname(map.path), game)) || '.')
        this.added.push({ path, level: withRelativePaths(level, resolve(path)) })
        return {
          status: 'added',
          file: path,
          warnings: this.request.namesFlags ? warningsOf(imported) : doubtsOf(imported),
        }
      })
      this.entries.push(entry)
    }
  }

  private finish(): Pick<GamePlan, 'project' | 'files'> {
    const { project: existing, projectPath, options } = this.request
    const imported = this.added.map(({ level }) => level)
    const linkOf = (index: number): string => linkOrRefuse(this.added[index].path, projectPath)
    const join = (start: Project): { project: Project; levels: Level[] } => {
      const project = imported.reduce(withTypesOf, start)
      return { project, levels: imported.map((level, index) => joinProject(level, project, linkOf(index))) }
    }
    const start = existing ?? emptyProject(projectNameOf(projectPath).slice(0, 200))
    const { project, levels } =
      existing || imported.length === 0 ? join(start) : new Gathering(start, imported).finish({}, linkOf)
    const files = levels.map((level, index) => ({ path: this.added[index].path, text: writeLevel(level) }))
    return { project: withImportRules(project, options), files: [...files, ...this.files] }
  }
}

export const planGame = (request: GameRequest, look: Onlooker = () => undefined): GamePlan =>
  new GamePlanner(request, look).plan()
