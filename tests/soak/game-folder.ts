import { readLevel } from '@shared/model/file/read'
import { writeLevel } from '@shared/model/file/write'
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { App } from '../support/app'
import { scratchFolder } from '../support/cli'
import { encounterLevel } from '../support/export-levels'
import { depot, playDepot } from '../support/games'
import { heist } from '../support/heist'
import { projectOnDisk } from '../support/projects'

/** Some read clean and some with doubts. */
const MAPS = ['unguessed-layer-name.tmx', 'wall-art-plus-collision-layer.tmx', 'entity-names.ldtk', 'entityref.ldtk']

/** A project, with all that its file dialogs can ask for: loose levels, maps, an image, a playtest. */
export function gameFolder() {
  const root = scratchFolder()
  const [game, loose, maps, out] = ['game', 'game/loose', 'maps', 'out'].map((name) => join(root, name))
  for (const folder of [loose, maps, out]) mkdirSync(folder, { recursive: true })
  const foundry = readLevel(readFileSync('examples/foundry.picket.json', 'utf8')).level
  const project = projectOnDisk({ heist: heist(), foundry, alarm: encounterLevel('alarm'), depot: depot() }, game)
  for (const name of ['firefight', 'own-nodes'])
    writeFileSync(join(loose, `${name}.picket.json`), writeLevel(encounterLevel(name)))
  writeFileSync(join(loose, 'run.picket-playtest.json'), playDepot().playtest())
  for (const name of [...MAPS, 't.png']) cpSync(join('tests/fixtures/import/cases', name), join(maps, name))
  for (const name of ['yard.tmx', 'yard.tsx', 'yard.png', 'guard.tx'])
    cpSync(join('tests/fixtures/import', name), join(maps, name))
  const files = [loose, maps].flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
  return { level: project.pathOf('heist'), root, files, folders: [maps, out], out }
}

/** Each of the system's dialogs takes the next of its answers in turn, and never a place outside the folder. */
export const answerDialogs = (app: App, { root, files, folders, out }: ReturnType<typeof gameFolder>) =>
  app.electron.evaluate(
    ({ dialog }, { root, files, folders, out }) => {
      const turns = new Map<string, number>()
      const next = <T>(choices: T[]) => {
        const turn = turns.get(String(choices)) ?? 0
        turns.set(String(choices), turn + 1)
        return choices[turn % choices.length]
      }
      Object.assign(dialog, {
        showOpenDialog: async (_, { filters }) => {
          const fits = (file: string) => filters[0].extensions.some((ending) => file.endsWith(`.${ending}`))
          return { canceled: false, filePaths: [next(filters ? files.filter(fits) : folders)] }
        },
        showSaveDialog: async (_, { defaultPath }) => ({
          canceled: next([false, false, true]),
          filePath: defaultPath.startsWith(root) ? defaultPath : `${out}/${defaultPath.split(/[\\/]/).at(-1)}`,
        }),
        showMessageBox: async (_, { buttons }) => ({ response: buttons.indexOf(next(buttons)) }),
      })
    },
    { root, files, folders, out },
  )
