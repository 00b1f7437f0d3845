import type { Plugin } from 'vite'

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  // The Share dialog previews the embed.
  "frame-src 'self'",
  // Monaco writes style elements and attributes. A style can load nothing from elsewhere, given the next two lines.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

/** A meta tag, since a static host may not let its users set headers. The dev server needs inline scripts. */
export function securityPolicy(): Plugin {
  return {
    name: 'taintlab:security-policy',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
    ],
  }
}
