import type { Catalogue } from '../entry'

/** What can be wrong with a project's files, and what the main process says and asks about them. */
export const projectFiles = {
  'project.exportTargets': ['Export targets', '导出目标'],
  'project.importRules': ['Import rules', '导入规则'],
  'project.notProject': [
    'This is not a Picket project: it has no “projectVersion”.',
    '这不是 Picket 项目：缺少“projectVersion”。',
  ],
  'project.newer': [
    'This project has version {{version}}, from a newer Picket; this one reads up to {{known}}. Update Picket. The file is untouched.',
    '此项目的版本为 {{version}}，来自更新的 Picket；当前版本最高支持 {{known}}。请升级 Picket。文件未被改动。',
  ],
  'project.badPath': [
    '“{{path}}” cannot be this level’s project. A project is a file NAME.picket-project.json in the level’s folder, or in a folder above it.',
    '“{{path}}”不能作为此关卡的项目。项目须是位于关卡所在文件夹或其上级文件夹中的 NAME.picket-project.json 文件。',
  ],
  'project.needed': [
    'This level belongs to the project “{{path}}”, and cannot be read apart from it. Open its file.',
    '此关卡属于项目“{{path}}”，无法脱离该项目读取。请打开其文件。',
  ],
  'project.unavailable': ['Its project cannot be read. {{cause}}', '无法读取其项目。{{cause}}'],
  'project.isLink': [
    'This is a link, and a project must be a file of its own. Put the project’s file here.',
    '这是一个链接，而项目必须是独立的文件。请将项目文件放在此处。',
  ],
  'project.folderTooLarge': [
    'The project’s folder holds more than {{limit}} files. Give the project and its levels a folder of their own.',
    '项目所在文件夹中的文件超过 {{limit}} 个。请为项目及其关卡单独建立一个文件夹。',
  ],
  'project.tooManyLevels': [
    'A project’s folder may hold {{limit}} levels. Split the project.',
    '一个项目文件夹最多有 {{limit}} 个关卡。请拆分项目。',
  ],
} as const satisfies Catalogue
