import { Plus } from 'lucide-react'
import {
  addCostLayer,
  addOwnNode,
  addPlaceChoice,
  addProfile,
  addScenario,
  addTerrain,
  addType,
  addVariable,
} from '../editing/adding'
import { chooseReferenceImage } from '../features/art/actions'
import type { Command } from './command'

export const LEVEL_COMMANDS = [
  { id: 'levelSettings', label: 'command.levelSettings', run: (session) => session.selection.clear() },
  { id: 'resize', label: 'command.resize', run: (session) => session.app.showDialog('resize') },
  { id: 'take', label: 'command.take', run: (session) => session.app.showDialog('take') },
  { id: 'referenceImage', label: 'command.referenceImage', run: chooseReferenceImage },
  { id: 'addTerrain', label: 'command.addTerrain', icon: Plus, run: addTerrain },
  { id: 'addLayer', label: 'command.addLayer', icon: Plus, run: (session) => addCostLayer(session) },
  { id: 'addProfile', label: 'command.addProfile', icon: Plus, run: addProfile },
  {
    id: 'addNpcType',
    label: 'command.addNpcType',
    icon: Plus,
    run: (session) => addType(session, 'npcs'),
  },
  { id: 'addPropType', label: 'command.addPropType', icon: Plus, run: (session) => addType(session, 'props') },
  { id: 'addVariable', label: 'command.addVariable', icon: Plus, run: addVariable },
  { id: 'addOwnAction', label: 'command.addOwnAction', run: (session) => addOwnNode(session, 'action') },
  { id: 'addOwnCondition', label: 'command.addOwnCondition', run: (session) => addOwnNode(session, 'condition') },
  {
    id: 'addFiringPosition',
    label: 'command.addFiringPosition',
    run: (session) => addPlaceChoice(session, 'firingPosition'),
  },
  { id: 'addFlank', label: 'command.addFlank', run: (session) => addPlaceChoice(session, 'flank') },
  { id: 'addRetreatChoice', label: 'command.addRetreatChoice', run: (session) => addPlaceChoice(session, 'retreat') },
  {
    id: 'addScenario',
    label: 'command.addScenario',
    icon: Plus,
    run: (session) => {
      addScenario(session)
      session.app.showTab('scenarios')
    },
  },
] as const satisfies Command[]
