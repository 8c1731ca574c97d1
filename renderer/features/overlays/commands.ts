import { ImageDown } from 'lucide-react'
import type { Command } from '../../commands/command'
import type { OverlayName } from '../../session/stores/live'
import { hasOverlayImage, saveOverlayImage } from './saving'

const overlay = <Name extends Exclude<OverlayName, 'none'>>(
  name: Name,
  key: string,
): Command & { id: `overlay.${Name}` } => ({
  id: `overlay.${name}`,
  label: `overlay.${name}`,
  keys: [key],
  checked: (session) => session.live.state.overlay === name,
  run: (session) =>
    session.live.setState((live) => ({ overlay: live.overlay === name ? 'none' : name, reachFrom: null })),
})

export const OVERLAY_COMMANDS = [overlay('cost', 'Shift+O'), overlay('reach', 'Shift+R')]

export const SAVE_OVERLAY_COMMAND = {
  id: 'saveOverlay',
  label: 'command.saveOverlay',
  icon: ImageDown,
  enabled: hasOverlayImage,
  run: saveOverlayImage,
} as const satisfies Command
