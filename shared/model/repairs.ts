import { z } from 'zod'
import type { Item } from './level'
import { id, storedCell } from './schema/parts'

// A merge can leave a file that no edit would make. The reader repairs it, so that nothing else has to cope with such a
// level, and marks each item that it changed. Problems lists the mark, which is saved, undone and deleted with its item.

const repairSchema = z.discriminatedUnion('type', [
  /** Where the item's cells really are. Those that are off the map stand at its edge. */
  z.object({ type: z.literal('offMap'), cells: z.array(storedCell) }),
  /** A layer's cost rows that lie off the map, as the file has them. */
  z.object({ type: z.literal('paintOffMap'), rows: z.record(z.string(), z.string()) }),
  /** A layer that was painted on a map of another size, in a format that did not say where that map lay. */
  z.object({ type: z.literal('otherSize') }),
  /** The item had the id of another, which has kept it. */
  z.object({ type: z.literal('sameId'), otherId: id }),
  /** The terrain had the symbol of another, which has taken the cells of both. */
  z.object({ type: z.literal('sameSymbol'), otherId: id }),
  /** The file needed the item, and lacked it. */
  z.object({ type: z.literal('madeUp') }),
])
const repairsSchema = z.array(repairSchema).catch([])

export type Repair = z.infer<typeof repairSchema>
export type RepairType = Repair['type']

export const repairsOf = (item: Item): Repair[] => ('repairs' in item ? repairsSchema.parse(item.repairs) : [])

export const repairOf = <Type extends RepairType>(item: Item, type: Type): (Repair & { type: Type }) | undefined =>
  repairsOf(item).find((repair): repair is Repair & { type: Type } => repair.type === type)

export function withoutRepair<T extends Item>(item: T, type: RepairType): T {
  if (!repairOf(item, type)) return item
  const repairs = repairsOf(item).filter((repair) => repair.type !== type)
  const copy: T & { repairs?: Repair[] } = { ...item, repairs }
  if (repairs.length === 0) delete copy.repairs
  return copy
}

/** It takes the place of an earlier repair of its type. */
export const withRepair = <T extends Item>(item: T, repair: Repair): T => ({
  ...item,
  repairs: [...repairsOf(item).filter(({ type }) => type !== repair.type), repair],
})
