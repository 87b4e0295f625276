package org.jadoube.ui.games;

import org.jadoube.pgn.file.Drafts;
import org.jadoube.pgn.file.IndexCache;
import org.jadoube.task.Background;
import org.jadoube.ui.common.PromptsModel;
import org.jadoube.ui.common.SaveModel;

/** What opening, keeping and saving a file of games takes. */
public record FileServices(
        Drafts drafts, IndexCache indexes, SaveModel saver, PromptsModel prompts, Background background) {}
