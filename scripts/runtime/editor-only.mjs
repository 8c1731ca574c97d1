// The model and the nodes say in one place both what a thing does and how the editor shows it. A game needs only the first.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { ROOT } from '../shell.mjs'
import { UNREAD } from './internal-names.mjs'

/** The keys that only the editor and the exporters read. A test fails if the built runtime reads one. */
export const EDITOR_KEYS = [
  ...['label', 'unit', 'section', 'placeholder', 'hasSlider', 'appliesTo', 'isMistake', 'onDelete', 'takesTag'],
  ...['isNew', 'isInternal', 'judgedBy', 'drivesPlayer', 'isRecorded', 'uniqueBy', 'area', 'objectives'],
  ...['glyph', 'dash', 'isCalm', 'neverEnds', 'takesCover', 'tellsOthers', 'explain', 'reason'],
]

const DECLARATIONS = /\/shared\/(model|simulation\/nodes)\//
const FOLDER = join(ROOT, 'shared/text/catalogue')
const catalogues = readdirSync(FOLDER).map((name) => readFileSync(join(FOLDER, name), 'utf8'))

/** Whether it is a key of the catalogues, such as `field.arc`, or a template that makes one. @param {ts.Node} node */
function isMessageKey(node) {
  const start = ts.isStringLiteral(node) ? `${node.text}'` : ts.isTemplateExpression(node) ? node.head.text : ''
  return /^\w+\./.test(start) && catalogues.some((text) => text.includes(`\n  '${start}`))
}

/** What these add to a field, their last argument, is only for forms and exporters. */
const WRAPPERS = ['field.added', 'field.onlyIf']

/** @param {ts.Node} node */
const isUnread = (node) =>
  (ts.isObjectLiteralElementLike(node) || ts.isMethodDeclaration(node)) && node.name?.getText().endsWith(UNREAD)

/** @type {ts.TransformerFactory<ts.SourceFile>} */
const transformer = (context) => (file) => {
  const isDeclaration = DECLARATIONS.test(file.fileName)
  /** @type {ts.Visitor} */
  const visit = (node) => {
    if (isUnread(node)) return undefined
    if (!isDeclaration) return ts.visitEachChild(node, visit, context)
    if (ts.isCallExpression(node) && WRAPPERS.includes(node.expression.getText()))
      return visit(node.arguments[node.arguments.length - 1])
    if (isMessageKey(node)) return ts.factory.createNumericLiteral(0)
    const isMember = ts.isObjectLiteralElementLike(node) && node.parent && ts.isObjectLiteralExpression(node.parent)
    if (isMember && EDITOR_KEYS.includes(node.name?.getText() ?? '')) return undefined
    return ts.visitEachChild(node, visit, context)
  }
  return ts.visitEachChild(file, visit, context)
}

/** @type {import('vite').Plugin} */
export const withoutEditorOnly = {
  name: 'without-editor-only',
  enforce: 'pre',
  transform: {
    filter: { id: /\/shared\// },
    handler(code, id) {
      if (!DECLARATIONS.test(id) && !code.includes(UNREAD)) return null
      const file = ts.createSourceFile(id, code, ts.ScriptTarget.Latest, true)
      return ts.createPrinter().printFile(ts.transform(file, [transformer]).transformed[0])
    },
  },
}
