// Generated from the server's models: see docs/development.md.

export interface Schemas {
  Aim?: Aim;
  Answer?: Answer;
  Arrival?: Arrival;
  AskClosed?: AskClosed;
  AskMade?: AskMade;
  AskRecord?: AskRecord;
  Asked?: Asked;
  Attempt?: Attempt;
  AttendanceMarked?: AttendanceMarked;
  Award?: Award;
  BadgeReissued?: BadgeReissued;
  BadgeReply?: BadgeReply;
  Blank?: Blank;
  Bonus?: Bonus;
  CallClaimed?: CallClaimed;
  CallClosed?: CallClosed;
  CallMade?: CallMade;
  CallRecord?: CallRecord;
  Card?: Card;
  CardRecord?: CardRecord;
  ChallengeAbandoned?: ChallengeAbandoned;
  ChallengeAnswered?: ChallengeAnswered;
  ChallengeDrawn?: ChallengeDrawn;
  ChallengeHeard?: ChallengeHeard;
  ChallengeOpened?: ChallengeOpened;
  ChallengeRetested?: ChallengeRetested;
  ChallengeScanned?: ChallengeScanned;
  ChallengeShared?: ChallengeShared;
  Change?: Change;
  CharacterAdded?: CharacterAdded;
  CharacterLent?: CharacterLent;
  CharacterProposed?: CharacterProposed;
  CharacterRecord?: CharacterRecord;
  CharacterRetired?: CharacterRetired;
  CharacterReviewed?: CharacterReviewed;
  Claim?: Claim;
  CodeRequest?: CodeRequest;
  ConditionGiven?: ConditionGiven;
  Consequence?: Consequence;
  Cost?: Cost;
  CovenantArea?: CovenantArea;
  CovenantBid?: CovenantBid;
  CovenantBidKind?: CovenantBidKind;
  CovenantBidMade?: CovenantBidMade;
  CovenantChange?: CovenantChange;
  CovenantChanged?: CovenantChanged;
  CovenantChapter?: CovenantChapter;
  CovenantCharge?: CovenantCharge;
  CovenantCircumstance?: CovenantCircumstance;
  CovenantCrossing?: CovenantCrossing;
  CovenantEnded?: CovenantEnded;
  CovenantFactor?: CovenantFactor;
  CovenantFigure?: CovenantFigure;
  CovenantForbidden?: CovenantForbidden;
  CovenantHouse?: CovenantHouse;
  CovenantJump?: CovenantJump;
  CovenantJumping?: CovenantJumping;
  CovenantLaid?: CovenantLaid;
  CovenantLoad?: CovenantLoad;
  CovenantLost?: CovenantLost;
  CovenantMark?: CovenantMark;
  CovenantMode?: CovenantMode;
  CovenantOutcome?: CovenantOutcome;
  CovenantPurpose?: CovenantPurpose;
  CovenantRequest?: CovenantRequest;
  CovenantRoundBegun?: CovenantRoundBegun;
  CovenantRules?: CovenantRules;
  CovenantRulesChange?: CovenantRulesChange;
  CovenantScene?: CovenantScene;
  CovenantShift?: CovenantShift;
  CovenantStance?: CovenantStance;
  CovenantStep?: CovenantStep;
  CovenantStunt?: CovenantStunt;
  CovenantTerms?: CovenantTerms;
  CovenantTerrain?: CovenantTerrain;
  CovenantTier?: CovenantTier;
  CovenantWay?: CovenantWay;
  Defence?: Defence;
  Deletion?: Deletion;
  Detail?: Detail;
  DeviceRecord?: DeviceRecord;
  DeviceRevoked?: DeviceRevoked;
  Die?: Die;
  Dispute?: Dispute;
  Disputer?: Disputer;
  EarlierTexts?: EarlierTexts;
  Effect?: Effect;
  EffectAdded?: EffectAdded;
  EffectEnded?: EffectEnded;
  EffectGiven?: EffectGiven;
  ErasedEvent?: ErasedEvent;
  ErasureRecord?: ErasureRecord;
  ErrorReply?: ErrorReply;
  Event?: Event;
  FaceRecord?: FaceRecord;
  FacesShown?: FacesShown;
  Fight?: Fight;
  FightBegun?: FightBegun;
  FightClosed?: FightClosed;
  FightJoined?: FightJoined;
  FightOrder?: FightOrder;
  FightPlaced?: FightPlaced;
  FightTurned?: FightTurned;
  Fighter?: Fighter;
  Figure?: Figure;
  FindRecord?: FindRecord;
  Fingers?: Fingers;
  FirstCall?: FirstCall;
  FlagClosed?: FlagClosed;
  FlagRecord?: FlagRecord;
  GameRecord?: GameRecord;
  GiftAnswered?: GiftAnswered;
  GiftCode?: GiftCode;
  GiftOffered?: GiftOffered;
  GiftPoolsChanged?: GiftPoolsChanged;
  GiftPoolsRecord?: GiftPoolsRecord;
  GiftRecord?: GiftRecord;
  GiftWithdrawn?: GiftWithdrawn;
  Handover?: Handover;
  HoldingRecord?: HoldingRecord;
  InitiativeTaken?: InitiativeTaken;
  Invitation?: Invitation;
  InviteLink?: InviteLink;
  InviteRequest?: InviteRequest;
  Invitee?: Invitee;
  Item?: Item;
  ItemBefore?: ItemBefore;
  ItemMoved?: ItemMoved;
  ItemPassed?: ItemPassed;
  ItemRecord?: ItemRecord;
  ItemRemoved?: ItemRemoved;
  ItemSaved?: ItemSaved;
  JoinRequest?: JoinRequest;
  Joined?: Joined;
  Keeping?: Keeping;
  Kept?: Kept;
  LaterRoll?: LaterRoll;
  Mend?: Mend;
  MessageRead?: MessageRead;
  MessageRecord?: MessageRecord;
  MessageSent?: MessageSent;
  MessageWithdrawn?: MessageWithdrawn;
  NeedsGrant?: NeedsGrant;
  NeedsItem?: NeedsItem;
  NeedsTrait?: NeedsTrait;
  Night?: Night;
  NightBegun?: NightBegun;
  NightClosed?: NightClosed;
  NightStart?: NightStart;
  NoteAdded?: NoteAdded;
  NoteRecord?: NoteRecord;
  NoticeEnded?: NoticeEnded;
  NoticeRecord?: NoticeRecord;
  NoticeSent?: NoticeSent;
  Outcome?: Outcome;
  Part?: Part;
  Party?: Party;
  PhoneRecord?: PhoneRecord;
  Pick?: Pick;
  PieceRecord?: PieceRecord;
  PlacesChanged?: PlacesChanged;
  PlayerErased?: PlayerErased;
  Pool?: Pool;
  PoolAffected?: PoolAffected;
  PoolChange?: PoolChange;
  PoolChanged?: PoolChanged;
  PoolMoved?: PoolMoved;
  PortraitSaved?: PortraitSaved;
  Power?: Power;
  PowerUsed?: PowerUsed;
  PowersUsed?: PowersUsed;
  Problem?: Problem;
  Prop?: Prop;
  PropFound?: PropFound;
  PropRecord?: PropRecord;
  PropSaved?: PropSaved;
  PropSwitched?: PropSwitched;
  PropTried?: PropTried;
  Redraw?: Redraw;
  Renaming?: Renaming;
  Report?: Report;
  RevisionRecord?: RevisionRecord;
  RollDisputed?: RollDisputed;
  RollMade?: RollMade;
  RollRecord?: RollRecord;
  RollRuled?: RollRuled;
  Rules?: Rules;
  RulesChange?: RulesChange;
  RulesChanged?: RulesChanged;
  Ruling?: Ruling;
  SceneEnded?: SceneEnded;
  SealedPropRecord?: SealedPropRecord;
  SentMessageRecord?: SentMessageRecord;
  Sheet?: Sheet;
  SheetEdit?: SheetEdit;
  SheetEdited?: SheetEdited;
  Showing?: Showing;
  ShowingRecord?: ShowingRecord;
  Stopwatch?: Stopwatch;
  SyncReply?: SyncReply;
  SyncRequest?: SyncRequest;
  Terms?: Terms;
  Trait?: Trait;
  Uses?: Uses;
  WarriorsAbsorb?: WarriorsAbsorb;
  WarriorsAlly?: WarriorsAlly;
  WarriorsAspect?: WarriorsAspect;
  WarriorsCompel?: WarriorsCompel;
  WarriorsCondition?: WarriorsCondition;
  WarriorsConditioned?: WarriorsConditioned;
  WarriorsDismissed?: WarriorsDismissed;
  WarriorsDraw?: WarriorsDraw;
  WarriorsEnded?: WarriorsEnded;
  WarriorsEntered?: WarriorsEntered;
  WarriorsExchange?: WarriorsExchange;
  WarriorsFailure?: WarriorsFailure;
  WarriorsFramed?: WarriorsFramed;
  WarriorsGain?: WarriorsGain;
  WarriorsInvoke?: WarriorsInvoke;
  WarriorsMark?: WarriorsMark;
  WarriorsOffer?: WarriorsOffer;
  WarriorsOffered?: WarriorsOffered;
  WarriorsOutcome?: WarriorsOutcome;
  WarriorsPass?: WarriorsPass;
  WarriorsPlaced?: WarriorsPlaced;
  WarriorsPlayed?: WarriorsPlayed;
  WarriorsReplied?: WarriorsReplied;
  WarriorsReply?: WarriorsReply;
  WarriorsRequest?: WarriorsRequest;
  WarriorsRoll?: WarriorsRoll;
  WarriorsRules?: WarriorsRules;
  WarriorsScene?: WarriorsScene;
  WarriorsStretch?: WarriorsStretch;
  WarriorsStunt?: WarriorsStunt;
  WarriorsTerms?: WarriorsTerms;
  WarriorsTracked?: WarriorsTracked;
  WarriorsWord?: WarriorsWord;
  Withdrawal?: Withdrawal;
  Working?: Working;
  WoundLevel?: WoundLevel;
  Wounds?: Wounds;
}
export interface Aim {
  roll: string;
  target: string;
}
/**
 * Only a quarantined event has a code and a message: a flag's cause is for storytellers.
 *
 * `message` is English. `said` is the same in the request's language, if that is another.
 */
