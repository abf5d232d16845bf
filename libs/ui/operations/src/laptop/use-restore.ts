import type { RestoreState } from '@scorebook/contracts';
import type { Write } from '@scorebook/ui-api';
import { routes } from '@scorebook/ui-page';
import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';

/** Begins a restore, and goes on to the page that follows it. */
export function useRestore<Input>(begin: (input: Input) => Promise<RestoreState>): Write<Input, RestoreState> {
  const router = useRouter();
  return useMutation({ mutationFn: begin, onSuccess: () => router.push(routes.restoring) });
}
