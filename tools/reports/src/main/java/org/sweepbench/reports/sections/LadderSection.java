package org.sweepbench.reports.sections;

import java.util.List;
import org.sweepbench.reports.render.Charts;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Results;
import org.sweepbench.results.stats.Race;

/** A ladder of solutions, each one idea beyond the last: what each rung gains, and the staircase that they make. */
public final class LadderSection {
    private LadderSection() {}

    public static void addTo(Page page, Race main) {
        Race race = race(main.results());
        List<String> rungs = rungs(race);
        if (rungs.isEmpty()) {
            return;
        }
        page.heading(2, "The ladder");
        page.paragraph(
                "A ladder is a series of solutions, its rungs. Each adds one idea to the one before, so its gain shows what that idea is worth.");
        page.chart(
                "ladder",
                "The speed of each rung, relative to " + race.reference(),
                width -> Charts.staircase(race, rungs, width));
        page.table(
                "The rungs, over " + RaceText.boards(race) + ". The first one's gain is on " + race.reference() + ".",
                table(race));
        if (!main.tasks().containsAll(race.tasks())) {
            LargeClickSection.addRatios(page, race);
        }
    }

    /**
     * The rungs and the two that they lead from and to, at the first size that has any. In a stored full run, that may be smaller than
     * the main size, and a sweep has other contenders there on some of the boards.
     */
    public static Race race(Results results) {
        return Race.bySize(results).stream()
                .map(sized -> Race.of(results, Benchmark.LARGE_CLICK)
                        .where(of -> sized.tasks().contains(of.task()) && isOnOrBesideTheLadder(of.contender(), sized)))
                .filter(race -> !rungs(race).isEmpty())
                .findFirst()
                .orElseGet(() -> new Race(results, List.of()));
    }

    /** It has no row if the run had no ladder. */
    public static Table table(Race race) {
        Table table =
                Table.headed(1, "rung", "mean time", "gain on the rung below", "speed against " + race.reference());
        String below = race.reference();
        for (String rung : rungs(race)) {
            table.add(
                    rung,
                    Figures.time(race.meanTime(rung).orElseThrow()),
                    RaceText.meanSpeedUp(race, rung, below),
                    RaceText.meanSpeedUp(race, rung, race.reference()));
            below = rung;
        }
        return table;
    }

    private static boolean isOnOrBesideTheLadder(String name, Race race) {
        return race.results().ladder().contains(name) || name.equals(race.reference()) || name.equals("adaptive");
    }

    private static List<String> rungs(Race race) {
        return race.results().ladder().stream()
                .filter(rung -> race.meanSpeedUp(rung, race.reference()).isPresent())
                .toList();
    }
}
