export const LIST_TYPES = ['received', 'sent', 'matches'] as const;

export type ListType = (typeof LIST_TYPES)[number];