export interface Answer {
  id: string;
  status: "applied" | "flagged" | "quarantined";
  code:
    | (
        | "malformed"
        | "too-large"
        | "not-joined"
        | "forbidden"
        | "revoked"
        | "not-found"
        | "conflict"
        | "invite-used"
        | "throttled"
        | "unreadable-file"
        | "unavailable"
      )
    | null;
  message: string | null;
  said?: string | null;
}
/**
 * A check-in that waits for the next night to begin.
 */
export interface Arrival {
  character: string;
  at: number;
  by: string;
}
export interface AskClosed {
  type: "ask.closed";
  ask: string;
}
/**
 * A storyteller asks for an uncontested roll. Older phones send `attempt` for `request`.
 */
export interface AskMade {
  type: "ask.made";
  ask: string;
  /**
   * @minItems 1
   * @maxItems 60
   */
  characters: string[];
  request: Attempt | WarriorsRequest | CovenantRequest | null;
  attempt: Attempt | null;
}
/**
 * A power, or a trait and any that are `also` added, or with neither an untrained roll.
 */
export interface Attempt {
  power: string | null;
  trait: string | null;
  situational: number;
  /**
   * @maxItems 2
   */
  also?: string[];
}
/**
 * With no skill, the roll is untrained.
 */
export interface WarriorsRequest {
  skill: string | null;
  difficulty: number;
}
/**
 * `number` is the difficulty of a free-form bid, or the stages of a climb or a swim.
 */
export interface CovenantRequest {
  bid: "move" | "stand" | "jump" | "climb" | "swim" | "balance" | "free";
  tier: ("easy" | "medium" | "hard" | "heroic" | "legendary") | null;
  purpose: "other" | "ranged" | "cover" | "close" | "stealth";
  number: number;
  tools: boolean;
}
/**
 * `attempt` repeats the request for older phones. One that they made may have only that.
 */
export interface AskRecord {
  kind: "ask";
  id: string;
  position: number;
  at: number;
  open: boolean;
  by: string;
  request: Attempt | WarriorsRequest | CovenantRequest | null;
  attempt: Attempt;
  asked: Asked[];
}
/**
 * One who is `excused` is no longer asked, as when a storyteller has heard their total.
 */
export interface Asked {
  character: string;
  roll: string | null;
  excused?: boolean;
}
/**
 * `night` is the one that the phone meant. With none, it is the open night or else the next.
 */
export interface AttendanceMarked {
  type: "attendance.marked";
  character: string;
  attendance: "in" | "out";
  night: number | null;
}
export interface Award {
  pool: string;
  amount: number;
}
export interface BadgeReissued {
  type: "badge.reissued";
  character: string;
}
export interface BadgeReply {
  name: string;
}
/**
 * A line to fill in. It has no figure and no text.
 */
export interface Blank {
  name: string;
  among: "traits" | "pools" | "fields";
  group: string;
}
/**
 * Before drawing, a side may pay the cost to add `by` to their roll.
 */
export interface Bonus {
  cost: Cost;
  by: number;
}
export interface Cost {
  pool: string;
  amount: number;
}
export interface CallClaimed {
  type: "call.claimed";
  call: string;
}
export interface CallClosed {
  type: "call.closed";
  call: string;
}
/**
 * Making an open call again changes its place.
 *
 * A phone has one open call and one open alert. A further one takes the place of the earlier.
 */
export interface CallMade {
  type: "call.made";
  call: string;
  character: string | null;
  place: string | null;
  safety: boolean;
}
/**
 * A dispute's call has the id of its roll, and its `callers` say where each side is.
 *
 * A call that has replaced others from its phone has the time and order of the `first`.
 */
export interface CallRecord {
  kind: "call";
  id: string;
  position: number;
  at: number;
  open: boolean;
  nature: "call" | "dispute" | "safety";
  character: string | null;
  device: string | null;
  by: string;
  place: string | null;
  claim: Claim | null;
  callers: Disputer[];
  first: FirstCall | null;
  ended: ("done" | "withdrawn" | "replaced" | "night" | "revoked") | null;
}
/**
 * It lapses at `until`, by the server's clock.
 */
export interface Claim {
  by: string;
  device: string | null;
  until: number;
}
export interface Disputer {
  character: string;
  place: string | null;
}
export interface FirstCall {
  position: number;
  at: number;
}
export interface Card {
  method: "card";
  rank: "A" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10";
  suit: ("spades" | "hearts" | "diamonds" | "clubs") | null;
}
/**
 * What a character's badge tells another player.
 */
export interface CardRecord {
  kind: "card";
  id: string;
  badge: string;
  code: string;
  name: string;
  retired: boolean;
}
export interface ChallengeAbandoned {
  type: "challenge.abandoned";
  roll: string;
}
/**
 * The defender's input.
 */
export interface ChallengeAnswered {
  type: "challenge.answered";
  roll: string;
  sheet: string;
  part: Part;
}
/**
 * One side's input. There is no draw from a defender who relents, or for a power with no roll.
 *
 * Every part lends a hand to the opponent's throw, so that each side may draw by any method.
 * The player picks it when they throw fingers themselves; otherwise their phone does.
 */
export interface Part {
  draw: (Stopwatch | Card | Fingers | Die | Pick) | null;
  lent: number;
  by_hand: boolean;
  /**
   * @maxItems 30
   */
  effects: Effect[];
  trait: string | null;
  situational: number;
  /**
   * @maxItems 2
   */
  also?: string[];
  refuses?: boolean;
  spends?: boolean;
  retest?: Redraw | null;
}
export interface Stopwatch {
  method: "stopwatch";
  ms: number;
}
export interface Fingers {
  method: "fingers";
  /**
   * @minItems 2
   * @maxItems 2
   */
  hands: number[];
}
export interface Die {
  method: "die";
  face: number;
}
/**
 * One hand of a throw of fingers. The other hand is the one that the opponent lends.
 */
export interface Pick {
  method: "pick";
  hand: number;
}
/**
 * A condition on a character. With no trait, its modifier applies to every roll.
 *
 * One whose `by` is 0 has no modifier. The server sets `since`, which is by its own clock.
 */
export interface Effect {
  id: string;
  name: string;
  by: number;
  trait: string | null;
  text: string;
  lasts: number | ("scene" | "night" | "lifted");
  /**
   * Milliseconds since 1970, UTC
   */
  since: number;
}
export interface Redraw {
  draw: Stopwatch | Card | Fingers | Die;
  by_hand: boolean;
}
/**
 * The actor's input.
 */
export interface ChallengeDrawn {
  type: "challenge.drawn";
  roll: string;
  sheet: string;
  part: Part;
}
/**
 * The verdict as the actor scanned it back.
 */
export interface ChallengeHeard {
  type: "challenge.heard";
  roll: string;
  seen: Outcome;
}
/**
 * A power with no roll has no arithmetic, and is "contested" if its target refused it.
 */
export interface Outcome {
  kind: "uncontested" | "contested" | "relented";
  succeeded: boolean;
  reason: ("success" | "no-success" | "more" | "draw" | "fewer") | null;
  actor: Working | null;
  defender: Working | null;
  defence: Defence | null;
  retested?: ("actor" | "defender") | null;
  /**
   * @maxItems 8
   */
  taken?: Figure[];
}
/**
 * One side's arithmetic. The modifier is the traits, effects, bonus and situation.
 */
export interface Working {
  draw: Stopwatch | Card | Fingers | Die;
  by_hand: boolean;
  roll: number;
  /**
   * @maxItems 3
   */
  traits: Figure[];
  /**
   * @maxItems 30
   */
  effects: Figure[];
  situational: number;
  modifier: number;
  subtracted: Figure | null;
  total: number | null;
  successes: number | null;
  bonus?: Figure | null;
  first?: number | null;
}
/**
 * A null value is one that this viewer may not see.
 */
export interface Figure {
  name: string;
  value: number | null;
}
/**
 * What the defender resisted with, which the actor is told.
 */
export interface Defence {
  /**
   * @maxItems 3
   */
  traits: string[];
  situational: number;
}
/**
 * With `also`, the same attempt is made on further targets, each as a roll of its own.
 */
