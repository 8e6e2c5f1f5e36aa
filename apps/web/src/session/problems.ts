import { type ErrorCode, SottoError } from '@sotto/client';

/** Something that the user must be told: what happened, and what to do. */
export interface Problem {
  tone: 'danger' | 'warning';
  title: string;
  advice: string;
}

const danger = (title: string, advice: string): Problem => ({ tone: 'danger', title, advice });
const warning = (title: string, advice: string): Problem => ({ tone: 'warning', title, advice });

export const PROBLEMS = {
  insecure: danger(
    'This page is not on HTTPS',
    'Browsers allow the microphone and cryptography only on secure pages. Open it by its https:// address, or on localhost.',
  ),
  oldBrowser: danger(
    'This browser is too old',
    'Update it, or open the page in a current Chrome or Firefox.',
  ),
  denied: danger(
    'The microphone is blocked',
    'Allow it for this site, from the icon beside the address, and in your system’s privacy settings. Then press Record.',
  ),
  noMicrophone: danger('No microphone was found', 'Plug one in and press Record, or transcribe a file.'),
  microphoneFailed: danger(
    'The microphone would not start',
    'Close other programs that use it, or choose another one. Then press Record.',
  ),
  silence: warning(
    'The microphone gives only silence',
    'Check its mute switch and its level in your system’s sound settings, or choose another one.',
  ),
  noFrames: warning(
    'No audio is arriving from the microphone',
    'Press Stop, plug it in again or choose another one, and press Record.',
  ),
  unplugged: warning(
    'The microphone was unplugged or blocked',
    'What you said until then is kept. Plug it in, allow it again or choose another one, and press Record.',
  ),
  suspended: warning(
    'Your system suspended the recording',
    'A call, a locked screen or another app can do that. What you said before is kept. Continue when you are ready.',
  ),
  down: warning(
    'The server is not answering',
    'Keep this page open, and check your connection. Your audio is kept here and is finished when the server returns.',
  ),
  busy: warning(
    'The server is busy',
    'Keep this page open. Your audio is kept here and is sent as soon as there is room.',
  ),
  restarted: warning(
    'The server restarted, or dropped idle keys',
    'The page sends your public keys again. No words are lost, and you can carry on.',
  ),
  slow: warning(
    'The connection is too slow to keep up',
    'Your link or the server is behind. Nothing is lost: pause to let the words catch up, or try a faster network.',
  ),
  unfinished: warning('Your dictation is not finished', 'Part of it has no words yet. Try again.'),
  gaps: warning(
    'Part of the audio could not be read',
    'The server’s answer for it was ruined. The text marks each gap with its times: type over the mark to fill it in.',
  ),
  unplayable: warning(
    'This browser cannot play this file',
    'The transcript is not affected. To listen along, convert the file to MP3 or WAV.',
  ),
  noStorage: warning(
    'This browser is blocking storage',
    'Everything works, but nothing is kept after you leave. To change that, allow site data for this page.',
  ),
  noClipboard: warning('The browser refused to copy', 'Select the text and copy it by hand, or save it.'),
} satisfies Record<string, Problem>;

const FAILURES: Partial<Record<ErrorCode, Problem>> = {
  'server-down': danger('The server cannot be reached', 'Check your connection and try again.'),
  unauthorized: danger(
    'The server refused this page',
    'Try again, and if it happens twice, ask whoever hosts it to check the page’s access token.',
  ),
  'model-missing': danger(
    'The server does not have this model',
    'It may have been replaced. Try again, and if it happens twice, tell whoever hosts the page.',
  ),
  'model-damaged': danger(
    'The model is damaged',
    'What arrived is not what this page expects, so it was not used. Try again, and if it happens twice, tell whoever hosts the page.',
  ),
  'bad-reply': danger(
    'The server’s answer made no sense',
    'It was thrown away. Try again, and if it happens twice, tell whoever hosts the server.',
  ),
};

export function problemOf(error: unknown): Problem {
  const { code, message } = SottoError.from(error);
  return (
    FAILURES[code] ??
    danger(code === 'bad-audio' ? 'This file cannot be read' : 'Something went wrong', message)
  );
}
