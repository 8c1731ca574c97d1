import type { Page } from '@playwright/test'

type Place = [x: number, y: number]

/** One window, worked with the real mouse and keyboard. Places are cells, and may have fractions. */
export class Editor {
  constructor(readonly page: Page) {}

  get canvas() {
    return this.page.locator('.canvas')
  }

  get inspector() {
    return this.page.locator('.inspector')
  }

  get outcome() {
    return this.page.locator('.outcome')
  }

  /** Where the map's corner lies in the window, and how many pixels a cell has. */
  view() {
    return this.canvas.evaluate(async (element: HTMLElement) => {
      // A change of layout reaches the canvas on the next frame.
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
      const [x, y, scale] = element.dataset.view!.split(' ').map(Number)
      const { left, top } = element.getBoundingClientRect()
      return { x: left + x, y: top + y, scale }
    })
  }

  async pixelOf([x, y]: Place): Promise<Place> {
    const view = await this.view()
    return [view.x + (x + 0.5) * view.scale, view.y + (y + 0.5) * view.scale]
  }

  async hover(place: Place) {
    await this.page.mouse.move(...(await this.pixelOf(place)))
  }

  async click(place: Place, { hold, button }: { hold?: string; button?: 'right' | 'middle' } = {}) {
    if (hold) await this.page.keyboard.down(hold)
    await this.page.mouse.click(...(await this.pixelOf(place)), { button })
    if (hold) await this.page.keyboard.up(hold)
  }

  /** Presses at the first place and moves through the rest, leaving the button down. */
  async dragThrough(...[first, ...rest]: Place[]) {
    await this.hover(first)
    await this.page.mouse.down()
    for (const place of rest) await this.hover(place)
  }

  async drag(...places: Place[]) {
    await this.dragThrough(...places)
    await this.page.mouse.up()
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key.replace('Mod+', 'ControlOrMeta+'))
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true })
  }

  field(name: string) {
    return this.page.getByRole('textbox', { name, exact: true })
  }

  async type(name: string, text: string | number, finish = 'Enter') {
    await this.field(name).click()
    await this.press('Mod+a', 'Backspace')
    await this.page.keyboard.type(String(text))
    await this.press(finish)
  }

  async choose(name: string, label: string) {
    const select = this.page.getByRole('combobox', { name, exact: true }).last()
    await select.selectOption({ label })
  }

  /** Opens a menu button and picks from it. */
  async pick(button: string, item: string) {
    await this.button(button).click()
    await this.page.getByRole('menuitem', { name: item }).first().click()
  }

  /** Runs a command from the palette. */
  async command(text: string) {
    await this.press('Mod+k')
    await this.page.getByRole('dialog').getByRole('textbox').fill(text)
    await this.page.getByRole('menuitem', { name: text }).first().click()
  }

  /** The colour drawn at a place. A screenshot would do, but taking one moves the pointer. */
  async colorAt(place: Place) {
    return this.canvas.evaluate(
      (element, [x, y]) => {
        const context = new OffscreenCanvas(1, 1).getContext('2d')!
        const { left, top } = element.getBoundingClientRect()
        const [column, row] = [x - left, y - top].map((pixels) => Math.floor(pixels * devicePixelRatio))
        for (const layer of element.querySelectorAll('canvas')) context.drawImage(layer, -column, -row)
        return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)]
      },
      await this.pixelOf(place),
    )
  }
}