export interface ChallengeOpened {
  type: "challenge.opened";
  roll: string;
  character: string;
  target: string;
  rules: string;
  attempt: Attempt;
  /**
   * @maxItems 59
   */
  also: Aim[];
}
/**
 * The loser's second draw in any roll. `seen` is there if the phone could judge it alone.
 */
export interface ChallengeRetested {
  type: "challenge.retested";
  roll: string;
  side: "actor" | "defender";
  redraw: Redraw;
  seen: Outcome | null;
}
/**
 * All of a challenge that the defender's phone settled, from the actor's code.
 */
export interface ChallengeScanned {
  type: "challenge.scanned";
  roll: string;
  character: string;
  sheet: string;
  part: Part | null;
  actor: string;
  actor_sheet: string;
  actor_part: Part;
  rules: string;
  attempt: Attempt;
  seen: Outcome;
}
/**
 * The defender's input, given on the actor's phone. With no `seen`, the server settles it.
 */
export interface ChallengeShared {
  type: "challenge.shared";
  roll: string;
  part: Part | null;
  seen: Outcome | null;
}
/**
 * Null is a line that was not on the sheet, or is no longer.
 *
 * `phrases` has the code and values of each part that is the app's own words, and not a person's.
 * If it has a `line`, that says the whole change.
 */
export interface Change {
  what: string;
  before: string | null;
  after: string | null;
  phrases?: {
    [k: string]: {
      [k: string]: unknown;
    };
  } | null;
}
export interface CharacterAdded {
  type: "character.added";
  character: string;
  sheet: Sheet;
}
export interface Sheet {
  /**
   * @maxItems 1000
   */
  traits: Trait[];
  /**
   * @maxItems 1000
   */
  pools: Pool[];
  /**
   * @maxItems 1000
   */
  fields: Detail[];
  name: string;
  player: string;
  alias: string;
  npc: boolean;
  notes: string;
  secrets: string;
}
export interface Trait {
  name: string;
  rating: number;
  /**
   * The heading that it is shown under, such as Abilities. In an edit, a trait with none stays in its group, and a blank takes it out.
   */
  group?: string | null;
}
export interface Pool {
  name: string;
  current: number;
  max: number;
}
/**
 * A field of text, such as a clan.
 */
export interface Detail {
  name: string;
  text: string;
}
export interface CharacterLent {
  type: "character.lent";
  character: string;
  device: string;
  lent: boolean;
}
/**
 * A sheet that a player typed. Proposing it again replaces it, until it is approved.
 */
export interface CharacterProposed {
  type: "character.proposed";
  character: string;
  sheet: Sheet;
}
/**
 * `effects` may hold some whose minutes have run out. `scene` is when their scene began.
 */
export interface CharacterRecord {
  kind: "character";
  id: string;
  badge: string;
  code: string;
  standing: "pending" | "active" | "declined" | "retired";
  sheet: Sheet;
  effects: Effect[];
  attendance: ("in" | "out") | null;
  scene: number;
}
export interface CharacterRetired {
  type: "character.retired";
  character: string;
  retired: boolean;
}
/**
 * `sheet` is the hash of the traits that the storyteller read.
 */
export interface CharacterReviewed {
  type: "character.reviewed";
  character: string;
  sheet: string;
  approved: boolean;
}
export interface CodeRequest {
  code: string;
  attempt: string;
}
/**
 * Its modifier is `by`, to rolls that add `trait`, or with no trait to every roll.
 */
export interface ConditionGiven {
  kind: "condition";
  name: string;
  by: number;
  trait: string | null;
}
/**
 * A change that a roll made to the game, or would have made with the opposite verdict.
 */
export interface Consequence {
  id: string;
  when: "rolled" | "overturned" | "either";
  change:
    | PoolMoved
    | EffectAdded
    | ItemPassed
    | PropTried
    | PoolAffected
    | PowerUsed
    | InitiativeTaken
    | WarriorsMark
    | WarriorsGain
    | CovenantCharge
    | CovenantShift;
  confided: boolean;
  in_force: boolean;
}
export interface PoolMoved {
  kind: "pool";
  character: string;
  pool: string;
  by: number;
}
/**
 * Its time starts when it is made, which for an overturned roll is at the ruling.
 */
export interface EffectAdded {
  kind: "effect";
  character: string;
  effect: Effect;
}
/**
 * One of an item goes from a prop, which is called `place`, to a character.
 *
 * A prop gives only once. The item is here whole, so that a phone with no signal can show it.
 */
export interface ItemPassed {
  kind: "item";
  character: string;
  item: Item;
  prop: string;
  place: string;
}
/**
 * All that its holder may know. They may add `by` to a roll of `trait`, or with none any.
 */
export interface Item {
  id: string;
  name: string;
  text: string;
  by: number;
  trait: string | null;
}
/**
 * One step of a try, which counts for as long as its consequence is in force.
 *
 * It changes nothing else: a journal, and the attempts that are left, are read from the rolls.
 * `text` is what a tier reveals, or with "gone" the name of the item that had been taken.
 */
export interface PropTried {
  kind: "prop";
  character: string;
  find: string;
  step: "attempt" | "failure" | "success" | "great_success" | "gone";
  text: string;
}
/**
 * A move of a pool that only its owner and storytellers see, since it can betray a figure.
 */
export interface PoolAffected {
  kind: "affected";
  character: string;
  pool: string;
  by: number;
}
/**
 * `roll` is the first roll of the attempt, and `at` is by the server's clock.
 */
export interface PowerUsed {
  kind: "use";
  character: string;
  power: string;
  name: string;
  roll: string;
  at: number;
}
export interface InitiativeTaken {
  kind: "initiative";
  fight: string;
  character: string;
  total: number;
}
/**
 * `to` is a character, or for a free invoke that is `spent` the aspect.
 */
export interface WarriorsMark {
  kind: "mark";
  scene: string;
  what: "grace" | "stress" | "condition" | "out" | "owed" | "spent";
  to: string;
  by: number;
  name: string;
}
/**
 * An aspect or a boost, or further free invokes of an aspect that is `known`.
 */
export interface WarriorsGain {
  kind: "gain";
  scene: string;
  aspect: WarriorsAspect;
  known: boolean;
}
/**
 * It came with `free` invokes, which are the `holder`'s side's, or with no holder anyone's.
 *
 * They are never for the foe that they were won `against`. Entries with one name and one `owner`
 * are one aspect, so that each roll's free invokes keep their own holder and can be undone.
 */
export interface WarriorsAspect {
  id: string;
  name: string;
  owner: string | null;
  holder: string | null;
  free: number;
  boost: boolean;
  against: string | null;
}
/**
 * Discipline that was spent in a `scene`, and is due back at the end of the `period`.
 *
 * It was spent in this `chapter`, when so many of its scenes had ended.
 */
export interface CovenantCharge {
  kind: "discipline";
  character: string;
  scene: string | null;
  period: "scene" | "chapter" | "long-term";
  amount: number;
  chapter: number;
  scenes_ended: number;
}
/**
 * One line of a figure, `before` and `after` a bid that found it in this `round`.
 */
export interface CovenantShift {
  kind: "figure";
  character: string;
  scene: string | null;
  round: number;
  line: string;
  before: {
    [k: string]: boolean | number | string | null;
  };
  after: {
    [k: string]: boolean | number | string | null;
  };
}
export interface CovenantArea {
  cell: number;
  name: string;
  terrain: "clear" | "rugged" | "broken";
}
/**
 * `purpose` and `difficulty` are those of a free-form bid.
 */
export interface CovenantBid {
  bid: "move" | "stand" | "jump" | "climb" | "swim" | "balance" | "free";
  amount: number;
  mode: "foot" | "flying" | "vehicle" | "mount";
  stance: "standing" | "kneeling" | "prone";
  terrain: "clear" | "rugged" | "broken";
  /**
   * @maxItems 30
   */
  stunts: (
    | "kip-up"
    | "run-silent"
    | "dash"
    | "stunt"
    | "powerslide"
    | "carry"
    | "drag"
    | "greater-distance"
    | "elusive-target"
  )[];
  over_velocity: boolean;
  occupied: boolean;
  tier: ("easy" | "medium" | "hard" | "heroic" | "legendary") | null;
  jump: CovenantJump | null;
  load: CovenantLoad | null;
  purpose: "other" | "ranged" | "cover" | "close" | "stealth";
  difficulty: number | null;
}
/**
 * `limit` is the FM's, in bases. At 0 the usual one holds.
 */
export interface CovenantJump {
  direction: "distance" | "height";
  metres: number;
  height: number;
  ledge: boolean;
  waived: boolean;
  limit: number;
}
/**
 * What is carried or dragged, by someone whose size is `bearer`.
 */
export interface CovenantLoad {
  size: number;
  bearer: number;
  helpers: number;
}
/**
 * `traits` are those suggested. A move takes them from its mode.
 */
export interface CovenantBidKind {
  id: "move" | "stand" | "jump" | "climb" | "swim" | "balance" | "free";
  name: string;
  traits: string[];
  failure: string;
}
export interface CovenantBidMade {
  bid: CovenantBid;
  /**
   * @maxItems 1000
   */
  factors: CovenantFactor[];
  scene: string | null;
  start: number;
  /**
   * @maxItems 2
   */
  path: CovenantStep[];
  passenger: string | null;
  stages: number;
  stage: number | null;
  tools: boolean;
  kneel: boolean;
  type: "covenant.bid";
  character: string;
  round: number;
  roll: string;
  sheet: string;
  rules: string;
  ask: string | null;
  chapter: number | null;
}
/**
 * So many advantages, or below 0 disadvantages. `edge` is the one that a Stunt carried over.
 */
