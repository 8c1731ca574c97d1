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
  'project.outside': [
    '“{{name}}” is not in the project’s folder, {{folder}}, or below it. A project’s levels must be. Move one or the other.',
    '“{{name}}”不在项目文件夹 {{folder}} 或其子文件夹中，而项目的关卡必须位于其中。请移动关卡或项目。',
  ],
  'project.exists': [
    '“{{name}}” is a project already. Choose another name, or open it and add the levels there.',
    '“{{name}}”已是一个项目。请另选名称，或打开它并在其中添加关卡。',
  ],
  'project.notLevel': [
    '“{{name}}” is another editor’s map. Open it and save it as a level first.',
    '“{{name}}”是其他编辑器的地图。请先打开它并保存为关卡。',
  ],
  'project.changedMeanwhile': [
    '“{{name}}” has changed since the levels were picked, so nothing was written. Pick them again.',
    '选择关卡之后“{{name}}”发生了变化，因此未写入任何内容。请重新选择。',
  ],
  'project.noLevels': [
    'No level in this project’s folder, or below it, belongs to the project.',
    '此项目的文件夹及其子文件夹中没有属于该项目的关卡。',
  ],
  'project.notOneLevel': [
    'This is a project, and one level is needed. Name one of its levels.',
    '这是一个项目，而此处需要一个关卡。请指定其中的一个关卡。',
  ],
  'project.exportLeavesFolder': [
    'A link leads from here out of the export’s folder. Remove the link, or export to another folder.',
    '此处有链接指向导出文件夹之外。请删除该链接，或导出到其他文件夹。',
  ],
  'project.exported': ['Exported {{count}} levels to {{folders}}.', '已将 {{count}} 个关卡导出到 {{folders}}。'],
  'project.exported_one': ['Exported {{count}} level to {{folders}}.', '已将 {{count}} 个关卡导出到 {{folders}}。'],
  'project.exportedFaulty': [
    '{{count}} have errors: see the project’s list.',
    '其中 {{count}} 个有错误，请查看项目列表。',
  ],
  'project.exportedFaulty_one': [
    '{{count}} has errors: see the project’s list.',
    '其中 {{count}} 个有错误，请查看项目列表。',
  ],
  'projectExport.title': ['Export the project', '导出项目'],
  'projectExport.hint': [
    'Tick each engine and choose its folder. Every level is exported there. The project keeps these choices.',
    '勾选所需的引擎并选择其文件夹，每个关卡都会导出到那里。这些选择保存在项目中。',
  ],
  'command.exportProject': ['Export Project', '导出项目'],
  'command.projectTargets': ['Project’s Export Folders…', '项目导出文件夹…'],
  'edit.exportTargets': ['Change Export Folders', '更改导出文件夹'],
  'importDialog.intoProject': [
    'Add it to the project “{{name}}”, and start the project’s next imports from these choices',
    '添加到项目“{{name}}”，并将这些选择用作该项目以后导入的初始设置',
  ],
  'ask.exportThere': ['Export the project to this folder?', '是否将项目导出到此文件夹？'],
  'ask.exportThereDetail': [
    '“{{name}}” exports its levels to:\n\n{{folder}}\n\nYou are asked once for each folder.',
    '“{{name}}”会将其关卡导出到：\n\n{{folder}}\n\n每个文件夹只询问一次。',
  ],
  'answer.export': ['Export', '导出'],
  'project.newLevelName': ['level', '关卡'],
  'project.left': [
    'The level has left its project, and has its own copy of all that it uses. Save it to keep it so.',
    '关卡已脱离项目，并拥有其所用全部定义的副本。请保存以保留此更改。',
  ],
  'project.leftOutside': [
    'The level is outside the project’s folder, so it has left the project, with its own copy of all that it uses.',
    '关卡位于项目文件夹之外，因此已脱离项目，并拥有其所用全部定义的副本。',
  ],
  'project.itsSettings': ['the project’s settings', '项目设置'],
  'project.named': ['“{{name}}”', '“{{name}}”'],
  'project.and': ['{{first}}, {{second}}', '{{first}}、{{second}}'],
  'project.keptOthers': [
    'The same value of {{names}} has been changed elsewhere, and that change is kept.',
    '{{names}}的同一个值已在别处被修改，该修改予以保留。',
  ],
  'dialog.projects': ['Picket projects', 'Picket 项目'],
  'dialog.copyExample': ['Choose where to keep your copy of “{{name}}”', '选择“{{name}}”副本的保存位置'],
  'ask.projectUnavailable': ['The project of “{{name}}” cannot be read', '无法读取“{{name}}”的项目'],
  'ask.projectUnavailableDetail': [
    '{{cause}}\n\nThe level needs its project’s terrain, types and trees, and has not been changed.',
    '{{cause}}\n\n关卡需要其项目中的地形、类型和行为树。关卡文件未被改动。',
  ],
  'ask.projectClashDetail': [
    'The file and your unsaved edits have both changed {{names}}. Reload takes the file’s values there. All other changes on both sides are kept.',
    '磁盘上的文件和你未保存的编辑都修改了{{names}}。“重新加载”将在这些位置采用文件中的值。双方的其他更改都会保留。',
  ],
  'ask.saveFirst': ['Save “{{name}}” first?', '是否先保存“{{name}}”？'],
  'ask.saveFirstDetail': ['A level joins or leaves a project as it is saved.', '关卡以已保存的状态加入或脱离项目。'],
  'answer.locate': ['Locate the Project…', '查找项目…'],
} as const satisfies Catalogue
