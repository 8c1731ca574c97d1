import type { Point } from './cell'

// Angles are degrees, 0 toward +x and growing toward +y. These functions use only the four operations and the
// square root, which give the same bits in every JavaScript engine and in C#.

export const normalizeDegrees = (degrees: number): number => ((degrees % 360) + 360) % 360

/** The shortest turn from one angle to another, from -180 up to 180. */
export const turnBetween = (from: number, to: number): number => normalizeDegrees(to - from + 180) - 180

export function sinDegrees(degrees: number): number {
  const angle = normalizeDegrees(degrees)
  const half = angle > 180 ? angle - 180 : angle
  const quarter = half > 90 ? 180 - half : half
  const radians = (quarter * Math.PI) / 180
  let series = 1
  for (let term = 20; term > 0; term -= 2) series = 1 - (series * radians * radians) / (term * (term + 1))
  const sine = quarter === 90 ? 1 : radians * series
  return angle > 180 ? -sine : sine
}

export const cosDegrees = (degrees: number): number => sinDegrees(degrees + 90)
export const directionOf = (degrees: number): Point => ({ x: cosDegrees(degrees), y: sinDegrees(degrees) })

/** 1/37, 1/35, … 1. */
const ARCTANGENT_TERMS = Float64Array.from({ length: 19 }, (_, term) => 1 / (37 - 2 * term))

/** The angle of a vector, from 0 up to 360. The zero vector has angle 0. */
export function angleOf(dx: number, dy: number): number {
  const across = Math.abs(dx)
  const down = Math.abs(dy)
  if (across === 0 && down === 0) return 0
  const slope = across > down ? down / across : across / down
  // Halving the angle first makes the series converge quickly.
  const half = slope / (1 + Math.sqrt(1 + slope * slope))
  let series = 0
  for (let term = 0; term < ARCTANGENT_TERMS.length; term++) series = ARCTANGENT_TERMS[term] - half * half * series
  const eighth = slope === 1 ? 45 : (2 * half * series * 180) / Math.PI
  const quarter = across > down ? eighth : 90 - eighth
  const upper = dx < 0 ? 180 - quarter : quarter
  return dy < 0 ? (360 - upper) % 360 : upper
}
