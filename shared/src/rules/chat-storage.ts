/** The key of something that a member's chat keeps in the tab's storage. */
export function chatStorageKey(member: number | undefined, name: string): string {
  return `chat.${String(member)}.${name}`;
}

/** Sign-up writes a draft too, for a first message that could not be sent. */
export function chatDraftName(partner: number): string {
  return `draft.${partner}`;
}
