/** What each kind is drawn in, on the canvas and in the command's pictures. */
export const OBJECT_COLORS = {
  player: '#f58fd0',
  door: '#e0a95e',
  link: '#b79cff',
  lamp: '#ffe08a',
  prop: '#9fd8cb',
} as const
