import { z } from 'zod'
import { LIMITS } from '../limits'

/** An object that keeps unknown keys at run time, while its type still catches a misspelt one. */
export const record = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> =>
  z.looseObject(shape) as unknown as z.ZodObject<Shape>

export const whole = (low: number, high: number): z.ZodInt => z.int().min(low).max(high)
export const real = (low: number, high: number): z.ZodNumber => z.number().min(low).max(high)

export const id = z.string().regex(/^[A-Za-z0-9][\w-]{0,63}$/)
export const name = z.string().max(200)
export const color = z.string().regex(/^#[0-9a-fA-F]{6}$/)
export const cell = z.tuple([whole(0, LIMITS.side - 1), whole(0, LIMITS.side - 1)])
/** A level's file counts cells from a point that stays put when the map is resized, so they may be negative there. */
export const storedCell = z.tuple([whole(-1e6, 1e6), whole(-1e6, 1e6)])
export const degrees = whole(0, 359)
export const seconds = real(0, LIMITS.seconds)

export const propertySchema = z.discriminatedUnion('type', [
  record({ name, type: z.literal('string'), value: z.string() }),
  record({ name, type: z.literal('int'), value: z.int32() }),
  record({ name, type: z.literal('float'), value: z.number() }),
  record({ name, type: z.literal('bool'), value: z.boolean() }),
  record({ name, type: z.literal('color'), value: color }),
])
export type Property = z.infer<typeof propertySchema>
export const properties = z.array(propertySchema).default(() => [])
