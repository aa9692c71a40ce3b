// What a solo game needs of the core. The page carries it inside its document.

export {
  gameAdvanceTo,
  gameCreate,
  gameDispose,
  gameGhostY,
  gameIncoming,
  gamePlace,
  gamePress,
  gamePressCharged,
  gameRelease,
  gameRestore,
  gameSetup,
  gameSetupRules,
  pieceShape,
} from "./modern/exports";