export interface CovenantFactor {
  source: "trait" | "circumstance" | "effect" | "edge" | "rule";
  name: string;
  by: number;
}
/**
 * An area to enter. It is `occupied` if the phone showed an opponent there.
 */
export interface CovenantStep {
  area: number;
  name: string;
  occupied: boolean;
}
/**
 * Null leaves a thing as it is. A fall sets the stages that are `done` back to 0.
 */
export interface CovenantChange {
  stance: ("standing" | "kneeling" | "prone") | null;
  mode: ("foot" | "flying" | "vehicle" | "mount") | null;
  elusive: 0 | null;
  area: number | null;
  foe: boolean | null;
  hidden: boolean | null;
  stopped: boolean | null;
  waived: boolean | null;
  limit: number | null;
  drowning: boolean | null;
  falling: boolean | null;
  done: 0 | null;
}
/**
 * A player may get lower, change mode, use up Elusive Target or begin the next round.
 */
export interface CovenantChanged {
  type: "covenant.changed";
  character: string;
  scene: string | null;
  round: number;
  change: CovenantChange;
}
/**
 * `scenes` are the ids of those begun in it. The first chapter needs none, as it has them all.
 *
 * `scenes_ended` counts those with no map too.
 */
export interface CovenantChapter {
  number: number;
  scenes: string[];
  scenes_ended: number;
}
/**
 * `when` is what settles it. One that is `riding` is offered only on a mount or vehicle.
 */
export interface CovenantCircumstance {
  name: string;
  helps: ("move" | "stand" | "jump" | "climb" | "swim" | "balance" | "free")[];
  hinders: ("move" | "stand" | "jump" | "climb" | "swim" | "balance" | "free")[];
  when: "sheet" | "scene" | "riding" | "large" | "small" | "flight";
}
/**
 * A gap has `metres`. A cliff or water has a `tier` and `stages`. A cliff may need `tools`.
 */
export interface CovenantCrossing {
  kind: "gap" | "cliff" | "water";
  metres: number;
  tier: "easy" | "medium" | "hard" | "heroic" | "legendary";
  stages: number;
  tools: boolean;
}
/**
 * The end of a chapter is also the end of its scene.
 *
 * It names the chapter, so that two storytellers who both end it end no later one.
 */
export interface CovenantEnded {
  type: "covenant.ended";
  scene: string | null;
  period: "scene" | "chapter";
  chapter: number | null;
}
/**
 * Figures that differ in `foe` are opponents. `area` 0 is off the map.
 *
 * `went`, `went_before` and `stopped` speak of `round`, and count areas ridden. `edge` is a
 * Stunt's advantage, and `elusive` the bid that meets the next attack. `waived` and `limit` are
 * the FM's word on the next jump. `done` of `stages` are behind them in their `task`, which
 * may need `tools`, and may lead `toward` an area.
 */
export interface CovenantFigure {
  character: string;
  area: number;
  foe: boolean;
  hidden: boolean;
  stance: "standing" | "kneeling" | "prone";
  mode: "foot" | "flying" | "vehicle" | "mount";
  round: number;
  went: number;
  went_before: number;
  stopped: boolean;
  edge: boolean;
  elusive: number;
  waived: boolean;
  limit: number;
  task: ("climb" | "swim") | null;
  tier: ("easy" | "medium" | "hard" | "heroic" | "legendary") | null;
  done: number;
  stages: number;
  tools: boolean;
  toward: number;
  drowning: boolean;
  falling: boolean;
  lost_scene: number;
  lost_chapter: number;
  last_move: string | null;
}
/**
 * The rules that refuse a bid, in the words that both evaluators use.
 */
export interface CovenantForbidden {
  far: string;
  wall: string;
  barred: string;
  off_map: string;
  drowning: string;
  stopped: string;
  standing: string;
  climb: string;
  tools: string;
  dash_twice: string;
  dash: string;
  stunt: string;
  load: string;
  greater_distance: string;
  difficulty: string;
}
export interface CovenantHouse {
  /**
   * @minItems 5
   * @maxItems 5
   */
  tiers: number[];
  half_rounds_up: boolean;
  failure_is_paid: boolean;
  may_overdraw: boolean;
  cost_lasts: "scene" | "chapter" | "long-term";
  per_stunt: number;
  stance_hinders_kip_up: boolean;
  part_is_a_base: boolean;
  greater_distance: number;
  usual_height: number;
}
/**
 * `distance` and `height` are the limits, in bases.
 */
export interface CovenantJumping {
  difficulty: number;
  per_base: number;
  distance: number;
  height: number;
}
/**
 * A new scene, or a new layout of the one that is running.
 *
 * `was` is the layout that the storyteller began from. With it, only their changes are applied.
 */
export interface CovenantLaid {
  type: "covenant.laid";
  scene: CovenantScene;
  was: CovenantScene | null;
}
/**
 * `edition` counts its layouts. `conditions` are circumstances that hold for everyone.
 */
export interface CovenantScene {
  id: string;
  name: string;
  edition: number;
  round: number;
  /**
   * @minItems 1
   * @maxItems 24
   */
  areas: CovenantArea[];
  /**
   * @maxItems 96
   */
  ways: CovenantWay[];
  /**
   * @maxItems 4
   */
  barred: ("foot" | "flying" | "vehicle" | "mount")[];
  /**
   * @maxItems 30
   */
  conditions: string[];
}
/**
 * What lies between two areas. A window is an open one.
 *
 * A way with a `crossing` is a wall in `kind`, so that a phone which knows of no crossings lets
 * nobody walk over it.
 */
export interface CovenantWay {
  /**
   * @minItems 2
   * @maxItems 2
   */
  ends: number[];
  kind: "open" | "door" | "window" | "wall";
  crossing: CovenantCrossing | null;
}
/**
 * Damage, or any other loss of Discipline. Below 0 gives it back.
 *
 * `scene` and `chapter` are those that the phone knew of.
 */
export interface CovenantLost {
  type: "covenant.lost";
  character: string;
  period: "scene" | "chapter" | "long-term";
  amount: number;
  scene: string | null;
  chapter: number | null;
}
/**
 * Something that is true of a figure or not. The FM can set one that has a `name`.
 */
export interface CovenantMark {
  id: "hidden" | "foe" | "stopped" | "drowning" | "falling" | "waived" | "edge";
  name: string;
  note: string;
}
export interface CovenantMode {
  id: "foot" | "flying" | "vehicle" | "mount";
  name: string;
  bid: string;
  traits: string[];
}
/**
 * `factors` are all that counted.
 */
export interface CovenantOutcome {
  difficulty: number;
  advantages: number;
  disadvantages: number;
  cost: number;
  succeeded: boolean;
  stance: "standing" | "kneeling" | "prone";
  areas: number;
  stopped: boolean;
  factors: CovenantFactor[];
}
/**
 * What a free-form bid is for, and whether stance and terrain help (1) or hinder (-1) it.
 */
export interface CovenantPurpose {
  id: "other" | "ranged" | "cover" | "close" | "stealth";
  name: string;
  stance: number;
  terrain: number;
}
/**
 * It names the round, so that two storytellers who both call it skip none.
 */
export interface CovenantRoundBegun {
  type: "covenant.round";
  scene: string;
  round: number;
}
export interface CovenantRules {
  house: CovenantHouse;
  move_difficulty: number;
  jumping: CovenantJumping;
  human_size: number;
  stances: CovenantStance[];
  terrains: CovenantTerrain[];
  modes: CovenantMode[];
  bids: CovenantBidKind[];
  purposes: CovenantPurpose[];
  tiers: CovenantTier[];
  stunts: CovenantStunt[];
  circumstances: CovenantCircumstance[];
  marks: CovenantMark[];
  forbidden: CovenantForbidden;
}
/**
 * `steps` is how many advantages or disadvantages it gives, wherever it counts.
 */
export interface CovenantStance {
  id: "standing" | "kneeling" | "prone";
  steps: number;
  to_stand: number;
}
/**
 * `steps` is its advantages to stealth, and its disadvantages to movement.
 */
export interface CovenantTerrain {
  id: "clear" | "rugged" | "broken";
  steps: number;
  such_as: string;
}
export interface CovenantTier {
  id: "easy" | "medium" | "hard" | "heroic" | "legendary";
  climb: string;
  swim: string;
  balance: string;
}
/**
 * `most` is how many times a phone offers it in one bid.
 */
export interface CovenantStunt {
  id:
    | "kip-up"
    | "run-silent"
    | "dash"
    | "stunt"
    | "powerslide"
    | "carry"
    | "drag"
    | "greater-distance"
    | "elusive-target";
  name: string;
  bids: ("move" | "stand" | "jump" | "climb" | "swim" | "balance" | "free")[];
  most: number;
  text: string;
}
export interface CovenantRulesChange {
  system: "covenant";
  house: CovenantHouse;
}
/**
 * A bid as the phone had it. `factors` leave out those that the rules add by themselves.
 *
 * `passenger` is the character who is the load. A jump, climb or swim with a `path` crosses to
 * that area. A climb or a swim is one `stage` of its `stages`; with no `stage`, it is the next of
 * the one in hand. With `kneel`, a bid to stand from prone rises only to the knees.
 */
