const PAPER = 'Chang, Wei and Peng, Attribute reduction in formal decision contexts based on OE-consistency';

export const OURS = { source: 'Triway', provenance: 'ours' } as const;

export function printed(item: string): { source: string; provenance: 'printed' } {
  return { source: `${PAPER}, ${item}`, provenance: 'printed' };
}

export function rebuilt(item: string): { source: string; provenance: 'rebuilt' } {
  return { source: `${PAPER}, ${item}`, provenance: 'rebuilt' };
}
