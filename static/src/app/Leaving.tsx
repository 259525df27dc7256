import type { Session } from "../game/session";
import { count } from "../game/wording";
import { Cover } from "../ui/Cover";

export function Leaving({ session }: { session: Session }) {
  return (
    <Cover title="Signing out">
      <p role="status">
        This phone has {count(session.phone.held.outbox.length, "action")} to send. Once the server
        has them, it wipes its copy of the game. Bring it to where there is signal.
      </p>
    </Cover>
  );
}
