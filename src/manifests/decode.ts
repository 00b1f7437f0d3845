const SAMPLED_BYTES = 1024

/** With no byte order mark, UTF-16 gives itself away by the zero beside each ASCII character. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  const sample = bytes.subarray(0, SAMPLED_BYTES)
  const zerosAt = (parity: number): number => sample.filter((byte, index) => !byte && index % 2 === parity).length
  const surplus = zerosAt(1) - zerosAt(0)
  if (Math.abs(surplus) * 8 <= sample.length) return 'utf-8'
  return surplus > 0 ? 'utf-16le' : 'utf-16be'
}

/** The text of a file in UTF-8 or UTF-16, without its byte order mark. A byte that is neither becomes U+FFFD. */
export const decodeText = (bytes: Uint8Array): string => new TextDecoder(encodingOf(bytes)).decode(bytes)