export interface CovenantTerms {
  bid: CovenantBid;
  /**
   * @maxItems 1000
   */
  factors: CovenantFactor[];
  scene: string | null;
  start: number;
  /**
   * @maxItems 2
   */
  path: CovenantStep[];
  passenger: string | null;
  stages: number;
  stage: number | null;
  tools: boolean;
  kneel: boolean;
}
export interface Deletion {
  kind: string;
  id: string;
}
/**
 * Who this phone is. Only the phone itself gets it.
 */
export interface DeviceRecord {
  kind: "device";
  id: string;
  role: "player" | "storyteller" | "head";
  character: string | null;
  lent: string[];
  label: string;
  template?: Blank[] | null;
}
/**
 * A phone that names itself signs out.
 */
export interface DeviceRevoked {
  type: "device.revoked";
  device: string;
}
export interface Dispute {
  character: string;
  at: number;
  guest: boolean;
}
/**
 * The long texts that an edit changes or drops, as its writer found them.
 */
export interface EarlierTexts {
  notes: string | null;
  secrets: string | null;
  /**
   * @maxItems 1000
   */
  fields: Detail[];
}
export interface EffectEnded {
  type: "effect.ended";
  character: string;
  effect: string;
}
export interface EffectGiven {
  type: "effect.given";
  character: string;
  effect: Effect;
}
/**
 * What is left of an event's `sheet` or `edit`. With neither, its `text` is emptied.
 */
export interface ErasedEvent {
  id: string;
  sheet: Sheet | null;
  edit: SheetEdit | null;
}
/**
 * Only what changes, so that two people editing one sheet keep each other's work.
 *
 * Null leaves a value as it is. Lines are dropped, then renamed, then changed. A text that is in
 * `was` is merged with what others have written since, and any other is replaced. A pool that is
 * already on the sheet takes the new maximum and keeps its amount, unless it is in `cap_pools`,
 * which brings the amount down to that maximum.
 */
export interface SheetEdit {
  /**
   * @maxItems 1000
   */
  traits: Trait[];
  /**
   * @maxItems 1000
   */
  pools: Pool[];
  /**
   * @maxItems 1000
   */
  fields: Detail[];
  name: string | null;
  player: string | null;
  alias: string | null;
  npc: boolean | null;
  notes: string | null;
  secrets: string | null;
  drop_traits: string[];
  drop_pools: string[];
  drop_fields: string[];
  /**
   * @maxItems 3000
   */
  renamed: Renaming[];
  cap_pools: string[];
  was: EarlierTexts1;
}
export interface Renaming {
  group: "traits" | "pools" | "fields";
  old: string;
  new: string;
}
/**
 * The long texts that an edit changes or drops, as its writer found them.
 */
export interface EarlierTexts1 {
  notes: string | null;
  secrets: string | null;
  /**
   * @maxItems 1000
   */
  fields: Detail[];
}
/**
 * Tells one phone to erase its own copies of a player's details. `id` is the character's.
 */
export interface ErasureRecord {
  kind: "erasure";
  id: string;
  at: number;
  events: ErasedEvent[];
}
export interface ErrorReply {
  error: Problem;
}
/**
 * `message` is English. `said` is the same in the request's language, if that is another.
 */
export interface Problem {
  code:
    | "malformed"
    | "too-large"
    | "not-joined"
    | "forbidden"
    | "revoked"
    | "not-found"
    | "conflict"
    | "invite-used"
    | "throttled"
    | "unreadable-file"
    | "unavailable";
  message: string;
  said?: string | null;
}
/**
 * `number` counts from 1 in each installation.
 *
 * `at` is the phone's clock, and `skew` is how far it last found the server's to be ahead of that.
 */
export interface Event {
  id: string;
  number: number;
  /**
   * Milliseconds since 1970, UTC
   */
  at: number;
  skew: number;
  action:
    | AskClosed
    | AskMade
    | AttendanceMarked
    | BadgeReissued
    | CallClaimed
    | CallClosed
    | CallMade
    | ChallengeAbandoned
    | ChallengeAnswered
    | ChallengeDrawn
    | ChallengeHeard
    | ChallengeOpened
    | ChallengeRetested
    | ChallengeScanned
    | ChallengeShared
    | CharacterAdded
    | CharacterLent
    | CharacterProposed
    | CharacterRetired
    | CharacterReviewed
    | CovenantBidMade
    | CovenantChanged
    | CovenantEnded
    | CovenantLaid
    | CovenantLost
    | CovenantRoundBegun
    | DeviceRevoked
    | EffectEnded
    | EffectGiven
    | FacesShown
    | FightBegun
    | FightClosed
    | FightJoined
    | FightPlaced
    | FightTurned
    | FlagClosed
    | GiftAnswered
    | GiftOffered
    | GiftPoolsChanged
    | GiftWithdrawn
    | ItemMoved
    | ItemRemoved
    | ItemSaved
    | MessageRead
    | MessageSent
    | MessageWithdrawn
    | NightBegun
    | NightClosed
    | NoteAdded
    | NoticeEnded
    | NoticeSent
    | PlacesChanged
    | PlayerErased
    | PoolChanged
    | PortraitSaved
    | PropFound
    | PropSaved
    | PropSwitched
    | RollDisputed
    | RollMade
    | RollRuled
    | RulesChanged
    | SceneEnded
    | SheetEdited
    | WarriorsConditioned
    | WarriorsDismissed
    | WarriorsEnded
    | WarriorsEntered
    | WarriorsFramed
    | WarriorsOffered
    | WarriorsPlaced
    | WarriorsPlayed
    | WarriorsReplied
    | WarriorsTracked;
}
export interface FacesShown {
  type: "faces.shown";
  showing: Showing;
}
/**
 * What a game makes public. `pronouns`, `title` and `line` each name a field of the sheets.
 *
 * With `whole_cast`, a player's People lists those whom they have not met too.
 */
export interface Showing {
  portraits: boolean;
  pronouns: string;
  title: string;
  line: string;
  on_badges: boolean;
  whole_cast: boolean;
}
/**
 * It asks them for initiative, by a request that has the fight's id.
 */
export interface FightBegun {
  type: "fight.begun";
  fight: string;
  /**
   * @minItems 1
   * @maxItems 60
   */
  characters: string[];
  attempt: Attempt;
}
/**
 * It ends the scene of everyone who was in it, unless they are still in another.
 */
export interface FightClosed {
  type: "fight.closed";
  fight: string;
}
/**
 * Latecomers are asked for the same roll, by a new request.
 */
export interface FightJoined {
  type: "fight.joined";
  fight: string;
  ask: string;
  /**
   * @minItems 1
   * @maxItems 60
   */
  characters: string[];
}
/**
 * A storyteller's word on one fighter, which no roll replaces. Null leaves a part as it is.
 */
export interface FightPlaced {
  type: "fight.placed";
  fight: string;
  character: string;
  total: number | null;
  out: boolean | null;
}
/**
 * One that the fight has passed does nothing, unless it is a step `back` to the last turn.
 */
export interface FightTurned {
  type: "fight.turned";
  fight: string;
  round: number;
  character: string;
  back: boolean;
}
/**
 * With `accept`, what the flag holds in quarantine takes effect. `also` are only dismissed.
 */
export interface FlagClosed {
  type: "flag.closed";
  flag: string;
  accept: boolean;
  also: string[] | null;
}
export interface GiftAnswered {
  type: "gift.answered";
  gift: string;
  character: string;
  accept: boolean;
  scanned: GiftCode | null;
}
/**
 * What a gift's code said. It is shown until the offer arrives, and never moves anything.
 */
export interface GiftCode {
  giver: string;
  item: Item | null;
  pool: string | null;
  count: number;
}
/**
 * `count` of an item or from a pool leaves `character`, and waits for `to` to answer.
 */
export interface GiftOffered {
  type: "gift.offered";
  gift: string;
  character: string;
  to: string;
  item: string | null;
  pool: string | null;
  count: number;
}
export interface GiftPoolsChanged {
  type: "gift.pools";
  /**
   * @maxItems 1000
   */
  pools: string[];
}
export interface GiftWithdrawn {
  type: "gift.withdrawn";
  gift: string;
  character: string;
}
/**
 * With no `giver` it comes from the storytellers, and with no `character` it goes to them.
 */
export interface ItemMoved {
  type: "item.moved";
  item: string;
  giver: string | null;
  character: string | null;
  count: number;
}
export interface ItemRemoved {
  type: "item.removed";
  item: string;
}
/**
 * Makes or rewrites an item. `more` is added to the number that nobody holds.
 *
 * `was` is what the edit began from, so that it can be merged with what has been saved since.
 */
export interface ItemSaved {
  type: "item.saved";
  item: Item;
  secret: string;
  more: number;
  was: ItemBefore | null;
}
export interface ItemBefore {
  item: Item;
  secret: string;
}
/**
 * `text` is what a code said. Only its reader is shown that, until the message arrives.
 */
