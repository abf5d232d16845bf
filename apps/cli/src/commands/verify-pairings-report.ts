import type { Wording } from '@scorebook/messages';
import type { PairingRemark } from '@scorebook/verify';

/** Under the name of each tournament that has any. */
export function remarkLines(remarks: readonly PairingRemark[], english: Wording): string[] {
  return remarks.flatMap((remark, index) => {
    const { tournament, line, position } = remark;
    const heading =
      remarks[index - 1]?.tournament.id === tournament.id
        ? []
        : ['', `Pairings of ${tournament.label ?? tournament.id}`];
    return [...heading, `  - Line ${line}, event ${position}: ${english.format(remark)}`];
  });
}
