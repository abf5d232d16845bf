import { fileMessages } from '@scorebook/files/messages';
import { Wording } from '@scorebook/messages';

let loading: Promise<Wording> | undefined;

/** The words for faults in game files. They are loaded on first use, since a sound file needs none. */
export function fileWording(): Promise<Wording> {
  return (loading ??= Wording.load('en', fileMessages));
}
