/// <reference types="vite/client" />
// The SDK in a Vite app. With the SDK and Vite installed in a copy of this folder:
//   SOTTO_SERVER=http://127.0.0.1:8080 VITE_MODEL=MODEL_HASH npx vite
import { Sotto, SottoError } from '@sotto/client';

const input = document.querySelector('input') as HTMLInputElement;
const output = document.querySelector('output') as HTMLOutputElement;
const sotto = new Sotto({ server: location.origin, model: import.meta.env.VITE_MODEL });

input.onchange = async () => {
  const file = input.files?.[0];
  if (!file) return;
  try {
    output.value = (await sotto.transcribe(file)).text;
  } catch (error) {
    output.value = SottoError.from(error).message;
  }
};
