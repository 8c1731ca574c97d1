import type { Catalogue } from '../entry'

export const importing = {
  'import.badSymbol': [
    'Line {{line}}, column {{column}}: “{{symbol}}” is not a map symbol. Use one of {{known}}, and nothing but rows of the map.',
    '第 {{line}} 行第 {{column}} 列：“{{symbol}}”不是地图符号。请只使用 {{known}}，且文件中只保留地图行。',
  ],
  'import.raggedRow': [
    'Line {{line}} has {{cells}} cells, and the first row has {{expected}}. Make the rows equally long.',
    '第 {{line}} 行有 {{cells}} 格，而第一行有 {{expected}} 格。请使各行等长。',
  ],
  'import.noRows': ['There are no rows of a map here. Check the file.', '未找到地图行。请检查文件。'],
  'import.movingAiHeader': [
    'Line {{line}}: a Moving AI map starts with “type”, “height N”, “width N” and “map”. Correct the header.',
    '第 {{line}} 行：Moving AI 地图应以“type”“height N”“width N”和“map”开头。请修正文件头。',
  ],
  'import.movingAiSize': [
    'The header says {{width}}×{{height}} cells, and the rows make {{actual}}. Correct the header, or restore the rows.',
    '文件头声明为 {{width}}×{{height}} 格，实际为 {{actual}}。请修正文件头，或恢复缺失的行。',
  ],
} as const satisfies Catalogue
