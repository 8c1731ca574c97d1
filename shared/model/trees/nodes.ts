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
 */
export const NODES = {
  sequence: { group: 'composite', params: { memory } },
  selector: { group: 'composite', params: { memory } },
  // A threshold of 0 means every child.
  parallel: {
    group: 'composite',
    params: { successes: count('param.successes', 0), failures: count('param.failures', 1) },
  },

  invert: { group: 'decorator', params: {} },
  succeed: { group: 'decorator', params: {} },
  fail: { group: 'decorator', params: {} },
  // 0 times means for ever.
  repeat: { group: 'decorator', params: { times: count('param.times', 0) } },
  retry: { group: 'decorator', params: { times: count('param.times', 3) } },
  timeout: { group: 'decorator', params: { seconds: seconds(5) } },
  cooldown: { group: 'decorator', params: { seconds: seconds(5) } },

  subtree: { group: 'subtree', params: { tree: reference('kind.trees', 'trees') }, isNew: true },

  seesPlayer: { group: 'condition', params: { grace: field.added(field.seconds('param.grace', 0)) } },
  remembersPlayer: { group: 'condition', params: {} },
  heardNoise: { group: 'condition', params: {} },
  suspicious: { group: 'condition', params: { percent: percent(40) }, isNew: true },
  wasHurt: { group: 'condition', params: {}, isNew: true },
  seesBody: { group: 'condition', params: {}, isNew: true },
  canReach: { group: 'condition', params: {}, isNew: true },
  smokeNearby: { group: 'condition', params: { cells: cells(3, 128) } },
  healthBelow: { group: 'condition', params: { percent: percent(30) } },
  distanceToPlayer: {
    group: 'condition',
    params: { is: field.choice('param.is', ['within', 'beyond'], (is) => `choice.${is}`), cells: cells(5) },
  },
  inCover: { group: 'condition', params: {} },
  inZone: {
    group: 'condition',
    params: { zone, who: field.choice('param.who', ['self', 'player'], (who) => `choice.${who}`) },
  },
  chance: { group: 'condition', params: { percent: percent(50) } },
  compare: { group: 'condition', params: { variableId, ...AGAINST_FIELDS }, isNew: true },
  // An own node has the parameters of the definition that its `ownId` names.
  ownCondition: { group: 'condition', params: {}, isNew: true },

  patrol: {
    group: 'action',
    params: moving('usual.route'),
    state: { color: '#56b4e9', dash: [], glyph: '', isCalm: true },
    moves: true,
    neverEnds: true,
  },
  chase: {
    group: 'action',
    // A patience of 0 has no end.
    params: { ...moving('usual.player'), patience: field.added(field.seconds('param.patience', 0)) },
    state: { color: '#ff7a3d', dash: [11, 5], glyph: '!', closesOnPlayer: true },
    moves: true,
  },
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
  investigate: {
    group: 'action',
    params: { seconds: seconds(2), ...moving('usual.clue') },
    state: { color: '#f0e442', dash: [2, 5], glyph: '?', keepsClues: true },
    moves: true,
  },
  search: {
    group: 'action',
    params: { seconds: seconds(20), ...moving('usual.lastKnown') },
    state: { color: '#d4c04a', dash: [2, 3, 7, 3], glyph: '¿', keepsClues: true },
    moves: true,
    isNew: true,
  },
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
  moveTo: {
    group: 'action',
    params: { zone: field.place('param.headsFor', ''), profile, pace },
    state: { ...BUSY, glyph: '' },
    moves: true,
  },
  useProp: {
    group: 'action',
    params: { prop: { ...reference('kind.props', 'props'), takesTag: true }, profile, pace },
    state: { color: '#e58fe0', dash: [8, 3, 2, 3, 2, 3], glyph: '◉' },
    moves: true,
    isNew: true,
  },
  lookAround: { group: 'action', params: { seconds: seconds(2) }, state: { ...BUSY, glyph: '↔' } },
  wait: { group: 'action', params: { seconds: seconds(1) }, state: { ...BUSY, glyph: '…' } },
  heal: {
    group: 'action',
    params: {
      percent: percent(60),
      perSecond: field.number('param.perSecond', { min: 0.1, max: 1000, default: 10, unit: 'unit.perSecond' }),
    },
    state: { ...RECOVERING, glyph: '+' },
  },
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
  setVariable: { group: 'action', params: { variableId, ...CHANGE_FIELDS }, state: null, isNew: true },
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