export interface MessageRead {
  type: "message.read";
  message: string;
  character: string;
  text: string;
}
/**
 * `group` says how the characters were chosen, such as "Clan: Ventrue".
 */
export interface MessageSent {
  type: "message.sent";
  message: string;
  /**
   * @minItems 1
   * @maxItems 1000
   */
  characters: string[];
  text: string;
  group: string;
}
export interface MessageWithdrawn {
  type: "message.withdrawn";
  message: string;
}
export interface NightBegun {
  type: "night.begun";
  night: number;
  refill: string[];
}
/**
 * Everyone who was checked in to it gets the `award`.
 */
export interface NightClosed {
  type: "night.closed";
  night: number;
  award: Award | null;
}
export interface NoteAdded {
  type: "note.added";
  note: string;
  character: string;
  text: string;
}
export interface NoticeEnded {
  type: "notice.ended";
  notice: string;
}
export interface NoticeSent {
  type: "notice.sent";
  notice: string;
  nature: "hold" | "announcement";
  text: string;
}
export interface PlacesChanged {
  type: "places.changed";
  /**
   * @maxItems 30
   */
  places: string[];
}
/**
 * The player's name always goes, and so does any text that has already left the sheet.
 */
export interface PlayerErased {
  type: "player.erased";
  character: string;
  fields: string[];
  notes: boolean;
  secrets: boolean;
  private_words: boolean;
}
/**
 * Spending is negative, and restoring is positive.
 */
export interface PoolChanged {
  type: "pool.changed";
  character: string;
  pool: string;
  by: number;
}
/**
 * `image` is a small square WebP with no metadata, in base64. An empty one removes it.
 */
export interface PortraitSaved {
  type: "portrait.saved";
  character: string;
  whose: "own" | "alias";
  image: string;
}
/**
 * A character has read a prop's code. `version` is that of the prop as their phone had it.
 */
export interface PropFound {
  type: "prop.found";
  prop: string;
  character: string;
  code: string;
  version: string;
}
/**
 * Adds a prop, or replaces its details. It keeps its printed code, and stays on or off.
 */
export interface PropSaved {
  type: "prop.saved";
  prop: string;
  details: Prop;
}
/**
 * With no traits in `roll` there is nothing to try. `attempts` are for each character.
 *
 * `gives` names an item, which goes to the first who succeeds.
 */
export interface Prop {
  name: string;
  text: string;
  /**
   * @maxItems 10
   */
  requires: (NeedsTrait | NeedsGrant | NeedsItem)[];
  /**
   * @maxItems 3
   */
  roll: string[];
  difficulty: number;
  attempts: number | null;
  failure: string;
  success: string;
  great_success: string;
  gives: string;
}
/**
 * The trait at this rating or higher.
 */
export interface NeedsTrait {
  kind: "trait";
  trait: string;
  rating: number;
}
/**
 * A field of the sheet lists the power or the prop by name.
 */
export interface NeedsGrant {
  kind: "granted";
}
export interface NeedsItem {
  kind: "item";
  item: string;
}
export interface PropSwitched {
  type: "prop.switched";
  prop: string;
  on: boolean;
}
/**
 * `after` is the last ruling that the phone knew of. A `guest` uses their opponent's phone.
 */
export interface RollDisputed {
  type: "roll.disputed";
  roll: string;
  character: string;
  place: string | null;
  after: string | null;
  guest: boolean;
}
/**
 * A roll against nobody. `seen` is what the phone showed.
 */
export interface RollMade {
  type: "roll.made";
  roll: string;
  character: string;
  sheet: string;
  rules: string;
  attempt: Attempt;
  part: Part;
  seen: Outcome;
  ask: string | null;
}
/**
 * `after` is the last ruling that the phone knew of.
 *
 * `receipt` is the character whose receipt it was made from. The roll itself may come later.
 * Consequences that `mends` does not list follow the decision. With null, none of them changes.
 * A reroll without `again` takes the roll back, and asks for no new one.
 */
export interface RollRuled {
  type: "roll.ruled";
  roll: string;
  decision: "uphold" | "overturn" | "reroll" | "defer";
  reason: string;
  after: string | null;
  receipt: string | null;
  mends: Mend[] | null;
  again: boolean;
}
/**
 * The state that a consequence is to be in, or null to leave it as it is.
 *
 * With `anyway`, it is changed even if later play has built on it.
 */
export interface Mend {
  id: string;
  in_force: boolean | null;
  anyway: boolean;
}
export interface RulesChanged {
  type: "rules.changed";
  change: RulesChange | WarriorsRules | CovenantRulesChange;
}
/**
 * Null leaves a rule as it is. Each power replaces the one with its id.
 */
export interface RulesChange {
  bands: number[] | null;
  deck: ("reshuffled" | "dealt-down") | null;
  verdict_only: boolean | null;
  roll_for_each: boolean | null;
  power: Power | null;
  drop_power: string | null;
  /**
   * @maxItems 500
   */
  powers?: Power[];
  bonus?: Bonus | "off" | null;
  retest?: Cost | "off" | null;
  wounds?: Wounds | "off" | null;
}
/**
 * One that is `rolled` and adds nothing is a bare draw. `lasts` is for its conditions.
 */
export interface Power {
  id: string;
  name: string;
  /**
   * @maxItems 3
   */
  adds: string[];
  /**
   * @maxItems 3
   */
  defends: string[];
  subtracts: string | null;
  resistible: boolean;
  cost: Cost | null;
  text?: string;
  /**
   * @maxItems 10
   */
  requires?: (NeedsTrait | NeedsGrant)[];
  rolled?: boolean;
  /**
   * @maxItems 8
   */
  target_gets?: (PoolChange | ConditionGiven)[];
  /**
   * @maxItems 8
   */
  user_gets?: (PoolChange | ConditionGiven)[];
  lasts?: number | ("scene" | "night" | "lifted");
  uses?: Uses | null;
}
export interface PoolChange {
  kind: "pool";
  pool: string;
  by: number;
  per_success: boolean;
}
export interface Uses {
  times: number;
  per: "scene" | "night";
}
export interface Wounds {
  pool: string;
  /**
   * @minItems 1
   * @maxItems 12
   */
  levels: WoundLevel[];
}
/**
 * It holds when the pool has `left` points or fewer, until a worse one does.
 */
export interface WoundLevel {
  name: string;
  left: number;
  by: number;
}
/**
 * The three sizes are for a sheet that has no such pool of its own.
 */
export interface WarriorsRules {
  system: "warriors";
  refresh: number;
  stress: number;
  conscience: number;
  paid_and_free: boolean;
  /**
   * @maxItems 20
   */
  conditions: WarriorsCondition[];
}
export interface WarriorsCondition {
  name: string;
  nature: "physical" | "mental";
  absorbs: number;
}
/**
 * Ends the scene of these characters, or with null of everyone.
 */
export interface SceneEnded {
  type: "scene.ended";
  characters: string[] | null;
}
export interface SheetEdited {
  type: "sheet.edited";
  character: string;
  edit: SheetEdit;
}
/**
 * Gives one Condition, or with `gone` clears it, and leaves the others as they are.
 */
export interface WarriorsConditioned {
  type: "warriors.conditioned";
  character: string;
  name: string;
  gone: boolean;
}
/**
 * Takes someone out of a scene's cast. They are then between scenes.
 */
export interface WarriorsDismissed {
  type: "warriors.dismissed";
  scene: string;
  character: string;
}
export interface WarriorsEnded {
  type: "warriors.ended";
  scene: string;
}
/**
 * A player scanned a scene. `seen` serves their own phone, and the server reads only its id.
 */
export interface WarriorsEntered {
  type: "warriors.entered";
  character: string;
  seen: WarriorsScene;
}
/**
 * `spent` counts free invokes by aspect, and `owed` the Grace of hostile invokes by character.
 *
 * They are apart from the aspects, since a phone may spend one before the server hears of it.
 * Those `involved` in its rolls are sent it, to invoke its aspects, even from another scene.
 */
export interface WarriorsScene {
  kind: "scene";
  id: string;
  name: string;
  began: number;
  ended: boolean;
  cast: string[];
  aspects: WarriorsAspect[];
  spent: {
    [k: string]: number;
  };
  owed: {
    [k: string]: number;
  };
  involved: string[];
}
/**
 * Begins a scene, or adds to its cast, who leave any other.
 */
export interface WarriorsFramed {
  type: "warriors.framed";
  scene: string;
  name: string;
  /**
   * @maxItems 60
   */
  cast: string[];
}
/**
 * A compel, or with `withdrawn` the end of one that has had no reply.
 */
export interface WarriorsOffered {
  type: "warriors.offered";
  offer: WarriorsOffer;
  withdrawn: boolean;
}
/**
 * A complication from an aspect, which risks some `conscience` stress.
 */
export interface WarriorsOffer {
  id: string;
  character: string;
  aspect: string;
  complication: string;
  conscience: number;
}
/**
 * Puts an aspect on a scene, or with `gone` takes it off.
 */
export interface WarriorsPlaced {
  type: "warriors.placed";
  scene: string;
  aspect: WarriorsAspect;
  gone: boolean;
}
/**
 * Moves in a roll, which the first phone to sync begins. `sheet` is `character`'s.
 */
