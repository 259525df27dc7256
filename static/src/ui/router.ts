// Screens are told apart by path: on iOS a change of hash can ask for the camera again.
import { useEffect, useState } from "preact/hooks";

export function go(to: string, replace = false): void {
  if (replace) history.replaceState(history.state, "", to);
  else history.pushState({ inApp: true }, "", to);
  dispatchEvent(new PopStateEvent("popstate"));
}

export function back(): void {
  if (history.state?.inApp) history.back();
  else go("/", true);
}

/** The name of the screen at an address, and the id of what it shows. */
export function screenAt({ pathname }: URL): [screen: string, id: string] {
  const [screen = "", id = ""] = pathname.replace(/^\/(play\/)?/, "").split("/");
  return [screen, id];
}

export function useAddress(): URL {
  const [address, setAddress] = useState(() => new URL(location.href));
  useEffect(() => {
    const follow = () => setAddress(new URL(location.href));
    const intercept = (event: MouseEvent) => {
      const link = event.target instanceof Element ? event.target.closest("a") : null;
      if (!link || link.target || link.origin !== location.origin) return;
      if (event.metaKey || event.ctrlKey || event.shiftKey) return;
      event.preventDefault();
      go(link.href);
    };
    addEventListener("popstate", follow);
    addEventListener("click", intercept);
    follow();
    return () => {
      removeEventListener("popstate", follow);
      removeEventListener("click", intercept);
    };
  }, []);
  return address;
}
