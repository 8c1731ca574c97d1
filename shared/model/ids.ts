const ALPHABET = 'abcdefghijklmnopqrstuvwxyz234567'

/** Random, so that two people who add things to one level do not pick the same. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => ALPHABET[byte % ALPHABET.length]).join('')
}

/** The first of "Guard 1", "Guard 2", … that is free, where "Guard" counts as the first. A number at the end of `base` is replaced. */
export function numberedName(base: string, taken: Iterable<{ name: string }>): string {
  const names = new Set(Array.from(taken, (item) => item.name))
  const stem = base.replace(/ \d+$/, '').slice(0, 190)
  let number = stem === base && !names.has(base) ? 1 : 2
  while (names.has(`${stem} ${number}`)) number++
  return `${stem} ${number}`
}
