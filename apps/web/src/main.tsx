import { createRoot } from 'react-dom/client';
import { App, Frame } from './app.tsx';
import { createSession } from './session/session.ts';
import { findObstacle } from './session/support.ts';
import { Notice } from './widgets/notice.tsx';

findObstacle().then((obstacle) => {
  createRoot(document.getElementById('root') as HTMLElement).render(
    <Frame>{obstacle ? <Notice problem={obstacle} /> : <App session={createSession()} />}</Frame>,
  );
});
