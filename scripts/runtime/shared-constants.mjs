// A minifier shortens names, but not texts. So each text that is often repeated is given a name.
import ts from 'typescript'
import { walk } from './walk.mjs'

/** `Math` is left as it is, as the searches and the crowd call it in their inner loops. */
const BUILT_IN = /^(Object|Array|JSON)\.(?!from$)\w+$/
/** About what a name takes where it is used, and what it takes to declare one. */
const [NAME_BYTES, DECLARATION_BYTES] = [2, 8]

/** @param {ts.Node} node */
function isConstant(node) {
  const { parent } = node
  if (ts.isPropertyAccessExpression(node)) return BUILT_IN.test(node.getText())
  if (!ts.isStringLiteral(node) || ts.isElementAccessExpression(parent)) return false
  if (!ts.isBinaryExpression(parent)) return !('name' in parent && parent.name === node)
  // A key may yet be shortened, and an engine is quick only with a `typeof` that it can read.
  return parent.operatorToken.kind !== ts.SyntaxKind.InKeyword && !ts.isTypeOfExpression(parent.left)
}

/** @type {import('vite').Plugin} */
export const withSharedConstants = {
  name: 'shared-constants',
  renderChunk(code) {
    /** @type {ts.Node[]} */
    const uses = []
    /** @type {Map<string, number>} */
    const savings = new Map()
    walk(ts.createSourceFile('index.js', code, ts.ScriptTarget.Latest, true), (node) => {
      if (!isConstant(node)) return
      const text = node.getText()
      uses.push(node)
      savings.set(text, (savings.get(text) ?? -text.length - DECLARATION_BYTES) + text.length - NAME_BYTES)
    })
    const shared = [...savings].filter(([, bytes]) => bytes > 0).map(([text]) => text)
    for (const node of uses.toReversed()) {
      const index = shared.indexOf(node.getText())
      if (index >= 0) code = `${code.slice(0, node.getStart())} constant$${index} ${code.slice(node.end)}`
    }
    return shared.map((text, index) => `const constant$${index} = ${text};`).join('') + code
  },
}
