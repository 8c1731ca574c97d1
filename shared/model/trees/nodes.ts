import { z } from 'zod'
import type { MessageKey } from '../../text/message'
import * as field from '../fields/declare'
import type { Described, ReferenceField, ReferenceTarget, ValuesOf } from '../fields/field'
import type { ActionDeclaration, NodeDeclaration, NodeGroup } from './node-declaration'
import { AGAINST_FIELDS } from '../comparison'
import { CHANGE_FIELDS } from '../effects'

type NumberParam = ReturnType<typeof field.number>

const count = (label: MessageKey, initial: number): NumberParam =>
  field.number(label, { min: 0, max: 1000, whole: true, default: initial })
const percent = (initial: number): NumberParam =>
  field.number('param.percent', { min: 0, max: 100, default: initial, unit: 'unit.percent' })
const cells = (initial: number, max = 4096): NumberParam =>
  field.number('param.cells', { min: 0, max, default: initial, unit: 'unit.cells' })
const seconds = (initial: number): NumberParam => field.seconds('param.seconds', initial)

/** A parameter is never null, so an empty id names nothing. With no meaning for that, an item must be chosen. */
const reference = (
  label: MessageKey,
  table: ReferenceTarget,
  none?: MessageKey,
): ReferenceField & Described<z.ZodDefault<z.ZodString>> => ({
  ...field.reference(label, table),
  none: { value: '', label: none ?? 'common.none', isMistake: !none },
  onDelete: 'clear',
  schema: z.string().default(''),
})

const memory = field.flag('param.memory', false)
const profile = reference('param.profile', 'profiles', 'treeEditor.npcsOwn')
const zone = { ...reference('param.zone', 'zones'), takesTag: true }
const variableId = reference('kind.variables', 'variables')
const pace = field.added(field.number('param.pace', { min: 1, max: 400, default: 100, unit: 'unit.percent' }))

/** What every action that moves has. `usual` says where it heads when it is given no place. */
const moving = (
  usual: MessageKey,
): { profile: typeof profile; pace: typeof pace; place: ReturnType<typeof field.place> } => ({
  profile,
  pace,
  place: field.added(field.place('param.headsFor', '', usual)),
})

// The colours are after the Okabe–Ito palette.
const RECOVERING = { color: '#1fd1a0', dash: [5, 5] }
const BUSY = { color: '#c9b8f5', dash: [10, 3, 2, 3] }

/**
 * Every kind of behavior tree node, in the order that the editor offers them. What a composite or a decorator does is
 * in `behavior/branches.ts`, and what a condition or an action does in `simulation/nodes/`, which no window loads.
 * A node's doc comment gives the rules that its help text leaves out, and goes into docs/nodes.md.
 */
