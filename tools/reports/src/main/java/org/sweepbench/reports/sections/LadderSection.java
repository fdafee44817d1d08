package org.sweepbench.reports.sections;

import java.util.List;
import org.sweepbench.reports.render.Charts;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.stats.Race;

/** A ladder of solutions, each one idea beyond the last: what each rung gains, and the staircase that they make. */
public final class LadderSection {
    private LadderSection() {}

    static void addTo(Page page, Race race) {
        List<String> rungs = rungs(race);
        if (rungs.isEmpty()) {
            return;
        }
        RaceSections.start(
                page,
                "The ladder",
                "A ladder is a series of solutions, its rungs. Each adds one idea to the one before, so its gain shows what that idea is worth.",
                race);
        page.chart(
                "ladder",
                "The speed of each rung, relative to " + race.reference(),
                width -> Charts.staircase(race, rungs, width));
        page.table(
                "The rungs, over " + RaceText.boards(race) + ". The first one's gain is on " + race.reference() + ".",
                table(race));
    }

    public static Table table(Race race) {
        Table table =
                Table.headed(1, "rung", "mean time", "gain on the rung below", "speed against " + race.reference());
        String below = race.reference();
        for (String rung : race.results().ladder()) {
            if (race.contenders().contains(rung)) {
                table.add(
                        rung,
                        RaceText.meanTime(race, rung),
                        RaceText.meanSpeedUp(race, rung, below),
                        RaceText.meanSpeedUp(race, rung, race.reference()));
            }
            below = rung;
        }
        return table;
    }

    private static List<String> rungs(Race race) {
        return race.results().ladder().stream()
                .filter(rung -> race.overall().time(rung).isPresent())
                .toList();
    }
}
