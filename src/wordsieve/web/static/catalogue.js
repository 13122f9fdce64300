// The table of games, and the limits, as web/catalogue.py wrote them into the page.

export const { games, usual, spareTurns, boardGames, highContrast, players, started, limits } =
  JSON.parse(document.getElementById("catalogue").textContent);

/** What is known of the game of that name, or of the usual one. */
export const variantOf = (name) => (Object.hasOwn(games, name) ? games[name] : games[usual]);
