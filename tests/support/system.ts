import { symlinkSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { scratchFolder } from './cli'

export const IS_LINUX = process.platform === 'linux'
export const IS_MAC = process.platform === 'darwin'
export const IS_WINDOWS = process.platform === 'win32'

/** Another path to this file, through a link. Windows lets anyone link to a folder, but not to a file. */
export function linkTo(file: string, name = 'link.picket.json') {
  const link = join(scratchFolder(), name)
  symlinkSync(IS_WINDOWS ? dirname(file) : file, link, 'junction')
  return IS_WINDOWS ? join(link, basename(file)) : link
}
