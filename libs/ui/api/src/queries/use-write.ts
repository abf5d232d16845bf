import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';

export type Write<Input, Answer = unknown> = UseMutationResult<Answer, Error, Input>;

/** A write that stays pending until the page shows its effect, whether or not live updates are arriving. */
export function useWrite<Input = void, Answer = unknown>(
  perform: (input: Input) => Promise<Answer>,
  onDone?: (answer: Answer) => void,
): Write<Input, Answer> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: perform,
    onSuccess: async (answer) => {
      await client.invalidateQueries();
      onDone?.(answer);
    },
  });
}
