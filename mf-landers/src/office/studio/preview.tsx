import type { LanderContent } from '@kindling/shared/contract';
import { office, Panel } from '@kindling/shared/office';
import { DRAFT_PARAMETER, readColour, STUDIO_DRAFT, type Language } from '@kindling/shared/rules';
import { color, radius } from '@kindling/shared/theme';
import { ChoiceChips, IconButton, Notice } from '@kindling/shared/ui';
import { RotateCcw } from 'lucide';
import { useEffect, useRef, useState, type ReactNode, type Ref } from 'react';
import { styled } from 'styled-components';
import { PREVIEW_READY, type PreviewMessage } from '../../lander/preview';

/** Each in its own pixels, with the most room that it gets in ours. */
const DEVICES = {
  phone: { width: 390, height: 780, room: 310 },
  desktop: { width: 1280, height: 800, room: 1280 },
};
type Device = keyof typeof DEVICES;

const DEVICE_CHOICES = [
  { value: 'phone', label: 'Phone' },
  { value: 'desktop', label: 'Desktop' },
] as const;

const Screen = styled.div<{ $device: Device }>`
  position: relative;
  width: 100%;
  max-width: ${({ $device }) => DEVICES[$device].room}px;
  margin-inline: auto;
  aspect-ratio: ${({ $device }) => DEVICES[$device].width / DEVICES[$device].height};
  overflow: clip;
  border-radius: ${radius.banner};
  background: ${color.sunken};
  box-shadow: 0 0 0 1px ${color.line};

  iframe {
    position: absolute;
    max-width: none;
    border: 0;
    transform-origin: 0 0;
  }
`;

/** The template's real page at a device's size, scaled to the room that there is. */
function Frame({
  template,
  device,
  ref,
}: {
  template: string;
  device: Device;
  ref?: Ref<HTMLIFrameElement>;
}): ReactNode {
  const { width, height } = DEVICES[device];
  const screen = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  useEffect(() => {
    const measure = (): void => setRoom(screen.current?.clientWidth ?? 0);
    // A dialog has no size until it has opened.
    const frame = requestAnimationFrame(measure);
    addEventListener('resize', measure);
    return () => {
      cancelAnimationFrame(frame);
      removeEventListener('resize', measure);
    };
  }, [device]);
  // The back office knows none of the members' routes by name.
  const address = `/landers/${template}?${DRAFT_PARAMETER}=${STUDIO_DRAFT}`;
  return (
    <Screen ref={screen} $device={device}>
      <iframe
        ref={ref}
        title="The lander"
        src={address}
        width={width}
        height={height}
        style={{ scale: String(room / width) }}
      />
    </Screen>
  );
}

export function TemplateSample({ template }: { template: string }): ReactNode {
  return (
    <div inert>
      <Frame key={template} template={template} device="desktop" />
    </div>
  );
}

interface PreviewProps {
  template: string;
  content: LanderContent;
  language: Language;
}

function messageOf({ template, content, language }: PreviewProps): PreviewMessage {
  // A colour that is half typed leaves the template's own.
  const { background = '', accent = '' } = content.colors;
  const colors = { background: readColour(background), accent: readColour(accent) };
  return {
    language,
    previewed: { ...content, id: null, template, colors, texts: content.texts[language] ?? {} },
  };
}

export function Preview({ template, content, language }: PreviewProps): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [device, setDevice] = useState<Device>('phone');
  const [starts, setStarts] = useState(0);

  useEffect(() => {
    const send = (): void =>
      frame.current?.contentWindow?.postMessage(messageOf({ template, content, language }), location.origin);
    function answer({ source, data }: MessageEvent): void {
      if (source === frame.current?.contentWindow && data === PREVIEW_READY) send();
    }
    send();
    addEventListener('message', answer);
    return () => removeEventListener('message', answer);
  }, [template, content, language]);

  const { site, sites } = office();
  const host = sites.find(({ domain }) => domain === location.hostname);
  const restart = (
    <IconButton icon={RotateCcw} label="Start the preview again" onClick={() => setStarts(starts + 1)} />
  );
  return (
    <Panel title="Preview" lead="The real page, as you type. It is not counted." actions={restart}>
      <ChoiceChips label="Screen" options={DEVICE_CHOICES} value={device} onChange={setDevice} />
      {host && host.id !== site.id && (
        <Notice>
          The logo, colours and profiles here are those of {host.name}. To see those of {site.name}, share the
          draft or open the back office at {site.domain}.
        </Notice>
      )}
      <Frame key={starts} ref={frame} template={template} device={device} />
    </Panel>
  );
}
