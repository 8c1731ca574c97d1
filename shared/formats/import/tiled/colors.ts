/** Red, green, blue and alpha from 0 to 1, of `#RRGGBB` or `#AARRGGBB` with or without the `#`. */
export function channelsOf(color: string): number[] | undefined {
  const [, alpha = 'ff', ...rgb] = /^#?([\da-f]{2})?([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i.exec(color) ?? []
  return rgb.length > 0 ? [...rgb, alpha].map((hex) => parseInt(hex, 16) / 255) : undefined
}

export const colorKeyOf = (color: string): number | undefined => channelsOf(color) && parseInt(color.slice(-6), 16)
