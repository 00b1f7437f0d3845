import { asXmlText, drawText } from './draw-text.ts'
import { plainColour, roundedPath, svgElement } from './svg-parts.ts'

const DASHES: Record<string, string> = { dashed: '4 3', dotted: '1 2' }
const SHAPE_ATTRIBUTES = /^(d|points|pathLength|width|height|[cr]?[xy][12]?|r)$/

function drawBox(box: DOMRect, style: CSSStyleDeclaration): SVGElement[] {
  const fill = plainColour(style.backgroundColor)
  const border = parseFloat(style.borderTopWidth)
  if (fill === 'none' && border === 0) return []
  const corners = [
    style.borderTopLeftRadius,
    style.borderTopRightRadius,
    style.borderBottomRightRadius,
    style.borderBottomLeftRadius,
  ]
  const inner = new DOMRect(box.x + border / 2, box.y + border / 2, box.width - border, box.height - border)
  const stroke = border > 0 && {
    stroke: plainColour(style.borderTopColor),
    'stroke-width': border,
    'stroke-dasharray': DASHES[style.borderTopStyle],
  }
  return [svgElement('path', { d: roundedPath(inner, corners.map(parseFloat)), fill, ...stroke })]
}

function drawIcon(icon: SVGSVGElement): SVGElement[] {
  return [...icon.children].flatMap((shape) => {
    const matrix = shape instanceof SVGGeometryElement && shape.getScreenCTM()
    if (!matrix) return []
    const style = getComputedStyle(shape)
    const geometry = [...shape.attributes].filter(({ name }) => SHAPE_ATTRIBUTES.test(name))
    return svgElement(shape.localName, {
      ...Object.fromEntries(geometry.map(({ name, value }) => [name, value])),
      transform: `matrix(${[matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f].map((part) => part.toFixed(3)).join(' ')})`,
      fill: plainColour(style.fill),
      stroke: plainColour(style.stroke),
      'stroke-width': style.strokeWidth,
      'stroke-linecap': style.strokeLinecap,
      'stroke-linejoin': style.strokeLinejoin,
      'stroke-dasharray': shape.getAttribute('stroke-dasharray') ?? undefined,
    })
  })
}

function draw(element: Element, clip: DOMRect): SVGElement[] {
  const style = getComputedStyle(element)
  if (style.display === 'none' || style.opacity === '0' || element.classList.contains('visually-hidden')) return []
  if (element instanceof SVGSVGElement) return drawIcon(element)
  const box = element.getBoundingClientRect()
  const inside = style.overflowX === 'visible' ? clip : box
  const parts = [...element.getClientRects()].flatMap((rect) => drawBox(rect, style))
  const children = [...element.childNodes].flatMap((child) => {
    if (child instanceof Text) return drawText(child, style, inside)
    return child instanceof Element ? draw(child, inside) : []
  })
  if (style.opacity === '1') return parts.concat(children)
  const group = svgElement('g', { opacity: style.opacity })
  group.append(...parts, ...children)
  return [group]
}

/**
 * Redraws laid-out HTML as plain shapes and text. Libraries wrap the HTML in a `foreignObject` instead,
 * which slide and drawing programs show as a blank.
 */
export function drawAsSvg(root: HTMLElement, title: string): SVGElement {
  const box = root.getBoundingClientRect()
  const { x, y, width, height } = box
  const svg = svgElement('svg', {
    width,
    height: Math.ceil(height),
    viewBox: `${x} ${y} ${width} ${Math.ceil(height)}`,
    role: 'img',
  })
  svg.setAttributeNS('http://www.w3.org/XML/1998/namespace', 'xml:space', 'preserve')
  svg.appendChild(svgElement('title')).textContent = asXmlText(title)
  for (const part of draw(root, box)) svg.append(part)
  return svg
}