export interface WarriorsPlayed {
  type: "warriors.played";
  roll: string;
  character: string | null;
  sheet: string | null;
  rules: string;
  terms: WarriorsTerms;
  /**
   * @maxItems 200
   */
  moves: (
    | WarriorsRoll
    | WarriorsInvoke
    | WarriorsStretch
    | WarriorsPass
    | WarriorsAlly
    | WarriorsWord
    | WarriorsFailure
    | WarriorsAbsorb
  )[];
  ask: string | null;
}
/**
 * Against a `target` or a `difficulty`. `aim` names an advantage, which may be `known`.
 */
export interface WarriorsTerms {
  actor: string;
  target: string | null;
  difficulty: number | null;
  action: "overcome" | "create-advantage" | "attack" | "defend";
  aim: string | null;
  known: boolean;
  scene: string;
}
/**
 * The actor's dice, or a defence. `effects` is the sum of storytellers' effects.
 */
export interface WarriorsRoll {
  id: string;
  by: string | null;
  via: "own" | "hand" | "scanned";
  kind: "roll";
  trait: string | null;
  rating: number;
  effects: number;
  /**
   * @maxItems 20
   */
  stunts: WarriorsStunt[];
  draw: WarriorsDraw;
}
export interface WarriorsStunt {
  name: string;
  bonus: number;
  cost: number;
}
/**
 * Milliseconds, a card's place in the deck, two players' four picks each, or four faces.
 */
export interface WarriorsDraw {
  method: "stopwatch" | "card" | "fingers" | "dice";
  /**
   * @maxItems 8
   */
  values: number[];
}
/**
 * `owner` is the character whom the aspect is on. `source` is where a free invoke is from.
 */
export interface WarriorsInvoke {
  id: string;
  by: string | null;
  via: "own" | "hand" | "scanned";
  kind: "invoke";
  side: "actor" | "opposition";
  aspect: string;
  owner: string | null;
  source: string | null;
  pay: "grace" | "free";
  effect: "bonus" | "reroll" | "raise";
  draw: WarriorsDraw | null;
}
/**
 * An invoke is called a stretch, and is then allowed or retracted.
 *
 * A retraction may instead name a trade, or from a storyteller the form of a failure. It needs no
 * new kind of move, so every phone can read it and pass it on in a code.
 */
export interface WarriorsStretch {
  id: string;
  by: string | null;
  via: "own" | "hand" | "scanned";
  kind: "stretch" | "allow" | "retract";
  invoke: string;
}
/**
 * `seen` counts the changes that it was made after, and it lapses at the next.
 */
export interface WarriorsPass {
  id: string;
  by: string | null;
  via: "own" | "hand" | "scanned";
  kind: "pass";
  seen: number;
}
/**
 * Lets one more character see the roll, and take part.
 */
export interface WarriorsAlly {
  id: string;
  by: string | null;
  via: "own" | "hand" | "scanned";
  kind: "ally";
  ally: string;
}
/**
 * `trade` gives up a shift of a hit with style for a boost.
 */
export interface WarriorsWord {
  id: string;
  by: string | null;
  via: "own" | "hand" | "scanned";
  kind: "relent" | "trade" | "close" | "abandon";
}
export interface WarriorsFailure {
  id: string;
  by: string | null;
  via: "own" | "hand" | "scanned";
  kind: "failure";
  /**
   * @minItems 1
   * @maxItems 3
   */
  forms: ("simple" | "cost" | "hit")[];
}
/**
 * `out` is a hit that was more than they could, or would, absorb.
 */
export interface WarriorsAbsorb {
  id: string;
  by: string | null;
  via: "own" | "hand" | "scanned";
  kind: "absorb";
  stress: number;
  /**
   * @maxItems 20
   */
  conditions: string[];
  out: boolean;
}
/**
 * It repeats the offer, which may have been scanned and so may reach the server later.
 */
export interface WarriorsReplied {
  type: "warriors.replied";
  offer: WarriorsOffer;
  reply: WarriorsReply;
}
/**
 * Conscience Stress is absorbed like a hit, and whoever cannot absorb it all is `out`.
 */
export interface WarriorsReply {
  accepted: boolean;
  stress: number;
  /**
   * @maxItems 20
   */
  conditions: string[];
  out: boolean;
}
/**
 * Moves a track by hand. Unlike a plain pool it need not be on the sheet, or under its size.
 */
export interface WarriorsTracked {
  type: "warriors.tracked";
  character: string;
  track: "grace" | "stress" | "conscience";
  by: number;
}
/**
 * It goes with the card that has its id. While a character has an alias, it is the alias's.
 */
export interface FaceRecord {
  kind: "face";
  id: string;
  portrait: string;
  pronouns: string;
  title: string;
  line: string;
}
/**
 * Storytellers get `fighters` in the order that they joined. Round 0 is for initiative.
 */
export interface Fight {
  id: string;
  attempt: Attempt;
  fighters: Fighter[];
  round: number;
  turn: string | null;
}
/**
 * `ask` is the request for their initiative. One who is `out` takes no turns.
 */
export interface Fighter {
  character: string;
  ask: string;
  rolled: boolean;
  total: number | null;
  out: boolean;
  later?: LaterRoll[];
}
/**
 * It may be a reroll whose ruling has yet to arrive. `at` is by the server's clock.
 */
export interface LaterRoll {
  roll: string;
  at: number;
}
/**
 * What those in a fight see of it. It has no totals, which would hint at their figures.
 */
export interface FightOrder {
  order: string[];
  round: number;
  turn: string | null;
}
/**
 * A prop as a character last read it, and the rolls that were their tries at it.
 */
export interface FindRecord {
  kind: "find";
  id: string;
  prop: string;
  character: string;
  at: number;
  code: string;
  version: string;
  name: string;
  text: string;
  rolls: string[];
}
/**
 * Something for storytellers to decide. An `acceptable` one holds quarantined events.
 *
 * It stands for `times` occurrences, and `text` has a line for each of the first few. `phrases`
 * has each line's code and values, or else its English.
 */
export interface FlagRecord {
  kind: "flag";
  id: string;
  position: number;
  at: number;
  text: string;
  character: string | null;
  roll: string | null;
  acceptable: boolean;
  cause:
    | (
        | "refused"
        | "beyond-role"
        | "revoked-phone"
        | "unapproved-phone"
        | "awaiting-phone"
        | "awaiting-roll"
        | "missing-actions"
        | "verdict-differs"
        | "phones-differ"
        | "not-on-sheet"
        | "against-rules"
        | "old-figures"
        | "old-rules"
        | "retired"
        | "after-scene"
        | "overtaken"
        | "not-mended"
        | "called-off"
        | "overspent"
        | "overfull"
        | "no-such-pool"
        | "already-gone"
        | "too-many-conditions"
        | "last-wound"
        | "marked-by-another"
        | "hidden-met"
        | "scene-replaced"
        | "both-edited"
        | "restored"
      )
    | null;
  times: number;
  phrases?:
    | (
        | {
            [k: string]: unknown;
          }
        | string
      )[]
    | null;
}
export interface GameRecord {
  kind: "game";
  id: string;
  name: string;
  system: string;
  rules: Rules | WarriorsRules | CovenantRules;
  rules_digest: string;
  join_code: string | null;
  key: string | null;
  places: string[];
  nights: Night[];
}
export interface Rules {
  /**
   * @minItems 1
   * @maxItems 10
   */
  bands: number[];
  deck: "reshuffled" | "dealt-down";
  verdict_only: boolean;
  roll_for_each: boolean;
  powers: Power[];
  bonus?: Bonus | null;
  retest?: Cost | null;
  wounds?: Wounds | null;
}
/**
 * `not_out` is who had not checked out when the next night began.
 *
 * `arrivals` are those who have checked in for the next night since this one closed.
 */
export interface Night {
  number: number;
  position: number;
  began: number;
  closed: number | null;
  closed_position: number | null;
  award: Award | null;
  not_out: string[];
  arrivals: Arrival[];
}
/**
 * The pools from which characters may give. A game has at most one such record.
 */
export interface GiftPoolsRecord {
  kind: "gift-pools";
  id: string;
  pools: string[];
}
/**
 * `count` of an item or from a pool, for `character`. One with no giver was won from a prop.
 */
export interface GiftRecord {
  kind: "gift";
  id: string;
  at: number;
  state: "offered" | "claimed" | "given" | "declined" | "withdrawn" | "missed";
  giver: string | null;
  character: string;
  item: Item | null;
  pool: string | null;
  count: number;
}
/**
 * One link in an item's chain of holders. A side that is null is the storytellers.
 *
 * `place` is the prop that it was won from, or that a ruling on the `roll` has put it back in.
 */
export interface Handover {
  at: number;
  by: string;
  giver: string | null;
  character: string | null;
  count: number;
  place: string | null;
  roll: string | null;
}
/**
 * How many of an item a character has. Its id is the item's and theirs, parted by a space.
 */
export interface HoldingRecord {
  kind: "holding";
  id: string;
  character: string;
  item: Item;
  count: number;
}
/**
 * What an invite says before it is used. `yours` is true on the phone that used it.
 */
export interface Invitation {
  game: string;
  role: "player" | "storyteller" | "head";
  name: string;
  yours: boolean;
}
export interface InviteLink {
  link: string;
}
/**
 * `attempt` is random, and the same on a retry, so that a lost reply wastes no invite.
 */