export const NODES = {
  /**
   * It starts from its first child on every tick, so a condition that fails halts the running action after it. With
   * memory it resumes the running child instead.
   */
  sequence: { group: 'composite', params: { memory } },
  /**
   * It starts from its first child on every tick, so an earlier child can take over. The child that was running is
   * halted after its successor has been ticked. With memory it resumes the running child instead.
   */
  selector: { group: 'composite', params: { memory } },
  /**
   * At a threshold it halts the unfinished children. It fails if both are met at once, or if all finish short of both.
   */
  parallel: {
    group: 'composite',
    params: { successes: count('param.successes', 0), failures: count('param.failures', 1) },
  },

  invert: { group: 'decorator', params: {} },
  succeed: { group: 'decorator', params: {} },
  fail: { group: 'decorator', params: {} },
  /** It starts at most one round a tick, and fails when its child fails. */
  repeat: { group: 'decorator', params: { times: count('param.times', 0) } },
  /** It starts at most one round a tick, and succeeds when its child succeeds. */
  retry: { group: 'decorator', params: { times: count('param.times', 3) } },
  /** The child is not ticked on the tick when the time runs out. */
  timeout: { group: 'decorator', params: { seconds: seconds(5) } },
  /** A child that is halted has not finished, and does not start the wait. */
  cooldown: { group: 'decorator', params: { seconds: seconds(5) } },

  /** All subtrees share the NPC's variables. One that would run a tree that it is already inside fails. */
  subtree: { group: 'subtree', params: { tree: reference('kind.trees', 'trees') }, isNew: true },

  /** It goes on holding for the grace time after the player is lost from sight. */
  seesPlayer: { group: 'condition', params: { grace: field.added(field.seconds('param.grace', 0)) } },
  remembersPlayer: { group: 'condition', params: {} },
  heardNoise: { group: 'condition', params: {} },
  /** Once suspicion has reached the percentage, it holds until the player is seen or the glimpse is forgotten. */
  suspicious: { group: 'condition', params: { percent: percent(40) }, isNew: true },
  /** It holds for as long as the NPC remembers damage that came from somewhere. */
  wasHurt: { group: 'condition', params: {}, isNew: true },
  /** A body lies as low as someone who crouches, so a low wall can hide it. */
  seesBody: { group: 'condition', params: {}, isNew: true },
  canReach: { group: 'condition', params: {}, isNew: true },
  /** The distance is to the edge of the nearest cloud. */
  smokeNearby: { group: 'condition', params: { cells: cells(3, 128) } },
  healthBelow: { group: 'condition', params: { percent: percent(30) } },
  /** With no player in the level, the distance counts as beyond. */
  distanceToPlayer: {
    group: 'condition',
    params: { is: field.choice('param.is', ['within', 'beyond'], (is) => `choice.${is}`), cells: cells(5) },
  },
  inCover: { group: 'condition', params: {} },
  inZone: {
    group: 'condition',
    params: { zone, who: field.choice('param.who', ['self', 'player'], (who) => `choice.${who}`) },
  },
  /** Each NPC has its own stream of random numbers, which follows from the seed and its id. */
  chance: { group: 'condition', params: { percent: percent(50) } },
  /** Values of different types are neither equal nor unequal. Only numbers are below or above each other. */
  compare: { group: 'condition', params: { variableId, ...AGAINST_FIELDS }, isNew: true },
  /** It has the parameters of the definition that its `ownId` names. */
  ownCondition: { group: 'condition', params: {}, isNew: true },

  /**
   * After an interruption it goes on to the waypoint that it was heading for. If it cannot reach a waypoint, it goes as
   * near as it can and counts as stuck. Its gaze sweeps once during a waypoint's wait. At a meeting, that wait begins
   * when everyone has come or the meeting's limit is up. With no waypoints its post is where it was placed, and with a
   * place to head for it holds a post there.
   */
  patrol: {
    group: 'action',
    params: moving('usual.route'),
    state: { color: '#56b4e9', dash: [], glyph: '', isCalm: true },
    moves: true,
    neverEnds: true,
  },
  /**
   * Within the level's catch distance and in line of sight it stops, and the
   * player is caught. If it is stuck or has no way to the player for longer than its patience, it fails and gives up on
   * them for 30 s. A patience of 0 has no end.
   */
  chase: {
    group: 'action',
    params: { ...moving('usual.player'), patience: field.added(field.seconds('param.patience', 0)) },
    state: { color: '#ff7a3d', dash: [11, 5], glyph: '!', closesOnPlayer: true },
    moves: true,
  },
  /**
   * It succeeds on arriving. A retreat from smoke fails when there is no smoke. Given a place to head for, it goes
   * there as Move to does.
   */
  retreat: {
    group: 'action',
    params: {
      from: field.choice('param.from', ['player', 'smoke'], (from) => `choice.${from}`),
      choice: field.added(reference('kind.placeChoices', 'placeChoices', 'usual.cover')),
      ...moving('usual.cover'),
    },
    state: { ...RECOVERING, glyph: '«' },
    moves: true,
    takesCover: true,
  },
  /**
   * It takes the newest clue, which may also be what Suspicious, Was hurt or Sees a body found, and fails with none. If
   * it gets stuck on the way, it looks around from there. It then succeeds.
   */
  investigate: {
    group: 'action',
    params: { seconds: seconds(2), ...moving('usual.clue') },
    state: { color: '#f0e442', dash: [2, 5], glyph: '?', keepsClues: true },
    moves: true,
  },
  /**
   * The team shares one search of the cells that a running player could have reached, up to 24 cells away. Each
   * searcher picks a goal far from the others', and what one sees is cleared for all. It forgets the player and
   * succeeds when all is cleared or its time is up. It fails with no last known position.
   */
  search: {
    group: 'action',
    params: { seconds: seconds(20), ...moving('usual.lastKnown') },
    state: { color: '#d4c04a', dash: [2, 3, 7, 3], glyph: '¿', keepsClues: true },
    moves: true,
    isNew: true,
  },
  /** It succeeds after the pause, hit or miss, and fails if it finds no shot within 2 s. */
  attack: {
    group: 'action',
    params: {
      range: field.number('param.range', { min: 0, max: 128, default: 10, unit: 'unit.cells' }),
      windUp: field.seconds('param.windUp', 0.5),
      damage: field.number('field.damagePerSecond', { min: 0, max: 100, default: 10, unit: 'unit.percent' }),
      pause: field.seconds('param.pause', 1),
    },
    state: { color: '#ff5c7a', dash: [3, 3], glyph: '✷', keepsClues: true },
    isNew: true,
  },
  /**
   * It succeeds on arriving. After Attack has found no shot from a position, it fails until there is newer word of the
   * player.
   */
  takePosition: {
    group: 'action',
    params: {
      choice: reference('kind.placeChoices', 'placeChoices'),
      ...moving('usual.lastKnown'),
      place: field.place('param.threat', '', 'usual.lastKnown'),
    },
    state: { color: '#ffa98a', dash: [9, 3], glyph: '»', keepsClues: true },
    moves: true,
    isNew: true,
  },
  /** Where a wall is in the way, it falls in behind. It never finishes, and fails with no leader. */
  follow: {
    group: 'action',
    params: {
      leader: { ...reference('param.leader', 'npcs'), takesTag: true },
      cells: field.number('param.cells', { min: 0.5, max: 16, default: 1.5, unit: 'unit.cells' }),
      side: field.number('param.side', { min: 0, max: 359, whole: true, default: 135, unit: 'unit.degrees' }),
      profile,
      pace,
    },
    state: { color: '#8fb8ff', dash: [6, 2], glyph: '', isCalm: true },
    moves: true,
    isNew: true,
  },
  /** Anywhere in a zone will do if its middle is out of reach, and so will a cell beside a place that is blocked. */
  moveTo: {
    group: 'action',
    params: { zone: field.place('param.headsFor', ''), profile, pace },
    state: { ...BUSY, glyph: '' },
    moves: true,
  },
  /** If its prop is switched off or cut off on the way, it chooses another. */
  useProp: {
    group: 'action',
    params: { prop: { ...reference('kind.props', 'props'), takesTag: true }, profile, pace },
    state: { color: '#e58fe0', dash: [8, 3, 2, 3, 2, 3], glyph: '◉' },
    moves: true,
    isNew: true,
  },
  /** Its gaze sweeps 240°, and it succeeds when the time is up. */
  lookAround: { group: 'action', params: { seconds: seconds(2) }, state: { ...BUSY, glyph: '↔' } },
  /** It succeeds when the time is up. */
  wait: { group: 'action', params: { seconds: seconds(1) }, state: { ...BUSY, glyph: '…' } },
  /** It succeeds when that health is reached. */
  heal: {
    group: 'action',
    params: {
      percent: percent(60),
      perSecond: field.number('param.perSecond', { min: 0.1, max: 1000, default: 10, unit: 'unit.perSecond' }),
    },
    state: { ...RECOVERING, glyph: '+' },
  },
  /**
   * It fails with no last known position, and passes over those who have a newer one. An alert about a body gives the
   * body's place instead, and the body then counts as reported.
   */
  alert: {
    group: 'action',
    params: {
      cells: cells(10),
      about: field.added(field.choice('param.about', ['player', 'body'], (about) => `choice.${about}`)),
    },
    state: null,
    tellsOthers: true,
  },
  giveUp: { group: 'action', params: { seconds: seconds(30) }, state: null, isNew: true },
  /** It fails if the change does not fit the variable's type. A sum stops at ±10⁹. */
  setVariable: { group: 'action', params: { variableId, ...CHANGE_FIELDS }, state: null, isNew: true },
  /**
   * It has the parameters of the definition that its `ownId` names. The stand-in reads its time when it starts. Its
   * effects happen when it finishes, with either result, but not if it is halted.
   */
  ownAction: { group: 'action', params: {}, state: { ...BUSY, glyph: '★' }, isNew: true },
} satisfies Record<string, NodeDeclaration>

export type NodeType = keyof typeof NODES
export type ParamsOf<Type extends NodeType> = ValuesOf<(typeof NODES)[Type]['params']>
/** The types whose declarations fit the pattern. */
export type NodeTypeWith<Pattern> = {
  [Type in NodeType]: (typeof NODES)[Type] extends Pattern ? Type : never
}[NodeType]
export type NodeTypeIn<Group extends NodeGroup> = NodeTypeWith<{ group: Group }>

export const NODE_TYPES = Object.keys(NODES) as NodeType[]
export const isNodeType = (type: string): type is NodeType => Object.hasOwn(NODES, type)
export const isOwnType = (type: string): boolean => type === 'ownAction' || type === 'ownCondition'
export const declarationOf = (type: string): NodeDeclaration | undefined => (isNodeType(type) ? NODES[type] : undefined)

export function actionOf(type: string): ActionDeclaration | undefined {
  const declaration = declarationOf(type)
  return declaration?.group === 'action' ? declaration : undefined
}
