import { centreOf, type Cell } from '@shared/grid/cell'
import { newId } from '@shared/model/ids'
import { markerOf } from '@shared/model/level'
import type { Marker } from '@shared/model/schema'
import { PersonStanding, Star } from 'lucide-react'
import { INK } from '../canvas/colors'
import { t } from '../session/language'
import { byCell, dragScenarioPlayer } from '../tools/dragging'
import { editing, mayEdit } from '../tools/tool'
import { pickWhole } from './parts/hits'
import type { ObjectTool, ObjectView } from './view'

const STAR = Array.from({ length: 10 }, (_, corner): Cell => {
  const [reach, angle] = [corner % 2 ? 0.45 : 1, (corner * Math.PI) / 5]
  return [reach * Math.cos(angle), reach * Math.sin(angle)]
})

/** Moves the first marker of the role, or adds one if there is none. */
const markerTool = (role: Marker['role'], key: string): ObjectTool => ({
  key,
  walker: () => null,
  picksUp: () => false,
  place(session, pointer) {
    const scenarioDrag = role === 'player' ? dragScenarioPlayer(session, pointer) : undefined
    if (scenarioDrag || !mayEdit(session, 'markers', t('table.markers'))) return scenarioDrag
    const marker = markerOf(session.level, role) ?? { id: newId(), name: t(`role.${role}`), role }
    const transaction = session.document.begin('edit.place')
    const moveTo = (cell: Cell): boolean => transaction.replace((draft) => draft.put('markers', { ...marker, cell }))
    moveTo(pointer.mapCell)
    // The selected NPC stays selected, so that its outcome can be watched as the player moves.
    if (!session.selection.sole('npcs')) session.selection.selectItem('markers', marker.id)
    return editing(transaction, byCell(pointer.mapCell, moveTo))
  },
})

export const marker = {
  icon: PersonStanding,
  color: INK.player,
  height: { painted: 60, picked: 70 },
  // The player moves, and so is drawn with the NPCs.
  paint(session, pen) {
    for (const { role, cell } of session.level.markers.values())
      if (role === 'goal') pen.shape(centreOf(cell), -90, pen.sized(0.55, 8), STAR).solid(INK.player)
  },
  pick: pickWhole('markers'),
  tools: { player: markerTool('player', 'P'), goal: { ...markerTool('goal', 'G'), icon: Star } },
  form: { hint: ({ role }) => `role.${role}.hint` },
} satisfies ObjectView<'markers'>
