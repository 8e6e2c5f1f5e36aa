import { KeyRound, MonitorSmartphone, Server } from 'lucide-react';
import { type JSX, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Connection } from '../session/connection.ts';
import { useStore } from '../store.ts';
import { formatBytes, formatClock, formatHex } from '../units.ts';
import { drawBytes, drawFeatures, drawScores, drawWaveform, spellScores } from './pictures.ts';
import type { SeenBlock } from './traffic.ts';

const INPUTS = {
  features: {
    caption: 'Sound and features. Neither leaves.',
    picture: 'Its features over time',
    step: 'Features',
  },
  waveform: {
    caption: 'Sound, levelled. Sent only encrypted.',
    picture: 'Its samples, levelled',
    step: 'Level',
  },
};

const REPLIES = {
  phones: { caption: 'The reply: a row for each speech sound.', picture: 'The decrypted phone scores' },
  words: { caption: 'The reply: a row for each word.', picture: 'The decrypted word scores' },
};

/** One block on its way out and back. */
export function Inspector({ connection }: { connection: Connection }): JSX.Element {
  const info = useStore(connection, (state) => state.info);
  const { block: latest, sentBytes } = useStore(connection.traffic);
  // The block is held while its wrong decryption is shown, so that the two can be compared.
  const [wrong, setWrong] = useState<{ block: SeenBlock; phones: Uint8Array }>();
  const block = wrong?.block ?? latest;
  const shades = wrong?.phones ?? block?.phones;
  const scores = useMemo(() => shades && info && { shades, outputs: info.outputs }, [shades, info]);
  const { sends = 'features', returns = 'phones' } = info ?? {};
  const times = block?.milliseconds;
  const ms = (value?: number): string | undefined =>
    value === undefined ? value : `${Math.round(value)} ms`;

  const toggleKey = async (): Promise<void> => {
    try {
      const held = wrong ? undefined : block;
      setWrong(held && { block: held, phones: await connection.decryptWithWrongKey(held.reply) });
    } catch (error) {
      connection.report(error);
    }
  };

  return (
    <section className="inspector" aria-labelledby="inspector">
      <div className="section-title">
        <h2 id="inspector">What the server sees</h2>
        <p className="muted">
          {block
            ? `Block ${block.index + 1}, from ${formatClock(block.start)} · ${formatBytes(sentBytes)} of encrypted speech sent so far`
            : 'Record or try the sample, and each block of audio shows here.'}
        </p>
      </div>
      <div className="stages">
        <Stage
          icon={<MonitorSmartphone />}
          title="On this device"
          caption={INPUTS[sends].caption}
          facts={{ [INPUTS[sends].step]: ms(times?.features), Encrypt: ms(times?.encrypt) }}
        >
          <div className="screen split">
            <Picture label="The waveform" data={block?.peaks} draw={drawWaveform} />
            <Picture label={INPUTS[sends].picture} data={block?.features} draw={drawFeatures} />
          </div>
          <p className="readout">{block && `${block.features.length} numbers`}</p>
        </Stage>
        <Stage
          icon={<Server />}
          title="Sent to the server"
          caption="Every byte sent, three to a pixel."
          facts={{
            Sent: block && formatBytes(block.request.length),
            'Round trip': ms(times?.roundTrip),
            Server: ms(times?.server),
          }}
        >
          <div className="screen">
            <Picture label="The bytes sent, which look like noise" data={block?.request} draw={drawBytes} />
          </div>
          <p className="readout">{block && formatHex(block.request.subarray(-24))}</p>
        </Stage>
        <Stage
          icon={<KeyRound />}
          title={wrong ? 'Opened with a wrong key' : 'Opened with your key'}
          caption={wrong ? 'The same reply, as others would see it.' : REPLIES[returns].caption}
          facts={{
            Reply: block && formatBytes(block.reply.length),
            Decrypt: ms(times?.decrypt),
            Decode: ms(times?.decode),
          }}
        >
          <div className="screen">
            <Picture label={REPLIES[returns].picture} data={scores} draw={drawScores} />
          </div>
          <p className="readout">{scores && (spellScores(scores) || 'silence')}</p>
          <button
            type="button"
            className="wrong-key"
            aria-pressed={Boolean(wrong)}
            disabled={!block}
            onClick={toggleKey}
          >
            Try a wrong key
          </button>
        </Stage>
      </div>
      <div className="learns">
        <p>
          <strong>The server does learn</strong> your network address, which model you use, when you record
          and for how long. It can tell which recordings used the same keys.
        </p>
        <p>
          <strong>It does not learn</strong> your words, your voice, or whether you spoke at all: silence is
          sent just as speech is. You still trust whoever serves this page’s code, and a dishonest server
          could return wrong words.
        </p>
      </div>
    </section>
  );
}

interface StageProps {
  icon: ReactNode;
  title: string;
  caption: string;
  facts: Record<string, string | undefined>;
  children: ReactNode;
}

function Stage({ icon, title, caption, facts, children }: StageProps): JSX.Element {
  return (
    <div className="card stage">
      <h3>
        {icon}
        {title}
      </h3>
      <p className="muted">{caption}</p>
      <div className="stage-view">{children}</div>
      <dl>
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt className="muted">{name}</dt>
            <dd>{value ?? '–'}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Picture<Data>(props: { label: string; data?: Data; draw: (data: Data) => ImageData }): JSX.Element {
  const { label, data, draw } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // A hidden page has no frames, and so draws nothing.
    const frame = requestAnimationFrame(() => {
      if (!canvas.current || !data) return;
      const image = draw(data);
      Object.assign(canvas.current, { width: image.width, height: image.height });
      canvas.current.getContext('2d')?.putImageData(image, 0, 0);
    });
    return () => cancelAnimationFrame(frame);
  }, [data, draw]);
  return <canvas ref={canvas} role="img" aria-label={label} hidden={!data} />;
}
