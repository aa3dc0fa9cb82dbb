/** A world's picture. A newer one loads unseen and then takes the old one's place, but only while it is in view. */
import { Trees } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { thumbnailUrl } from "../../net/index.ts";

const RETRY_MS = 10_000;
/** A picture is about 25 KB, and a running world always has a newer one. */
const RENEW_MS = 30_000;

export function Thumbnail({ id, version }: { id: string; version: string }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [isInView, setInView] = useState(false);
  const [shown, setShown] = useState<string | null>(null);
  const [loading, setLoading] = useState<string | null>(null);
  const [restMs, setRestMs] = useState(0);
  const wanted = thumbnailUrl(id, version);

  useEffect(() => {
    const observer = new IntersectionObserver((sights) => setInView(sights.at(-1)?.isIntersecting ?? false));
    if (frame.current) observer.observe(frame.current);
    return (): void => observer.disconnect();
  }, []);

  // One at a time, so that on a slow line each picture arrives before the next is asked for.
  useEffect(() => {
    if (isInView && restMs === 0 && loading === null && wanted !== shown) setLoading(wanted);
  }, [isInView, restMs, loading, wanted, shown]);

  useEffect(() => {
    if (restMs === 0) return undefined;
    const timer = setTimeout(() => setRestMs(0), restMs);
    return (): void => clearTimeout(timer);
  }, [restMs]);

  function settle(url: string, hasLoaded: boolean): void {
    if (hasLoaded) setShown(url);
    setRestMs(hasLoaded ? RENEW_MS : RETRY_MS);
    setLoading(null);
  }

  return (
    <div ref={frame} class="thumbnail">
      {shown === null && <Trees size={30} />}
      {[shown, loading]
        .filter((url) => url !== null)
        .map((url) => (
          <img
            key={url}
            src={url}
            alt=""
            decoding="sync"
            draggable={false}
            hidden={url !== shown}
            onLoad={() => settle(url, true)}
            onError={() => settle(url, false)}
          />
        ))}
    </div>
  );
}
