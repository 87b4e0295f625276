package org.jadoube.ui.games;

import org.jadoube.pgn.file.GameArchive;
import org.jadoube.play.GameSummary;

/** One of My games: its text, and who played it. */
record OwnGame(GameArchive.ArchivedGame stored, GameSummary summary) {}
