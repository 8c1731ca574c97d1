import { Plus } from 'lucide-react'
import { addCostLayer, addPreset, addProfile, addScenario, addTerrain } from '../editing/adding'
import { showDialog } from '../session/stores/app'
import { showTab } from '../session/dock'
import { chooseReferenceImage } from '../features/art/actions'
import { select, soleSelected } from '../session/stores/selection'
import type { Command } from './command'

export const LEVEL_COMMANDS = [
  { id: 'levelSettings', label: 'command.levelSettings', run: () => select() },
  { id: 'resize', label: 'command.resize', run: () => showDialog('resize') },
  { id: 'take', label: 'command.take', run: () => showDialog('take') },
  { id: 'referenceImage', label: 'command.referenceImage', run: chooseReferenceImage },
  { id: 'addTerrain', label: 'command.addTerrain', icon: Plus, run: addTerrain },
  { id: 'addLayer', label: 'command.addLayer', icon: Plus, run: () => addCostLayer() },
  { id: 'addProfile', label: 'command.addProfile', icon: Plus, run: addProfile },
  { id: 'addPreset', label: 'command.addPreset', icon: Plus, run: () => addPreset(soleSelected('npcs')) },
  {
    id: 'addScenario',
    label: 'command.addScenario',
    icon: Plus,
    run: () => {
      addScenario()
      showTab('scenarios')
    },
  },
] as const satisfies Command[]
