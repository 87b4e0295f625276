package org.jadoube.backup;

import org.jadoube.club.Club;
import org.jadoube.library.MyGames;
import org.jadoube.people.People;
import org.jadoube.store.DataFolder;
import org.jadoube.store.Settings;

/** What a backup is made from and joined to. */
public record Records(DataFolder folder, People people, MyGames myGames, Club club, Settings settings) {}
