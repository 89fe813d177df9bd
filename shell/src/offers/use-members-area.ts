import { useRoute } from '@kindling/shared/router';

export function useMembersArea(): boolean {
  return useRoute()?.route.traits?.includes('members-area') ?? false;
}
