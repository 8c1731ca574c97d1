import { z } from 'zod'

const text = z.string().max(300)

/** What a text field can do. Each is the name of a command, of a role and of a method of `webContents`. */
export const TEXT_EDITS = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const

/** Items that the system supplies. */
const MENU_ROLES = ['quit', 'togglefullscreen', ...TEXT_EDITS] as const

const leafSchema = z.union([
  z.literal('separator'),
  z.object({ role: z.enum(MENU_ROLES), label: text }),
  z.object({
    command: text,
    label: text,
    enabled: z.boolean(),
    checked: z.boolean().optional(),
    accelerator: text.optional(),
  }),
])
const entrySchema = z.union([leafSchema, z.object({ label: text, items: z.array(leafSchema) })])

/** The window's command table, as the main process needs it to build the native menu. */
export const menuBarSchema = z.array(z.object({ label: text, items: z.array(entrySchema) }))
export type MenuBar = z.infer<typeof menuBarSchema>
export type MenuEntry = z.infer<typeof entrySchema>
export type MenuLeaf = z.infer<typeof leafSchema>
