// A state as a flat list of values, in an order that C# keeps too. One list serves to save a run and to compare two.

export interface Writer {
  /** The keys that lead to the value being written, kept only for a writer that has the list. */
  path?: (string | number)[]
  whole(value: number): void
  real(value: number): void
  text(value: string): void
}

export interface Reader {
  whole(): number
  real(): number
  text(): string
}

export interface Codec<T> {
  write(out: Writer, value: T): void
  read(input: Reader): T
}

export const whole: Codec<number> = { write: (out, value) => out.whole(value), read: (input) => input.whole() }
export const real: Codec<number> = { write: (out, value) => out.real(value), read: (input) => input.real() }
export const flag: Codec<boolean> = {
  write: (out, value) => out.whole(value ? 1 : 0),
  read: (input) => input.whole() === 1,
}
export const text: Codec<string> = { write: (out, value) => out.text(value), read: (input) => input.text() }

/** One of a set of names. A checksum guards what is read, so it is not checked again. */
export const word = <T extends string>(): Codec<T> => text as Codec<string> as Codec<T>

/** What follows from the rest, or serves only to explain. It is read as `blank`. */
export const unsaved = <T>(blank: T): Codec<T> => ({ write() {}, read: () => blank })

export const mapped = <T, Stored>(
  codec: Codec<Stored>,
  store: (value: T) => Stored,
  load: (stored: Stored) => T,
): Codec<T> => ({
  write: (out, value) => codec.write(out, store(value)),
  read: (input) => load(codec.read(input)),
})

export function nullable<T>(codec: Codec<T>): Codec<T | null> {
  return {
    write(out, value) {
      out.whole(value === null ? 0 : 1)
      if (value !== null) codec.write(out, value)
    },
    read: (input) => (input.whole() === 1 ? codec.read(input) : null),
  }
}

function writeAt<T>(out: Writer, key: string | number, codec: Codec<T>, value: T): void {
  out.path?.push(key)
  codec.write(out, value)
  out.path?.pop()
}

export function listOf<T>(codec: Codec<T>): Codec<T[]> & Codec<readonly T[]> {
  return {
    write(out: Writer, values: readonly T[]) {
      out.whole(values.length)
      for (let index = 0; index < values.length; index++) writeAt(out, index, codec, values[index])
    },
    read: (input) => Array.from({ length: input.whole() }, () => codec.read(input)),
  }
}

export const setOf = <T>(codec: Codec<T>): Codec<ReadonlySet<T>> =>
  mapped<ReadonlySet<T>, T[]>(
    listOf(codec),
    (set) => [...set],
    (list) => new Set(list),
  )

export function mapOf<Key extends string | number, T>(keys: Codec<Key>, codec: Codec<T>): Codec<ReadonlyMap<Key, T>> {
  return {
    write(out, map) {
      out.whole(map.size)
      for (const [key, value] of map) {
        keys.write(out, key)
        writeAt(out, key, codec, value)
      }
    },
    read: (input) => new Map(Array.from({ length: input.whole() }, () => [keys.read(input), codec.read(input)])),
  }
}

/** The type checker asks for a codec for every key, so no part of the state can be forgotten. */
export function recordOf<T extends object>(codecs: { [Key in keyof T]-?: Codec<T[Key]> }): Codec<T> {
  const keys = Object.keys(codecs) as (keyof T & string)[]
  const list = keys.map((key): Codec<T[typeof key]> => codecs[key])
  return {
    write(out, value) {
      for (let index = 0; index < keys.length; index++) writeAt(out, keys[index], list[index], value[keys[index]])
    },
    read: (input) => Object.fromEntries(keys.map((key, index) => [key, list[index].read(input)])) as T,
  }
}
