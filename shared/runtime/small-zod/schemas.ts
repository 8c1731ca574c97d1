type Path = (string | number)[]
type Shape = Record<string, Schema>
type Values = Record<string, unknown>

class Issue {
  readonly path: Path = []
  constructor(readonly message: string) {}
}

function fail(expected: string): never {
  throw new Issue(`expected ${expected}`)
}

/** Reads a part of a value, and adds its key to the path of what is wrong with it. */
function at<T>(key: Path[number], read: () => T): T {
  try {
    return read()
  } catch (issue) {
    if (issue instanceof Issue) issue.path.unshift(key)
    throw issue
  }
}

const sizeOf = (value: unknown): number => (typeof value === 'number' ? value : (value as string).length)
const isRecord = (value: unknown): value is Values => typeof value === 'object' && !!value && !Array.isArray(value)
const recordIn = (value: unknown): Values => (isRecord(value) ? value : fail('an object'))
const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : fail('a list'))

class Schema {
  /** `shape` is an object's, and `values` are a literal's. */
  constructor(
    readonly parse: (value: unknown) => unknown,
    readonly shape: Shape = {},
    readonly values: readonly unknown[] = [],
  ) {}

  safeParse(value: unknown): { success: boolean; data?: unknown; error?: { issues: Issue[] } } {
    try {
      return { success: true, data: this.parse(value) }
    } catch (issue) {
      if (issue instanceof Issue) return { success: false, error: { issues: [issue] } }
      throw issue
    }
  }

  where(holds: (value: unknown) => boolean, expected: string): Schema {
    return new Schema((given) => {
      const value = this.parse(given)
      return holds(value) ? value : fail(expected)
    })
  }

  min(low: number): Schema {
    return this.where((value) => sizeOf(value) >= low, `a value or length of at least ${low}`)
  }

  max(high: number): Schema {
    return this.where((value) => sizeOf(value) <= high, `a value or length of at most ${high}`)
  }

  regex(pattern: RegExp): Schema {
    return this.where((value) => pattern.test(String(value)), `a match for ${pattern}`)
  }

  default(initial: unknown): Schema {
    return new Schema((value) =>
      value !== undefined ? this.parse(value) : typeof initial === 'function' ? initial() : initial,
    )
  }

  prefault(initial: unknown): Schema {
    return this.default(() => this.parse(initial))
  }

  optional(): Schema {
    return this.default(undefined)
  }

  nullable(): Schema {
    return new Schema((value) => (value === null ? null : this.parse(value)))
  }
}

const anything = new Schema((value) => value)
const ofType = (type: string) => (): Schema => anything.where((value) => typeof value === type, `a ${type}`)
export const int = (): Schema => anything.where(Number.isSafeInteger, 'a whole number')

export function literal(given: unknown): Schema {
  const values = [given].flat()
  return new Schema((value) => (values.includes(value) ? value : fail(values.join(' or '))), {}, values)
}

const objectWith =
  (others: 'dropped' | 'kept' | 'refused') =>
  (shape: Shape): Schema =>
    new Schema((value) => {
      const [given, read]: Values[] = [recordIn(value), {}]
      for (const key in shape) {
        const part = at(key, () => shape[key].parse(given[key]))
        if (part !== undefined) read[key] = part
      }
      for (const key in others === 'dropped' ? {} : given)
        if (!Object.hasOwn(shape, key) && key !== '__proto__')
          read[key] = others === 'kept' ? given[key] : fail(`no key “${key}”`)
      return read
    }, shape)

export const unknown = (): Schema => anything
const absent = ofType('undefined')
export const boolean = ofType('boolean')
export const string = ofType('string')
export const number = (): Schema => anything.where(Number.isFinite, 'a number')
export const int32 = (): Schema =>
  int()
    .min(-(2 ** 31))
    .max(2 ** 31 - 1)
export const object = objectWith('dropped')
export const looseObject = objectWith('kept')
export const strictObject = objectWith('refused')
export const lazy = (schema: () => Schema): Schema => new Schema((value) => schema().parse(value))
export { absent as undefined, literal as enum }

export const array = (entry: Schema): Schema =>
  new Schema((value) => Array.from(listIn(value), (each, index) => at(index, () => entry.parse(each))))

export const tuple = (entries: Schema[]): Schema =>
  new Schema((value) => {
    const list = listIn(value)
    if (list.length !== entries.length) fail(`a list of ${entries.length}`)
    return entries.map((entry, index) => at(index, () => entry.parse(list[index])))
  })

export const record = (keys: Schema, entry: Schema): Schema =>
  new Schema((value) =>
    Object.fromEntries(
      Object.entries(recordIn(value)).map(([key, each]) => at(key, () => [keys.parse(key), entry.parse(each)])),
    ),
  )

export const union = (options: Schema[]): Schema =>
  new Schema((value) =>
    (options.find((option) => option.safeParse(value).success) ?? fail('another kind of value')).parse(value),
  )

export function discriminatedUnion(key: string, options: Schema[]): Schema {
  const types = options.map(({ shape }) => shape[key].values[0])
  const anyType = literal(types)
  return new Schema((value) => {
    const type = recordIn(value)[key]
    return options[types.indexOf(at(key, () => anyType.parse(type)))].parse(value)
  })
}
