package org.jadoube.engine.opponent;

/**
 * How well a level plays.
 *
 * @param rating that of the people whose moves it draws
 * @param attention the share of its turns on which it looks at what is attacked and defended
 * @param temperature 1 draws moves as often as people play them; less keeps to the likeliest, and more strays further
 * @param nodes positions that it searches to check a move, or 0 to play what first comes to mind
 * @param tolerance a move that the search finds this much worse than the best, in hundredths of a pawn, is kept 37% of the time
 */
record Skill(int rating, double attention, double temperature, int nodes, int tolerance) {}
