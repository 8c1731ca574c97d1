import { z } from 'zod'
import * as field from '../fields/declare'
import { shapeOf } from '../fields/schema'

const range = { min: 0, max: 128, unit: 'unit.cells', section: 'section.sight' } as const

/** What an NPC is like, wherever it stands. It has its type's, but for those that it overrides. */
export const TRAIT_FIELDS = {
  profileId: field.optionalReference('field.profileId', 'profiles', 'common.default'),
  /** With no tree the NPC stands and watches. */
  treeId: field.optionalReference('field.treeId', 'trees', 'common.none', 'guard'),
  speed: field.number('field.speed', { min: 0, max: 20, default: 2, unit: 'unit.cellsPerSecond' }),
  turnRate: field.number('field.turnRate', { min: 1, max: 3600, default: 360, unit: 'unit.degreesPerSecond' }),
  health: field.number('field.health', { min: 0, max: 100, default: 100, unit: 'unit.percent', hasSlider: true }),
  /** An alert reaches only those of one team. Empty is a team like any other. */
  team: field.added(field.text('field.team', 'common.none')),
  sightRange: field.number('field.sightRange', { ...range, default: 8 }),
  sightAngle: field.number('field.sightAngle', {
    min: 1,
    max: 360,
    whole: true,
    default: 90,
    unit: 'unit.degrees',
    section: 'section.sight',
  }),
  loseSightRange: field.number('field.loseSightRange', { ...range, default: 10 }),
  /** Within it, it notices a player who is not crouching whichever way it faces. */
  nearRange: field.added(field.number('field.nearRange', { ...range, max: 16, default: 0 })),
  hearingPercent: field.added(
    field.number('field.hearingPercent', {
      min: 0,
      max: 400,
      whole: true,
      default: 100,
      unit: 'unit.percent',
      section: 'section.sight',
    }),
  ),
  detectionSeconds: field.seconds('field.detectionSeconds', 0, 'section.sight'),
  memorySeconds: field.seconds('field.memorySeconds', 5, 'section.sight'),
}

export const npcTraitsSchema = z.object(shapeOf(TRAIT_FIELDS))
export type NpcTraits = z.infer<typeof npcTraitsSchema>
export type TraitKey = keyof NpcTraits
