import type { Page } from '@playwright/test'
import { convertIndexedToRgb, decode } from 'fast-png'
import gifenc from 'gifenc'
import { writeFileSync } from 'node:fs'

const FOLDER = 'docs/images'
const SETTLE_MS = 700
const TRANSPARENT = 255

export async function takePicture(page: Page, name: string): Promise<void> {
  await page.waitForTimeout(SETTLE_MS)
  await page.screenshot({ path: `${FOLDER}/${name}.png` })
}

function rgbaOf(png: Buffer): Uint8Array {
  const image = decode(png)
  const rgb = image.palette ? convertIndexedToRgb(image) : image.data
  const channels = rgb.length / (image.width * image.height)
  return new Uint8Array(image.width * image.height * 4).map((_, at) =>
    at % 4 === 3 ? 255 : rgb[(at >> 2) * channels + (at % 4)],
  )
}

/** Screenshots that become an animated GIF. */
export class Film {
  private readonly frames: { png: Buffer; delay: number }[] = []

  constructor(private readonly page: Page) {}

  async shoot(delay: number): Promise<void> {
    await this.page.waitForTimeout(120)
    this.frames.push({ png: await this.page.screenshot(), delay })
  }

  /** Each frame holds only what differs from the one before, which keeps the file small. */
  write(name: string): void {
    const { width, height } = decode(this.frames[0].png)
    const pixels = this.frames.map(({ png }) => rgbaOf(png))
    const palette = gifenc.quantize(
      new Uint8Array(Buffer.concat(pixels.filter((_, index) => index % 8 === 0))),
      TRANSPARENT,
    )
    const gif = gifenc.GIFEncoder()
    let before: Uint8Array | undefined
    for (const [index, { delay }] of this.frames.entries()) {
      const indexed: Uint8Array = gifenc.applyPalette(pixels[index], palette)
      const changes = indexed.map((color, at) => (color === before?.[at] ? TRANSPARENT : color))
      const overlay = { transparent: true, transparentIndex: TRANSPARENT }
      gif.writeFrame(changes, width, height, { delay, dispose: 1, ...(before ? overlay : { palette }) })
      before = indexed
    }
    gif.finish()
    writeFileSync(`${FOLDER}/${name}.gif`, gif.bytes())
  }
}
