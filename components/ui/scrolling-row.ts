/** A row that scrolls when it is too long. It fades out at its right end, to show that there is more. */
export const scrollingRowClass =
  'flex scroll-pr-6 overflow-x-auto mask-r-from-[calc(100%-1.5rem)] pr-6 [scrollbar-width:thin]';

/** A ref for the row's current item. `scrollIntoView` would move the page as well. */
export function keepInRow(item: HTMLElement | null) {
  const row = item?.parentElement;
  if (!row) return;
  const { left, right } = item.getBoundingClientRect();
  const edges = row.getBoundingClientRect();
  const fadeStart = edges.right - parseFloat(getComputedStyle(row).paddingRight);
  row.scrollLeft += Math.min(left - edges.left, Math.max(0, right - fadeStart));
}
