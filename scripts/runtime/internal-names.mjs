// A minifier cannot tell which properties are seen from outside. The type checker can, and this marks the others for it.
import { join, resolve } from 'node:path'
import ts from 'typescript'
import { ROOT } from '../shell.mjs'
import { PropertyGroups } from './property-groups.mjs'
import { flowFollower } from './value-flow.mjs'
import { walk } from './walk.mjs'

/** Added to the name of a property that only the runtime itself sees. */
export const INTERNAL = '$internal'
/** Added in its place where nothing in the runtime reads the property. */
export const UNREAD = '$unread'

/** @param {string[]} entries */
function programOf(entries) {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile)
  const { options } = ts.convertCompilerOptionsFromJson({ ...config.compilerOptions, lib: ['ES2023'], types: [] }, ROOT)
  return ts.createProgram(entries, options)
}

/** Leaves out those from which only types are taken. @param {ts.Program} program */
function filesRunBy(program) {
  const files = new Set(program.getRootFileNames().flatMap((name) => program.getSourceFile(name) ?? []))
  for (const { statements } of files)
    for (const each of statements) {
      const isImport = ts.isImportDeclaration(each) && !each.importClause?.isTypeOnly
      const from = (isImport || (ts.isExportDeclaration(each) && !each.isTypeOnly)) && each.moduleSpecifier
      const file = from && program.getTypeChecker().getSymbolAtLocation(from)?.valueDeclaration
      if (file && ts.isSourceFile(file) && !file.isDeclarationFile) files.add(file)
    }
  return [...files]
}

/** The value of which this word names a property, if it does. @param {ts.Node} word */
function ownersOf(word) {
  const { parent } = word
  if (ts.isBinaryExpression(parent) && parent.operatorToken.kind === ts.SyntaxKind.InKeyword)
    return parent.left === word && ts.isStringLiteral(word) ? [parent.right] : []
  if (ts.isPropertyAccessExpression(parent)) return parent.name === word ? [parent.expression] : []
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent) && !parent.dotDotDotToken)
    return (parent.propertyName ?? parent.name) === word ? [parent.parent] : []
  return ts.isObjectLiteralElement(parent) && ts.isObjectLiteralExpression(parent.parent) && parent.name === word
    ? [parent.parent]
    : []
}

/** @param {ts.Node} word */
const isDeclaring = (word) =>
  (ts.isClassElement(word.parent) || ts.isObjectLiteralElement(word.parent)) && word.parent.name === word

/** A state may be read key by key, so of data only the model's declarations can be left out. @param {ts.Node} word */
const mayBeLeftOut = (word) =>
  isDeclaring(word) && (ts.isMethodDeclaration(word.parent) || word.getSourceFile().fileName.includes('/shared/model/'))

/** The word as it is to be written. @param {ts.Node} word @param {string} key @param {string} variable */
function spelling({ parent }, key, variable) {
  const isBoth = ts.isShorthandPropertyAssignment(parent) || (ts.isBindingElement(parent) && !parent.propertyName)
  return isBoth ? `${key}: ${variable}` : key
}

/** The text of each source file, with a mark on every use of a property that only the runtime itself sees.
 * @param {string[]} entries @param {string[]} spared Names to leave as they are. */
function markedSources(entries, spared) {
  const program = programOf(entries)
  const checker = program.getTypeChecker()
  const groups = new PropertyGroups(checker)
  /** The checker works an expression's type out afresh each time. @type {Map<ts.Node, ts.Type>} */
  const types = new Map()
  const typeOf = (/** @type {ts.Node} */ node) =>
    /** @type {ts.Type} */ (types.get(node) ?? types.set(node, checker.getTypeAtLocation(node)).get(node))
  const follow = flowFollower(checker, typeOf, groups)
  const files = filesRunBy(program)

  /** @param {ts.Identifier | ts.StringLiteral} word */
  function propertiesNamedBy(word) {
    const found = ownersOf(word).flatMap((owner) => groups.propertiesNamed(typeOf(owner), word.text))
    const declared = isDeclaring(word) && checker.getSymbolAtLocation(word)
    return [...found, ...(declared ? [declared] : [])].filter(({ flags }) => flags & ts.SymbolFlags.ClassMember)
  }

  /** The variable of `constructor(private world)` is also a property, and goes by its name. @param {ts.Node} word */
  function parameterPropertyOf(word) {
    const symbol = ts.isShorthandPropertyAssignment(word.parent)
      ? checker.getShorthandAssignmentValueSymbol(word.parent)
      : checker.getSymbolAtLocation(word)
    const declaration = symbol?.valueDeclaration
    return declaration && ts.isParameterPropertyDeclaration(declaration, declaration.parent) ? symbol : undefined
  }

  const uses = files.map((file) => {
    /** @type {{ word: ts.Identifier | ts.StringLiteral, key?: ts.Symbol, variable?: ts.Symbol }[]} */
    const found = []
    walk(file, (word) => {
      follow(word)
      if (!(ts.isIdentifier(word) || ts.isStringLiteral(word)) || spared.includes(word.text)) return
      const properties = propertiesNamedBy(word)
      groups.join(properties)
      const isInConstructor = ts.findAncestor(word, ts.isConstructorDeclaration)
      found.push({ word, key: properties[0], variable: isInConstructor && parameterPropertyOf(word) })
    })
    return found
  })

  const read = new Set(uses.flat().map(({ word, key }) => key && !isDeclaring(word) && groups.groupOf(key)))
  const markOf = (/** @type {ts.Symbol | undefined} */ symbol) => (symbol && groups.isInternal(symbol) ? INTERNAL : '')
  return new Map(
    files.map((file, index) => {
      let { text } = file
      for (const { word, key, variable } of uses[index].toReversed()) {
        if (!markOf(key) && !markOf(variable)) continue
        const isUnread = key && mayBeLeftOut(word) && !read.has(groups.groupOf(key))
        const [asKey, asVariable] = [isUnread ? UNREAD : markOf(key ?? variable), markOf(variable)].map(
          (mark) => word.text + mark,
        )
        const written = ts.isStringLiteral(word) ? `'${asKey}'` : key ? spelling(word, asKey, asVariable) : asVariable
        text = text.slice(0, word.getStart()) + written + text.slice(word.end)
      }
      return [resolve(file.fileName), text]
    }),
  )
}

/** @param {string[]} entries @param {string[]} spared @returns {import('vite').Plugin} */
export function withInternalNamesMarked(entries, spared) {
  const sources = markedSources(entries, spared)
  return { name: 'internal-names', enforce: 'pre', load: (id) => sources.get(resolve(id)) }
}
