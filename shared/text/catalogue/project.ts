import type { Catalogue } from '../entry'

/** What the window says of types and of a project. */
export const project = {
  'npc.editType': ['Edit the type', '编辑类型'],
  'override.none': [
    'Every trait comes from the type “{{name}}”. Change one to override it.',
    '所有特性均来自类型“{{name}}”。修改某一项即可覆盖它。',
  ],
  'override.count': [
    '{{count}} marked values override the type “{{name}}”.',
    '有 {{count}} 个带标记的值覆盖了类型“{{name}}”。',
  ],
  'override.count_one': [
    '{{count}} marked value overrides the type “{{name}}”.',
    '有 {{count}} 个带标记的值覆盖了类型“{{name}}”。',
  ],
  'override.reset': ['Reset {{name}} to the type’s', '将{{name}}重置为类型的值'],
  'override.apply': ['Apply {{name}} to the type', '将{{name}}应用到类型'],
  'override.resetAll': ['Reset all', '全部重置'],
  'override.applyAll': ['Apply to the type', '应用到类型'],
  'reference.tagged': ['Tagged “{{tag}}”', '带有标签“{{tag}}”'],
  'common.separator': [', ', '、'],

  'tab.project': ['Project', '项目'],
  'command.newProject': ['New Project…', '新建项目…'],
  'command.projectFromLevels': ['Project from Levels…', '从关卡创建项目…'],
  'command.newProjectLevel': ['New Level in Project…', '在项目中新建关卡…'],
  'command.addLevelsToProject': ['Add Existing Levels…', '添加现有关卡…'],
  'command.leaveProject': ['Leave the Project', '脱离项目'],
  'edit.share': ['Move a Definition', '移动定义'],
  'project.none': [
    'In a project, levels share their terrain, types and trees.',
    '在项目中，各关卡共用地形、类型和行为树。',
  ],
  'project.name': ['Project’s name', '项目名称'],
  'project.checking': ['Checking…', '正在检查…'],
  'project.passing': ['{{passed}}/{{total}} pass', '{{passed}}/{{total}} 通过'],
  'project.noTests': ['No tests', '无测试'],
  'project.problems': ['{{count}} problems', '{{count}} 个问题'],
  'project.problems_one': ['{{count}} problem', '{{count}} 个问题'],
  'project.duplicate': ['Duplicate {{name}}', '复制{{name}}'],
  'project.breaks': ['This breaks {{count}} scenarios in {{name}}.', '此更改导致{{name}}中的 {{count}} 个场景失败。'],
  'project.breaks_one': [
    'This breaks {{count}} scenario in {{name}}.',
    '此更改导致{{name}}中的 {{count}} 个场景失败。',
  ],
  'project.breaksMany': [
    'This breaks {{count}} scenarios in {{levels}} levels.',
    '此更改导致 {{levels}} 个关卡中的 {{count}} 个场景失败。',
  ],
  'project.show': ['Show', '查看'],

  'sharing.shared': ['Shared by the project.', '由项目共用。'],
  'sharing.own': ['Only in this level.', '仅存在于此关卡。'],
  'sharing.hides': ['This level’s own version, in place of the project’s.', '此关卡自己的版本，取代了项目中的版本。'],
  'sharing.settings.shared': [
    'The stealth and simulation numbers below are the project’s.',
    '以下潜行和模拟数值属于项目。',
  ],
  'sharing.settings.hides': [
    'The stealth and simulation numbers below are this level’s own.',
    '以下潜行和模拟数值属于此关卡。',
  ],
  'sharing.ownMark': ['this level', '仅此关卡'],
  'sharing.move': ['Move between the level and the project', '在关卡与项目之间移动'],
  'sharing.copyToLevel': ['Give this level its own version', '为此关卡创建独立版本'],
  'sharing.moveToLevel': ['Move it out of the project, into this level', '从项目移到此关卡'],
  'sharing.moveToProject': ['Move it to the project', '移到项目'],
  'sharing.replaceInProject': ['Make this the project’s version', '设为项目的版本'],
  'sharing.takeFromProject': ['Go back to the project’s version', '改用项目的版本'],
  'sharing.usedHere': ['Used here by {{names}}.', '此关卡中的使用者：{{names}}。'],
  'sharing.unusedHere': ['Nothing in this level uses it.', '此关卡未使用它。'],
  'sharing.usedIn': ['Used in {{count}} other levels: {{names}}.', '另有 {{count}} 个关卡使用：{{names}}。'],
  'sharing.usedIn_one': ['Used in {{count}} other level: {{names}}.', '另有 {{count}} 个关卡使用：{{names}}。'],
  'sharing.unread': [
    '{{count}} levels have not been read, and may use it.',
    '有 {{count}} 个关卡尚未读取，可能也在使用它。',
  ],
  'sharing.unread_one': [
    '{{count}} level has not been read, and may use it.',
    '有 {{count}} 个关卡尚未读取，可能也在使用它。',
  ],
  'sharing.andMore': ['{{names}} and {{count}} more', '{{names}}及另外 {{count}} 个'],
  'sharing.cells': ['painted cells', '已绘制的格子'],
  'sharing.settings': ['the level’s settings', '关卡设置'],
  'removal.title': ['Remove “{{name}}” from the project?', '是否从项目中移除“{{name}}”？'],
  'removal.detail': [
    'Other levels that use it will list it as missing in Problems. Undo brings it back.',
    '使用它的其他关卡会在“问题”中将其列为缺失。可通过撤销恢复。',
  ],

  'gather.title': ['Definitions that differ', '不一致的定义'],
  'gather.hint': [
    'Equal definitions become one. These are not the same in every level: choose the version that the project gets. Where the others keep theirs, every level plays as it does now.',
    '相同的定义会合并为一个。以下定义在各关卡中并不一致：请选择项目采用的版本。若其他关卡保留各自的版本，则每个关卡的表现都保持不变。',
  ],
  'gather.settings': ['Stealth and simulation settings', '潜行和模拟设置'],
  'gather.keepOthers': ['The other levels keep their own version', '其他关卡保留各自的版本'],
  'gather.confirm': ['Continue', '继续'],
  'gather.on': ['on', '开'],
  'gather.off': ['off', '关'],
} as const satisfies Catalogue
