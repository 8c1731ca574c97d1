import { readFileSync } from 'node:fs'
import ts from 'typescript'

/** The doc comment on each entry of a file's exported table, on one line, by the entry's key. */
export function docCommentsOf(file: URL, table: string): Map<string, string> {
  const source = ts.createSourceFile(file.pathname, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true)
  const value = source.statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .find(({ name }) => name.getText() === table)?.initializer
  const entries = value && ts.isSatisfiesExpression(value) ? value.expression : value
  if (!entries || !ts.isObjectLiteralExpression(entries)) throw new Error(`${file.pathname} has no table ${table}.`)
  return new Map(
    entries.properties.filter(ts.isPropertyAssignment).flatMap((entry) => {
      const text = ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(entry).find(ts.isJSDoc)?.comment)
      return text ? [[entry.name.getText(), text.replace(/\s+/g, ' ')] as const] : []
    }),
  )
}
