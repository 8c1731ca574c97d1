import type { Level } from '@shared/model/level'
import { dirname, relative, resolve, sep } from 'node:path'

// A level can name two other files: its reference image and the source of its import.

export const attachmentsOf = ({ settings }: Level): string[] =>
  [settings.reference, settings.source].flatMap((attachment) => (attachment ? [attachment.path] : []))

/** Null drops the attachment. */
export function mapAttachments(level: Level, convert: (path: string) => string | null): Level {
  const converted = <T extends { path: string }>(attachment: T | null): T | null => {
    const path = attachment && convert(attachment.path)
    return attachment && path !== null ? { ...attachment, path } : null
  }
  const { settings } = level
  return {
    ...level,
    settings: { ...settings, reference: converted(settings.reference), source: converted(settings.source) },
  }
}

export const withAbsolutePaths = (level: Level, file: string): Level =>
  mapAttachments(level, (path) => resolve(dirname(file), path))

/** Relative, with forward slashes, so that the level works in everyone's checkout. */
export const withRelativePaths = (level: Level, file: string): Level =>
  mapAttachments(level, (path) => relative(dirname(file), path).split(sep).join('/'))

/** On Windows, merely looking at such a path contacts another machine. */
export const isNetworkPath = (path: string): boolean => /^[\\/]{2}/.test(path)
