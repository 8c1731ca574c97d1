import { hoverOneCell, type Tool } from './tool'

/** Hands a cell to whichever panel asked for one. */
export const pickCell: Tool = {
  hover: hoverOneCell,
  press: (session) => ({
    release: ({ mapCell }) => session.tools.state.onPick?.(mapCell) || session.tools.choose('select'),
  }),
}
