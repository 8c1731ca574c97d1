// Types are structural, so properties that are declared apart must keep one name if a value passes from one to the other.
import ts from 'typescript'

const { Any, Unknown, NonPrimitive, Instantiable, Object: ObjectType, Intersection } = ts.TypeFlags
/** The group of all whose names are seen from outside: by a game, in a file, by JavaScript itself, or as text. */
const OUTSIDE = 'outside'

/** @param {ts.Node} node */
export const isOfLibrary = (node) => /\/typescript\/lib\//.test(node.getSourceFile().fileName)
/** @param {ts.Node} node */
const isOfZod = (node) => /\/node_modules\/zod\/|\/small-zod\//.test(node.getSourceFile().fileName)
/** @param {ts.Node} node */
const isPublic = (node) => node.getSourceFile().fileName.endsWith('/shared/runtime/types.ts')
/** @param {ts.Type} type */
const isBuiltIn = (type) => type.symbol?.declarations?.some(isOfLibrary) && !type.symbol.name.startsWith('__')

/** Sorts properties into groups that share a name, as it is told how values pass from type to type. */
export class PropertyGroups {
  /** @type {Map<unknown, unknown>} */
  #parents = new Map()
  /** @type {Map<ts.Type, Set<ts.Type>>} */
  #passed = new Map()
  /** @type {Set<ts.Type>} */
  #exposed = new Set()
  /** @type {Map<ts.Type, ts.Type[]>} */
  #objects = new Map()
  /** @type {Map<ts.Type, string | undefined>} */
  #variants = new Map()
  #checker

  /** @param {ts.TypeChecker} checker */
  constructor(checker) {
    this.#checker = checker
  }

  /** @param {ts.Symbol} property */
  isInternal(property) {
    return this.groupOf(property) !== OUTSIDE
  }

  /** @param {ts.Symbol[]} properties */
  join(properties) {
    this.#merge(properties.map((property) => this.groupOf(property)))
  }

  /** @param {ts.Symbol} property */
  keep(property) {
    this.#merge([this.groupOf(property), OUTSIDE])
  }

  /** The properties of each type that it may be. @param {ts.Type} type */
  propertiesOf(type) {
    return this.#objectsIn(type).flatMap((each) => this.#checker.getPropertiesOfType(each))
  }

  /** @param {ts.Type} type @param {string} name @returns {ts.Symbol[]} */
  propertiesNamed(type, name) {
    const known = this.#checker.getApparentType(type)
    return known.isUnion()
      ? known.types.flatMap((each) => this.propertiesNamed(each, name))
      : [known.getProperty(name) ?? []].flat()
  }

