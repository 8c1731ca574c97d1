import type { Catalogue } from '../entry'

export const overwriting = {
  'loss.level': ['This would replace a level, “{{name}}”.', '这会替换关卡“{{name}}”。'],
  'loss.project': ['This would replace a project, “{{name}}”.', '这会替换项目“{{name}}”。'],
  'loss.source': ['This would replace “{{name}}”, the source of a level.', '这会替换关卡的源文件“{{name}}”。'],
  'loss.reference': [
    'This would replace “{{name}}”, the reference image of a level.',
    '这会替换关卡的参考图“{{name}}”。',
  ],
  'loss.needed': ['This would replace “{{name}}”, which “{{owner}}” needs.', '这会替换“{{owner}}”所需的“{{name}}”。'],
  'loss.foreign': [
    'This would replace “{{name}}”, which was saved in another program ({{format}}).',
    '这会替换由其他程序（{{format}}）保存的“{{name}}”。',
  ],
  'loss.reservedName': [
    'This name is kept for Picket’s own levels and projects. Choose another.',
    '此名称专用于 Picket 自己的关卡和项目。请另选名称。',
  ],
  'loss.refused': [
    '{{losses}} Nothing was written. Choose another name, or add --force.',
    '{{losses}}未写入任何文件。请另选名称，或加上 --force。',
  ],
  'loss.refusedOnSave': [
    '{{losses}} Use File › Export to choose another name, or to overwrite it.',
    '{{losses}}请通过“文件 › 导出”另选名称或确认覆盖。',
  ],
  'loss.copyKept': [
    'The level that was here held work of its own, which its source does not give. It is kept as {{copy}}. Use --refresh to keep such work in the level.',
    '原有关卡含有源文件中没有的内容，已保留为 {{copy}}。使用 --refresh 可将这些内容留在关卡中。',
  ],
  'ask.overwrite': ['Overwrite “{{name}}”?', '要覆盖“{{name}}”吗？'],
  'ask.lossDetail': ['{{losses}} That cannot be undone.', '{{losses}}此操作无法撤销。'],
} as const satisfies Catalogue
