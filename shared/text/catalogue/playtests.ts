import type { Catalogue } from '../entry'

export const playtests = {
  'command.openPlaytest': ['Open Playtest…', '打开试玩记录…'],
  'dialog.playtests': ['Playtests', '试玩记录'],
  'playtest.title': ['Playtest', '试玩记录'],
  'playtest.notOne': [
    'This is not a playtest. A game that runs on Picket’s runtime writes one with playtest().',
    '这不是试玩记录。使用 Picket 运行时的游戏可通过 playtest() 生成试玩记录。',
  ],
  'playtest.newer': [
    'This playtest has format version {{version}}, from a newer runtime. Update Picket.',
    '此试玩记录的格式版本为 {{version}}，来自更新的运行时。请升级 Picket。',
  ],
  'playtest.badValue': [
    'The playtest is damaged. “{{path}}” is wrong: {{cause}}.',
    '试玩记录已损坏。“{{path}}”有误：{{cause}}。',
  ],
  'playtest.tooLong': [
    'This playtest holds more than {{limit}} inputs or answers, the most that Picket reads. Record a shorter one.',
    '此试玩记录的输入或应答超过 {{limit}} 条，超出 Picket 的读取上限。请录制较短的记录。',
  ],
  'playtest.noLevel': [
    'A playtest opens in the level that it was recorded in. Open “{{level}}” first.',
    '试玩记录需在录制它的关卡中打开。请先打开“{{level}}”。',
  ],
  'playtest.notLevel': [
    'This is a playtest, not a level. Open it in the editor with its level, and save: it becomes one of that level’s scenarios.',
    '这是试玩记录，不是关卡。请在编辑器中连同其关卡一起打开并保存，它将成为该关卡的一个场景。',
  ],
  'playtest.otherLevel': [
    'This playtest was recorded in “{{recorded}}”, and this level is “{{level}}”. Undo takes it out again.',
    '此试玩记录录制于“{{recorded}}”，而当前关卡是“{{level}}”。撤销即可将其移除。',
  ],
  'playtest.checking': ['Comparing with the game’s run…', '正在与游戏中的运行比对…'],
  'playtest.exact': ['Plays exactly as it did in the game.', '与游戏中的运行完全一致。'],
  'playtest.differs': [
    'Does not play as it did in the game. The level or this scenario has changed since, or the game has another version of the runtime.',
    '与游戏中的运行不一致。关卡或此场景在录制后有改动，或游戏使用了其他版本的运行时。',
  ],
  'playtest.lacks': [
    'Does not play as it did in the game, which used “{{id}}” ({{kind}}). That is not in the level.',
    '与游戏中的运行不一致：游戏用到的“{{id}}”（{{kind}}）不在关卡中。',
  ],
  'playtest.edited': [
    'The level was edited during this run. Reset (Home) to play the playtest from its start.',
    '关卡在本次运行中被编辑过。重置（Home）后可从头播放试玩记录。',
  ],
  'playtest.cutShort': [
    'The scenario ends before the playtest does, so it is not compared with the game’s run.',
    '场景早于试玩记录结束，因此未与游戏中的运行比对。',
  ],
  'playtest.summary': [
    'Recorded in a game for {{seconds}} s. The players move as they did there.',
    '在游戏中录制了 {{seconds}} 秒。玩家按当时的方式移动。',
  ],
  'playtest.show': ['Show on the timeline', '在时间轴上显示'],
  'playtest.noAnalysis': [
    'A playtest cannot be analysed, as the game moves its players. Choose Free play or another scenario.',
    '试玩记录中的玩家由游戏移动，因此无法分析。请选择“自由运行”或其他场景。',
  ],
  'playtest.spawnedNpc': ['Spawned NPC', '生成的 NPC'],
  'playtest.spawnedAt': [
    'The game spawned it at {{seconds}} s. It is not in the level, and has all its traits from its type.',
    '游戏在第 {{seconds}} 秒生成了它。它不在关卡中，所有属性均来自其类型。',
  ],
  'playtest.absent': ['Not in the run at this moment.', '此刻不在运行中。'],
  'playtest.hidden': ['Hidden', '躲藏'],
} as const satisfies Catalogue
