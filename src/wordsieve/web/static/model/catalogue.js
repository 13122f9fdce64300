// This module reads the table of games and the limits, which web/catalogue.py embeds in the page.

export const {
  games, // describes each kind of game, by its name
  defaultGame, // names the game that is played unless another is chosen
  defaultGameForBoards, // names the game that stands in for the default one on several boards
  defaultKeyboard, // holds the rows of keys to show until the service sends the game's own
  spareTurns, // is how many more turns than boards a game of several boards has
  boardGames, // maps a number of boards to a name, such as Quordle
  highContrast, // holds the colours' names and shades in the high-contrast theme
  phrases, // holds the sentences that the page shows, by their keys
  players, // holds the journal's names for the player (`me`) and for `practice` games
  serverOptions, // has the `fixedSettings` that `wordsieve web` overrides, and its options' `key`
  limits, // holds the limits on lengths, sizes and times, and the thresholds for remarks
} = JSON.parse(document.getElementById("catalogue").textContent);

/** Return the description of the game with this name, or of the default game if there is none. */
export const variantOf = (name) => (Object.hasOwn(games, name) ? games[name] : games[defaultGame]);

/** Return whether a variant is one that the default game stands for in the settings. */
export const isDefaultGame = ({ isDaily, name }) => isDaily || name === defaultGameForBoards;
