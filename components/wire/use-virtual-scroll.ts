import { useCallback, useLayoutEffect, useRef, useState } from 'react';

/** Browsers cap an element's size, the strictest near 17 million pixels. */
const MAX_EXTENT = 8_000_000;
const OVERSCAN_PX = 120;
/** Assumed until the scroller is measured. */
const LIKELY_VIEWPORT = 480;

const AXES = {
  x: { position: 'scrollLeft', size: 'clientWidth' },
  y: { position: 'scrollTop', size: 'clientHeight' },
} as const;

/**
 * Scrolls over any number of equal items at a constant cost. Virtual-list libraries keep a record
 * for each item and ask for the full extent, and neither works for the bytes of an 8 MB message.
 * Past the cap, one pixel of scrollbar stands for several of content.
 */
export function useVirtualScroll(axis: 'x' | 'y', count: number, itemSize: number) {
  const { position, size } = AXES[axis];
  const scroller = useRef<HTMLDivElement>(null);
  const [viewport, setViewport] = useState(LIKELY_VIEWPORT);
  const [place, setPlace] = useState({ scrolled: 0, offset: 0 });

  const content = count * itemSize;
  const extent = Math.min(content, MAX_EXTENT);
  const scale = content > extent ? (content - viewport) / (extent - viewport) : 1;
  const offset = Math.max(0, Math.min(place.offset, content - viewport));

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setViewport(element[size] || LIKELY_VIEWPORT));
    observer.observe(element);
    return () => observer.disconnect();
  }, [size]);

  /** Scrolls so that the content starts at this many pixels, exactly, whatever the scale. */
  const scrollTo = useCallback(
    (wanted: number) => {
      const element = scroller.current;
      if (!element) return;
      const offset = Math.max(0, Math.min(wanted, content - viewport));
      element[position] = offset / scale;
      const scrolled = element[position];
      setPlace((old) =>
        old.scrolled === scrolled && old.offset === offset ? old : { scrolled, offset },
      );
    },
    [content, viewport, scale, position],
  );

  function onScroll(): void {
    const scrolled = scroller.current?.[position] ?? 0;
    setPlace((old) => (old.scrolled === scrolled ? old : { scrolled, offset: scrolled * scale }));
  }

  const shift = scale === 1 ? 0 : place.scrolled - offset;
  return {
    scroller,
    onScroll,
    scrollTo,
    extent,
    viewport,
    offset,
    /** The items to draw are those from `first` up to `end`. */
    first: Math.max(0, Math.floor((offset - OVERSCAN_PX) / itemSize)),
    end: Math.min(count, Math.ceil((offset + viewport + OVERSCAN_PX) / itemSize)),
    positionOf: (index: number) => index * itemSize + shift,
  };
}
