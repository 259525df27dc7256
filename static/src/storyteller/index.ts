// What the app takes from this folder, which only a storyteller's phone downloads.
export { Alarm } from "./Alarm";
export { Duty } from "./duty";
export { withOverlay } from "./overlay";
export { StorytellerScreens } from "./StorytellerScreens";
