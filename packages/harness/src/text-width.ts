interface TextItem {
  readonly fontSize?: number;
  readonly fontWeight?: string | number;
}

/** A little over the width in Helvetica, so that no label is clipped. */
export function textWidth({ fontSize = 11, fontWeight }: TextItem, text: unknown): number {
  const ems = [...String(text ?? '')].reduce((sum, character) => sum + emsOf(character), 0);
  return ems * fontSize * (fontWeight === 'bold' ? 1.08 : 1);
}

function emsOf(character: string): number {
  if (/[ ijlft.,:;'!|/]/.test(character)) return 0.3;
  if (/[mwMW%@]/.test(character) || character >= '\u2000') return 1;
  return /\p{Lu}/u.test(character) ? 0.78 : 0.57;
}
