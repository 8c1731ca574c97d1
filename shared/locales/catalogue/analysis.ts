import type { Catalogue } from '../entry'

export const analysis = {
  'analysis.tooLong': [
    'That is too long to analyse with {{npcs}} NPCs. Choose {{seconds}} s or less.',
    '有 {{npcs}} 个 NPC 时无法分析这么长的时间。请选择不超过 {{seconds}} 秒。',
  ],
  'analysis.list': ['{{first}}, {{second}}', '{{first}}、{{second}}'],
  'analysis.listMore': ['{{listed}} and {{more}} more', '{{listed}}，另有 {{more}} 个'],
  'analysis.sentences': ['{{first}} {{second}}', '{{first}}{{second}}'],
  'analysis.percent': ['{{percent}} %', '{{percent}}%'],
  'analysis.seconds': ['{{seconds}} s', '{{seconds}} 秒'],
  'analysis.goalNoun': ['goal marker', '目标标记'],

  'sneak.found': [
    'Unseen to the goal in {{seconds}} s, with {{count}} waits.',
    '可在 {{seconds}} 秒内潜行到目标，途中等待 {{count}} 次。',
  ],
  'sneak.found_one': [
    'Unseen to the goal in {{seconds}} s, with one wait.',
    '可在 {{seconds}} 秒内潜行到目标，途中等待 1 次。',
  ],
  'sneak.foundNoWait': [
    'Unseen to the goal in {{seconds}} s, with no wait.',
    '可在 {{seconds}} 秒内潜行到目标，无需等待。',
  ],
  'sneak.none': ['No unseen route within {{seconds}} s.', '{{seconds}} 秒内没有不被发现的路线。'],
  'sneak.noneConfirmed': [
    'No unseen route within {{seconds}} s could be confirmed.',
    '未能确认 {{seconds}} 秒内有不被发现的路线。',
  ],
  'sneak.noStart': ['A sneak route needs a start. Place a player marker.', '潜行路线需要起点。请放置玩家标记。'],
  'sneak.noGoal': ['A sneak route needs a goal. Place a goal marker.', '潜行路线需要目标。请放置目标标记。'],
  'sneak.reach': [
    'The player gets as far as {{x}}, {{y}}, after {{seconds}} s.',
    '玩家最远可在 {{seconds}} 秒时到达 {{x}}, {{y}}。',
  ],
  'sneak.cutOff': ['No way leads to the goal, guards or none.', '即使没有守卫，也没有通往目标的路。'],
  'sneak.tooFar': ['The walk alone takes longer than that. Allow more time.', '仅步行就超过这个时间。请延长时间。'],
  'sneak.shut': ['A door, a wall or a link is not open in time.', '门、墙或连接未能及时打开。'],
  'sneak.startSeen': ['The player is seen at the start, by {{guards}}.', '玩家在起点就会被{{guards}}看见。'],
  'sneak.watched': ['In the way: {{guards}}.', '挡路的守卫：{{guards}}。'],
  'sneak.unconfirmed': [
    'The patrols leave a way open, but it fails when played: NPCs act differently with the player about.',
    '巡逻留有空隙，但该路线在模拟中失败：玩家在场时 NPC 的行为有所不同。',
  ],
  'sneak.tightAfter': [
    'Tightest at {{at}} s: {{guard}} looks at {{x}}, {{y}} {{gap}} s after the player is there.',
    '最紧张的时刻在 {{at}} 秒：玩家经过 {{x}}, {{y}} 之后 {{gap}} 秒，{{guard}}就会看到那里。',
  ],
  'sneak.tightBefore': [
    'Tightest at {{at}} s: {{guard}} looks away from {{x}}, {{y}} only {{gap}} s before the player is there.',
    '最紧张的时刻在 {{at}} 秒：玩家到达 {{x}}, {{y}} 之前 {{gap}} 秒，{{guard}}还看着那里。',
  ],
  'sneak.neverTight': ['No guard comes close to seeing the player.', '没有守卫有机会看见玩家。'],
  'sneak.waitAt': [
    'Wait {{seconds}} s at {{x}}, {{y}}, from {{at}} s',
    '从 {{at}} 秒起在 {{x}}, {{y}} 等待 {{seconds}} 秒',
  ],

  'cover.neverTaken': ['never taken', '从未使用'],
  'cover.taken': ['{{npc}} at {{at}} s', '{{npc}}，{{at}} 秒'],
  'cover.takenIn': ['{{npc}} at {{at}} s in “{{scenario}}”', '{{npc}}，“{{scenario}}”{{at}} 秒'],
  'cover.corner': ['Wall corner', '墙角'],
  'cover.lowWall': ['Low wall', '矮墙'],

  'overlay.title.coverage': ['Share of {{seconds}} s that each cell is seen', '{{seconds}} 秒内各格被看见的时间占比'],
  'overlay.title.gap': ['Longest unseen gap in {{seconds}} s', '{{seconds}} 秒内最长的无人看守时间'],
  'overlay.title.blind': ['Blind spots over {{seconds}} s', '{{seconds}} 秒内的盲区'],
  'overlay.title.single': [
    'Cells that one guard alone watches over {{seconds}} s',
    '{{seconds}} 秒内仅由一名守卫看守的格子',
  ],
  'overlay.title.cover': ['Cover points and what they protect from', '掩体点及其防护范围'],
  'legend.blind': ['Never seen', '从未被看见'],
  'legend.single': ['One guard', '一名守卫'],
  'legend.several': ['Several guards', '多名守卫'],
  'legend.walk': ['Walk', '步行'],
  'legend.crouch': ['Crouch', '蹲行'],
  'legend.link': ['Link', '连接'],
  'legend.start': ['Start', '起点'],
  'legend.arrival': ['Arrival', '到达'],
  'legend.furthest': ['Furthest unseen', '最远可达'],
  'legend.wait': ['Wait', '等待'],
  'legend.tightest': ['Tightest moment', '最紧张时刻'],
  'legend.blocker': ['Guard in the way', '挡路的守卫'],
  'legend.protected': ['Protected from', '可防护的方位'],
  'legend.taken': ['Taken', '被使用'],
  'legend.untaken': ['Never taken', '从未使用'],
  'legend.suggested': ['Suggested', '建议'],
} as const satisfies Catalogue
