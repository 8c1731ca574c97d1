// Every way in which the source hands a value from one type to another, or treats the name of a property as text.
import ts from 'typescript'
import { isOfLibrary } from './property-groups.mjs'

const { FirstAssignment, LastAssignment, QuestionQuestionToken, BarBarToken, AmpersandAmpersandToken } = ts.SyntaxKind
const CHOOSING = [QuestionQuestionToken, BarBarToken, AmpersandAmpersandToken]
/** They take anything, and do not look at its names. */
const BLIND = ['String', 'Number', 'Boolean', 'Array.isArray', 'Object.values']
const LISTING = ['Object.keys', 'Object.entries', 'Object.hasOwn']

/** Gives the function that tells `groups` what one node does.
 * @param {ts.TypeChecker} checker @param {(node: ts.Node) => ts.Type} typeOf
 * @param {import('./property-groups.mjs').PropertyGroups} groups */
export function flowFollower(checker, typeOf, groups) {
  /** @param {ts.Node} node @param {ts.Type | undefined} type */
  const pass = (node, type) => type && groups.pass(typeOf(node), type)
  const keepKeys = (/** @type {ts.Node} */ node) => groups.propertiesOf(typeOf(node)).forEach((key) => groups.keep(key))

  /** @param {ts.Node} owner @param {ts.Node} key */
  function lookUp(owner, key) {
    const type = checker.getBaseConstraintOfType(typeOf(key)) ?? typeOf(key)
    for (const each of type.isUnion() ? type.types : [type])
      for (const property of groups.propertiesOf(typeOf(owner)))
        if (each.isStringLiteral() ? each.value === property.name : each.flags & ts.TypeFlags.String)
          groups.keep(property)
  }

  /** @param {ts.CallExpression | ts.NewExpression} node */
  function call(node) {
    const [callee, given] = [node.expression.getText(), node.arguments ?? []]
    if (BLIND.includes(callee)) return
    if (LISTING.includes(callee)) return keepKeys(given[0])
    if (callee === 'Object.assign') return given.forEach((each) => pass(each, typeOf(given[0])))
    const declaration = checker.getResolvedSignature(node)?.declaration
    given.forEach((argument, index) => {
      pass(argument, checker.getContextualType(argument))
      // Inside a generic function, a value is known by the constraint of its type.
      const parameter = declaration?.parameters[index]
      if (parameter && ts.isParameter(parameter) && !isOfLibrary(parameter))
        pass(argument, typeOf(parameter.type ?? parameter.name))
    })
  }

  /** @param {ts.Node} value */
  function giveBack(value) {
    const owner = ts.findAncestor(value.parent, ts.isFunctionLike)
    pass(value, owner && checker.getSignatureFromDeclaration(owner)?.getReturnType())
  }

  /** @param {ts.TypePredicateNode} node @param {ts.TypeNode} type */
  function narrow({ parent, parameterName }, type) {
    for (const { name } of ts.isFunctionLike(parent) ? parent.parameters : [])
      if (name.getText() === parameterName.getText()) pass(name, typeOf(type))
  }

  /** @param {ts.BinaryExpression} node */
  function operate(node) {
    const { kind } = node.operatorToken
    if (kind >= FirstAssignment && kind <= LastAssignment) pass(node.right, typeOf(node.left))
    if (CHOOSING.includes(kind)) pass(node.right, typeOf(node))
    if (CHOOSING.includes(kind) && kind !== AmpersandAmpersandToken) pass(node.left, typeOf(node))
    if (kind === ts.SyntaxKind.InKeyword && !ts.isStringLiteral(node.left)) lookUp(node.right, node.left)
  }

  return (/** @type {ts.Node} */ node) => {
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) call(node)
    else if (ts.isBinaryExpression(node)) operate(node)
    else if (ts.isConditionalExpression(node)) [node.whenTrue, node.whenFalse].forEach((it) => pass(it, typeOf(node)))
    else if (ts.isAsExpression(node) && !ts.isConstTypeReference(node.type)) pass(node.expression, typeOf(node))
    else if (ts.isSatisfiesExpression(node)) pass(node.expression, typeOf(node.type))
    else if (ts.isSpreadAssignment(node)) pass(node.expression, typeOf(node.parent))
    else if (ts.isArrayLiteralExpression(node) && !checker.isTupleType(typeOf(node)))
      node.elements.forEach((each) => pass(each, typeOf(node).getNumberIndexType()))
    else if (ts.isReturnStatement(node) && node.expression) giveBack(node.expression)
    else if (ts.isArrowFunction(node) && !ts.isBlock(node.body)) giveBack(node.body)
    else if (ts.isYieldExpression(node) && node.expression)
      pass(node.expression, checker.getContextualType(node.expression))
    else if (ts.isHeritageClause(node)) node.types.forEach((base) => pass(base, typeOf(node.parent)))
    else if (ts.isTypePredicateNode(node) && node.type) narrow(node, node.type)
    else if (ts.isElementAccessExpression(node)) lookUp(node.expression, node.argumentExpression)
    else if (ts.isForInStatement(node)) keepKeys(node.expression)
    else if (ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node) || ts.isParameter(node)) {
      if (node.initializer) pass(node.initializer, typeOf(node.type ?? node.name))
    } else if (ts.isBindingElement(node) && node.initializer) pass(node.initializer, typeOf(node.name))
  }
}