export interface InviteRequest {
  invite: string;
  attempt: string;
}
/**
 * `label` is the name that a storyteller's rulings carry.
 *
 * With `replaces`, using the invite revokes the phones that the character was on, and takes over
 * their loans. Such an invite lasts ten minutes, or until another is made for that character.
 */
export interface Invitee {
  role: "player" | "storyteller" | "head";
  character: string | null;
  label: string;
  replaces: boolean;
}
/**
 * An item as storytellers know it. Nobody holds the `spare` ones.
 *
 * `won` says who has had it from each prop.
 */
export interface ItemRecord {
  kind: "item";
  id: string;
  item: Item;
  secret: string;
  spare: number;
  won: {
    [k: string]: string;
  };
  chain: Handover[];
}
/**
 * A game's only head storyteller is refused any other role, unless they `give_up_desk`.
 */
export interface JoinRequest {
  invite: string;
  attempt: string;
  give_up_desk: boolean;
}
/**
 * The device's token comes with it, in a cookie.
 */
export interface Joined {
  game: string;
}
/**
 * A phone that keeps the tail says of which `epoch` its pages are, and `until` where they go.
 *
 * If that is not the game's epoch, it hands them in, oldest first, and ends with no `pages`.
 * `answered` is the highest number among its waiting events that a server has answered before.
 * The first `urgent` of its events are new calls or notices, which it has moved to the front.
 */
export interface Keeping {
  epoch: string;
  until: number;
  /**
   * @maxItems 200
   */
  pages: string[];
  answered: number;
  urgent: number;
}
/**
 * `page` is the next to keep. If the phone's are of another epoch, it takes their place.
 *
 * With `again`, the phone syncs again at once. `waiting` says why events may be left unanswered.
 * It is English, and `said` is the same in the request's language, if that is another.
 */
export interface Kept {
  page: string | null;
  until: number;
  again: boolean;
  waiting: string | null;
  said?: string | null;
}
/**
 * One character's copy. Its id is the message's and theirs, parted by a colon.
 *
 * One that was scanned is `by` nobody until the storyteller's phone has sent it.
 */
export interface MessageRecord {
  kind: "message";
  id: string;
  character: string;
  at: number;
  by: string | null;
  text: string;
  read: number | null;
}
/**
 * A use from before this, which has waited for signal, does not count against tonight.
 */
export interface NightStart {
  kind: "night";
  at: number;
}
export interface NoteRecord {
  kind: "note";
  id: string;
  character: string;
  at: number;
  by: string;
  text: string;
}
export interface NoticeRecord {
  kind: "notice";
  id: string;
  position: number;
  at: number;
  open: boolean;
  nature: "hold" | "announcement";
  text: string;
  by: string;
}
/**
 * `traits` and `pools` are the sheet as it was then, which storytellers get with a dispute.
 *
 * A `relayed` side is known only from the opponent's phone.
 */
export interface Party {
  character: string;
  is_in: boolean;
  relayed: boolean;
  traits: Trait[] | null;
  pools: Pool[] | null;
}
/**
 * What storytellers know of a phone. `synced` is by the server's clock, to the minute.
 *
 * `pushed` is the position of the latest hold that it has shown as a notification.
 */
export interface PhoneRecord {
  kind: "phone";
  id: string;
  role: "player" | "storyteller" | "head";
  character: string | null;
  lent: string[];
  label: string;
  synced: number | null;
  ready: boolean;
  notice: number;
  pushed: number;
  subscribed: boolean;
}
/**
 * State of a game system's own. One that is `own` takes the place of the common view.
 */
export interface PieceRecord {
  kind: "piece";
  id: string;
  name: string;
  own: boolean;
  piece:
    | Fight
    | FightOrder
    | PowersUsed
    | NightStart
    | (WarriorsScene | WarriorsCompel | WarriorsExchange)
    | CovenantScene
    | CovenantFigure
    | CovenantChapter;
}
/**
 * One character's uses since the night began.
 */
export interface PowersUsed {
  kind: "uses";
  character: string;
  used: PowerUsed[];
}
export interface WarriorsCompel {
  kind: "compel";
  offer: WarriorsOffer;
  at: number;
  reply: WarriorsReply | null;
  withdrawn: boolean;
}
/**
 * All of one roll. Its first move is the actor's dice.
 */
export interface WarriorsExchange {
  kind: "exchange";
  id: string;
  terms: WarriorsTerms;
  /**
   * @maxItems 200
   */
  moves: (
    | WarriorsRoll
    | WarriorsInvoke
    | WarriorsStretch
    | WarriorsPass
    | WarriorsAlly
    | WarriorsWord
    | WarriorsFailure
    | WarriorsAbsorb
  )[];
}
/**
 * `code` is printed on its card. `version` changes with all but `on`.
 *
 * `prize` is the item that it gives, which is `gone` once someone has won it or none is spare.
 */
export interface PropRecord {
  kind: "prop";
  id: string;
  code: string;
  version: string;
  on: boolean;
  details: Prop;
  prize: Item | null;
  gone: boolean;
}
/**
 * Whether the phone is ready offline, and the position of the latest notice that it has had.
 */
export interface Report {
  ready: boolean | null;
  notice: number;
}
export interface RevisionRecord {
  kind: "revision";
  id: string;
  character: string;
  position: number;
  at: number;
  by: string;
  changes: Change[];
}
/**
 * `disputes` await a ruling. `rivals` are rulings that clash with the last, made unaware of it.
 *
 * `group` lists the rolls of one attempt on several targets. `stand_in` defended for the target.
 */
export interface RollRecord {
  kind: "roll";
  id: string;
  position: number;
  at: number;
  state: "open" | "settled" | "abandoned";
  terms: Terms | WarriorsExchange | CovenantTerms;
  actor: Party;
  target: Party | null;
  outcome: Outcome | WarriorsOutcome | CovenantOutcome | null;
  trust: ("sealed" | "on-phone" | "by-hand") | null;
  disputes: Dispute[];
  rulings: Ruling[];
  rivals: Ruling[];
  group: string[];
  consequences: Consequence[];
  stand_in: string | null;
}
/**
 * Known to both sides. It copies the power, so that changing one rewrites no past roll.
 */
export interface Terms {
  power: Power;
  situational: number;
}
/**
 * `draws` are all that were made, since those rerolled count towards the night's spread.
 */
export interface WarriorsOutcome {
  effort: number;
  target: number;
  shifts: number;
  outcome: "fail" | "tie" | "succeed" | "style";
  succeeded: boolean;
  draws: WarriorsDraw[];
}
export interface Ruling {
  id: string;
  decision: "uphold" | "overturn" | "reroll" | "defer";
  reason: string;
  by: string;
  at: number;
  position: number;
  mends: Mend[] | null;
  again: boolean;
}
/**
 * A prop's record as players hold it, encrypted under its code.
 */
export interface SealedPropRecord {
  kind: "sealed-prop";
  id: string;
  sealed: string;
}
/**
 * A message as storytellers know it. `read` has everyone it is for, and when they opened it.
 */
export interface SentMessageRecord {
  kind: "sent-message";
  id: string;
  at: number;
  by: string;
  text: string;
  group: string;
  read: {
    [k: string]: number | null;
  };
  withdrawn: boolean;
}
/**
 * A game has at most one. Players are told only of `whole_cast`.
 */
export interface ShowingRecord {
  kind: "showing";
  id: string;
  showing: Showing;
}
/**
 * `answers` are in the order of the events. Only a phone that is `keeping` the tail may have
 * some of them skipped, and only it is told what is to be `kept`.
 *
 * With `reset`, the phone drops its records first. With `more`, it syncs again at once. On a new
 * `epoch`, it sends again every event that it has made in this game.
 */
export interface SyncReply {
  answers: Answer[];
  game: string;
  epoch: string;
  revoked: boolean;
  scope: string;
  reset: boolean;
  cursor: number;
  more: boolean;
  records: (
    | DeviceRecord
    | PhoneRecord
    | GameRecord
    | CardRecord
    | FaceRecord
    | ShowingRecord
    | CharacterRecord
    | RevisionRecord
    | ErasureRecord
    | RollRecord
    | CallRecord
    | NoticeRecord
    | AskRecord
    | PropRecord
    | SealedPropRecord
    | FindRecord
    | ItemRecord
    | HoldingRecord
    | GiftRecord
    | GiftPoolsRecord
    | MessageRecord
    | SentMessageRecord
    | NoteRecord
    | PieceRecord
    | FlagRecord
  )[];
  deleted: Deletion[];
  public_url: string;
  now: number;
  kept: Kept | null;
}
/**
 * Send back the `scope` and `cursor` of the last reply.
 *
 * `game` is the game that the events were made in. If the phone has since joined another, they
 * get no answers and stay in its outbox. So they do if `epoch` is not the server's, since those
 * that a restore has lost must come first.
 */
export interface SyncRequest {
  installation: string;
  game: string | null;
  epoch: string;
  scope: string;
  cursor: number;
  events: Event[];
  report: Report1;
  keeping: Keeping | null;
}
/**
 * Whether the phone is ready offline, and the position of the latest notice that it has had.
 */
export interface Report1 {
  ready: boolean | null;
  notice: number;
}
export interface Withdrawal {
  invite: string;
}
