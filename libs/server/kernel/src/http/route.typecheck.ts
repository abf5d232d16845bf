// Never run. The type check fails if any line that is marked below starts to compile.
import type { Created, Explanations, Member, NewMember, NewSeason } from '@scorebook/contracts';
import type { CommandContext } from '../unit-of-work/units-of-work';
import { Context, Route } from './route';

declare const created: Created;
declare const explanations: Explanations;
declare const member: Member;

export class RefusedHandlers {
  @Route('POST /members')
  async fits(_body: NewMember, @Context() _context: CommandContext): Promise<Created> {
    return created;
  }

  // @ts-expect-error There is no such route.
  @Route('POST /member')
  unknownRoute(): void {}

  // @ts-expect-error The route takes another body.
  @Route('POST /members')
  wrongBody(_body: NewSeason): Created {
    return created;
  }

  // @ts-expect-error The answer lacks fields.
  @Route('GET /members/{id}')
  wrongAnswer(_id: string): Created {
    return created;
  }

  // @ts-expect-error The path's parameter comes first.
  @Route('GET /members/{id}')
  wrongOrder(@Context() _context: CommandContext, _id: string): Member {
    return member;
  }

  // @ts-expect-error A round is a number.
  @Route('GET /tournaments/{id}/rounds/{round}/explanations')
  wrongParameter(_id: string, _round: string): Explanations {
    return explanations;
  }

  // @ts-expect-error The route sends a file.
  @Route('GET /club/archive')
  noFile(): string {
    return 'text';
  }
}