  /** Keeps the names of all the data in it, at any depth. @param {ts.Type} type */
  expose(type) {
    for (const each of this.#objectsIn(type)) {
      if (this.#exposed.has(each)) continue
      this.#exposed.add(each)
      for (const content of this.#contentsOf(each)) this.expose(content)
      if (this.#isCollection(each)) continue
      for (const { type: entry } of this.#checker.getIndexInfosOfType(each)) this.expose(entry)
      for (const property of this.#checker.getPropertiesOfType(each)) {
        this.keep(property)
        this.expose(this.#checker.getTypeOfSymbol(property))
      }
    }
  }

  /** A value of one type is taken as the other, in either direction. @param {ts.Type} one @param {ts.Type} other */
  pass(one, other) {
    if (one.flags & (Any | Unknown | NonPrimitive)) return this.expose(other)
    if (other.flags & (Any | Unknown | NonPrimitive)) return this.expose(one)
    for (const from of this.#objectsIn(one))
      for (const to of this.#objectsIn(other)) {
        const [known, variant] = [this.#passed.get(from) ?? new Set([from]), this.#variantOf(from)]
        if (known.has(to) || (variant && variant !== (this.#variantOf(to) ?? variant))) continue
        this.#passed.set(from, known.add(to))
        if (this.#isCollection(from) && this.#isCollection(to)) this.#passContents(from, to)
        else this.#passMembers(from, to)
      }
  }

  /** Its `type`, if that is one word. No value passes between two that differ in it. @param {ts.Type} type */
  #variantOf(type) {
    if (!this.#variants.has(type)) {
      const property = type.getProperty('type')
      const word = property && this.#checker.getTypeOfSymbol(property)
      this.#variants.set(type, word?.isStringLiteral() ? word.value : undefined)
    }
    return this.#variants.get(type)
  }

  /** @param {ts.Type} from @param {ts.Type} to */
  #passContents(from, to) {
    const [ones, others] = [this.#contentsOf(from), this.#contentsOf(to)]
    if (ones.length === others.length) return ones.forEach((one, index) => this.pass(one, others[index]))
    // A map is also a list of pairs.
    const opened = (/** @type {ts.Type} */ type) =>
      this.#checker.isTupleType(type) ? [type, ...this.#contentsOf(type)] : type
    for (const one of ones.flatMap(opened)) for (const other of others.flatMap(opened)) this.pass(one, other)
  }

  /** @param {ts.Type} from @param {ts.Type} to */
  #passMembers(from, to) {
    const checker = this.#checker
    for (const [one, other] of [
      [from, to],
      [to, from],
    ]) {
      const entry = other.getStringIndexType()
      if (entry && one.getStringIndexType()) this.pass(one.getStringIndexType() ?? entry, entry)
      for (const property of this.#isCollection(one) ? [] : checker.getPropertiesOfType(one)) {
        const match = other.getProperty(property.name)
        if (match) this.join([property, match])
        else if (entry) this.keep(property)
        const taken = match ? checker.getTypeOfSymbol(match) : entry
        if (taken) this.pass(checker.getTypeOfSymbol(property), taken)
      }
    }
    for (const one of from.getCallSignatures())
      for (const other of to.getCallSignatures()) {
        if (!(other.getReturnType().flags & Unknown)) this.pass(one.getReturnType(), other.getReturnType())
        for (let index = 0; index < Math.min(one.parameters.length, other.parameters.length); index++)
          this.pass(one.getTypeParameterAtPosition(index), other.getTypeParameterAtPosition(index))
      }
  }

  /** The object types that it may be. @param {ts.Type} type @returns {ts.Type[]} */
  #objectsIn(type) {
    if (!this.#objects.has(type)) this.#objects.set(type, this.#findObjects(type))
    return this.#objects.get(type) ?? []
  }

  /** @param {ts.Type} type */
  #findObjects(type) {
    if (type.isUnion()) return type.types.flatMap((each) => this.#objectsIn(each))
    if (type.flags & Instantiable) {
      const constraint = this.#checker.getBaseConstraintOfType(type)
      return constraint && constraint !== type ? this.#objectsIn(constraint) : []
    }
    if (!(type.flags & (ObjectType | Intersection))) return []
    if (!type.getProperty('_zod')) return [type]
    // A schema is not looked into: only what it reads matters.
    const output = type.getProperty('_output')
    if (output) this.expose(this.#checker.getTypeOfSymbol(output))
    return []
  }

  /** @param {ts.Type} type */
  #isCollection(type) {
    return isBuiltIn(type) || this.#checker.isTupleType(type)
  }

  /** @param {ts.Type} type */
  #contentsOf(type) {
    if (!this.#isCollection(type) || !('target' in type)) return []
    const reference = /** @type {ts.TypeReference} */ (type)
    const count = /Itera|Generator/.test(type.symbol?.name) ? 1 : reference.target.typeParameters?.length
    const contents = this.#checker.getTypeArguments(reference).slice(0, count)
    // That is the type of `new Map()`, which is empty.
    return type.symbol?.name === 'Map' && contents.every(({ flags }) => flags & Any) ? [] : contents
  }

  /** @param {ts.Symbol} property */
  groupOf({ declarations = [], name }) {
    // One with no declaration is made from a text, as those of a `Record` are.
    if (declarations.length === 0 || name in Object.prototype) return OUTSIDE
    // The build swaps one checker for the other, so the two agree by name.
    return this.#merge(
      declarations.map((each) => (isOfLibrary(each) || isPublic(each) ? OUTSIDE : isOfZod(each) ? `z.${name}` : each)),
    )
  }

  /** @param {unknown[]} members */
  #merge(members) {
    const roots = members.map((member) => {
      while (this.#parents.has(member)) member = this.#parents.get(member)
      return member
    })
    const root = roots.includes(OUTSIDE) ? OUTSIDE : roots[0]
    for (const each of roots) if (each !== root) this.#parents.set(each, root)
    return root
  }
}
