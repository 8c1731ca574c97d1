import { z } from 'zod'
import type { Operand } from '../../model/fields/operand'

/** An operand for Unity's `JsonUtility`, to which a key always has the same type. */
export const flatOperandSchema = z.object({
  kind: z.enum(['flag', 'number', 'text', 'place', 'variable', 'property', 'parameter']),
  number: z.number().describe('1 or 0 for a flag.'),
  text: z.string().describe('A text, a place, or what a binding names.'),
})
export type FlatOperand = z.infer<typeof flatOperandSchema>

export function flatOperand(operand: Operand): FlatOperand {
  if (typeof operand === 'string') return { kind: 'text', number: 0, text: operand }
  if (typeof operand !== 'object')
    return { kind: typeof operand === 'number' ? 'number' : 'flag', number: Number(operand), text: '' }
  const [[kind, text]] = Object.entries(operand)
  return { kind: kind as FlatOperand['kind'], number: 0, text }
}
