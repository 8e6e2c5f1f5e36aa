import './no-eval.ts';
import { createRoot } from 'react-dom/client';
import { TrianglePage } from './triangle-page.tsx';

createRoot(document.getElementById('root') as HTMLElement).render(<TrianglePage />);
