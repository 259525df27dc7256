// Whether the app can start with no signal, and whether a newer release is waiting.

export type Readiness = "checking" | "ready" | "not-ready" | "insecure";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export class Installation {
  readiness: Readiness = "checking";
  update: ServiceWorker | null = null;
  /** Where the browser lets a page offer to install itself. */
  prompt: InstallPrompt | null = null;

  constructor(private readonly onChange: () => void) {}

  start(): void {
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.prompt = event as InstallPrompt;
      this.onChange();
    });
    if (!navigator.serviceWorker) {
      this.become(isSecureContext ? "not-ready" : "insecure");
      return;
    }
    navigator.serviceWorker.addEventListener("controllerchange", () => void this.check());
    document.addEventListener("visibilitychange", () => document.hidden || void this.check(true));
    void this.check();
  }

  /** Asks the worker, which looks for each of the app's files in its cache. */
  async check(lookForUpdate = false): Promise<void> {
    const workers = navigator.serviceWorker;
    try {
      const registration =
        (await workers.getRegistration()) ?? (await workers.register("/worker.js"));
      this.watch(registration);
      if (lookForUpdate) registration.update().catch(() => {});
      if (!registration.active) return;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => this.become(data ? "ready" : "not-ready");
      registration.active.postMessage("check", [port2]);
    } catch {
      this.become("not-ready");
    }
  }

  /** Only this tab reloads. Others carry on, since the whole app is already in their memory. */
  applyUpdate(): void {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    if (this.update?.state === "installed") this.update.postMessage("update");
    else location.reload();
  }

  private watch(registration: ServiceWorkerRegistration): void {
    const look = () => {
      const { installing, waiting, active } = registration;
      if (installing) installing.onstatechange = look;
      if (waiting && active) this.update = waiting;
      if (!installing && !waiting && !active) this.readiness = "not-ready";
      this.onChange();
    };
    registration.onupdatefound = look;
    look();
  }

  private become(readiness: Readiness): void {
    this.readiness = readiness;
    this.onChange();
  }
}
