/** The texts that are held, at any depth, under keys that match. */
export function pathsUnder(json: unknown, keys: RegExp): string[] {
  // A list of numbers is a layer's cells, and may be millions long.
  if (typeof json !== 'object' || json === null || (Array.isArray(json) && typeof json[0] === 'number')) return []
  return Object.entries(json).flatMap(([key, value]) =>
    typeof value === 'string' ? (value !== '' && keys.test(key) ? [value] : []) : pathsUnder(value, keys),
  )
}
