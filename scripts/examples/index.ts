import { courtyard } from './courtyard'
import { crowd } from './crowd'
import { foundry } from './foundry'
import { warehouse } from './warehouse'

export const EXAMPLES = { courtyard, foundry, warehouse, crowd }
