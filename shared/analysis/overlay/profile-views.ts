import type { Level } from '../../model/level'
import { nameOfDefinition } from '../../model/new-level'
import type { Profile } from '../../model/schema'
import { message } from '../../text/message'
import { finalCosts } from '../../navigation/cell-cost'
import { conditionsOf } from '../../navigation/conditions'
import { colorAlong, rgbOf, type Overlay, type Rgb } from './overlay'

const COSTS = ['#2c3e70', '#2a7f8e', '#5bbf6b', '#f1e14c', '#f08a35', '#d63b3b'].map(rgbOf)
const [DARK, REACHED] = [rgbOf('#14171d'), rgbOf('#3ddc97')]

/** The scale is logarithmic, as most costs are small. */
const placeOf = (cost: number): number => Math.log(cost) / Math.log(255)

export const costColor = (cost: number): Rgb => (cost === 0 ? DARK : colorAlong(COSTS, placeOf(cost)))

export const costOverlay = (level: Level, profile: Profile): Overlay => ({
  title: message('overlay.title.cost', { profile: nameOfDefinition(profile) }),
  cells: {
    values: finalCosts(level, profile, conditionsOf(level)),
    tints: Array.from({ length: 256 }, (_, cost) => ({ color: costColor(cost), opacity: 1 })),
  },
  marks: [],
  ramp: {
    colors: COSTS,
    labels: [1, 3, 8, 25, 80, 255].map((number) => ({
      at: placeOf(number),
      label: message('legend.number', { number }),
    })),
  },
  keys: [{ shape: 'area', color: DARK, label: message('legend.blocked') }],
})

/** `reach` is 1 for each cell that can be reached. */
export const reachOverlay = (reach: Uint8Array, profile: Profile): Overlay => ({
  title: message('overlay.title.reach', { profile: nameOfDefinition(profile) }),
  cells: {
    values: reach,
    tints: [
      { color: DARK, opacity: 0.6 },
      { color: REACHED, opacity: 0.45 },
    ],
  },
  marks: [],
  ramp: null,
  keys: [
    { shape: 'area', color: REACHED, label: message('legend.reachable') },
    { shape: 'area', color: DARK, label: message('legend.unreachable') },
  ],
})
