const SVG_NAMESPACE = 'http://www.w3.org/2000/svg'

/** Built as DOM and serialized by the browser, so a name that holds markup stays text. */
export function svgElement(name: string, attributes: Record<string, string | number | undefined> = {}): SVGElement {
  const element = document.createElementNS(SVG_NAMESPACE, name)
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined)
      element.setAttribute(key, typeof value === 'number' ? String(Number(value.toFixed(2))) : value)
  }
  return element
}

const colours = new Map<string, string>()

/** Any CSS colour as `#rrggbb`, or `none`: few programs that open SVG know oklch or color-mix. */
export function plainColour(colour: string): string {
  const known = colours.get(colour)
  if (known) return known
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
  if (!context || colour === 'none') return colour
  context.fillStyle = colour
  context.fillRect(0, 0, 1, 1)
  const [red = 0, green = 0, blue = 0, alpha = 0] = context.getImageData(0, 0, 1, 1).data
  const opaque = `#${[red, green, blue].map((part) => part.toString(16).padStart(2, '0')).join('')}`
  const plain =
    alpha === 0 ? 'none' : alpha === 255 ? opaque : `rgba(${red},${green},${blue},${(alpha / 255).toFixed(2)})`
  colours.set(colour, plain)
  return plain
}

/** A box whose corners, clockwise from the top left, may each have a radius of their own. */
export function roundedPath({ left, top, right, bottom, width, height }: DOMRect, radii: number[]): string {
  const [a = 0, b = 0, c = 0, d = 0] = radii.map((radius) => Math.min(radius, width / 2, height / 2))
  const at = (...numbers: number[]): string => numbers.map((number) => Number(number.toFixed(2))).join(' ')
  const arc = (radius: number, x: number, y: number): string => `A${at(radius, radius, 0, 0, 1, x, y)}`
  return (
    `M${at(left + a, top)}H${at(right - b)}${arc(b, right, top + b)}V${at(bottom - c)}${arc(c, right - c, bottom)}` +
    `H${at(left + d)}${arc(d, left, bottom - d)}V${at(top + a)}${arc(a, left + a, top)}Z`
  )
}
