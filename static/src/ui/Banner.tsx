import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Tells the styles how much room the banners take, so that they can keep the page still. */
function measure(): void {
  const strips = [...document.querySelectorAll(".strip")];
  const height = strips.reduce((sum, strip) => sum + strip.getBoundingClientRect().height, 0);
  document.documentElement.style.setProperty("--strips", `${height}px`);
}

/**
 * Holds what comes unasked. It shortens the part of the screen that scrolls, from below, so it
 * neither moves a control nor lies over one. It belongs outside `<main>`.
 */
export function Banner({ children }: { children: ComponentChildren }) {
  const strip = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Most are always empty, and measuring those would slow every change of screen.
    let used = false;
    const watching = new ResizeObserver(([change]) => {
      used ||= Boolean(change?.contentRect.height);
      if (used) measure();
    });
    if (strip.current) watching.observe(strip.current);
    return () => {
      watching.disconnect();
      if (used) requestAnimationFrame(measure);
    };
  }, []);
  return (
    <aside ref={strip} class="strip">
      {children}
    </aside>
  );
}
