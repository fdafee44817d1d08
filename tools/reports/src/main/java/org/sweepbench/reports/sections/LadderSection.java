package org.sweepbench.reports.sections;

import java.util.List;
import java.util.function.UnaryOperator;
import org.sweepbench.reports.render.Charts;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.stats.Race;

/** A ladder of solutions, each one idea beyond the last, and what each rung gains. */
public final class LadderSection {
    private LadderSection() {}

    static void addTo(Page page, Race race) {
        List<String> rungs = race.results().ladder().stream()
                .filter(race.overall().finishers()::contains)
                .toList();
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
                width -> Charts.summary(race, rungs, width));
        page.table(
                "The rungs, over " + RaceText.boards(race) + ". The first one's gain is on " + race.reference() + ".",
                table(race));
    }

    public static Table<?> table(Race race) {
        List<String> ladder = race.results().ladder();
        UnaryOperator<String> below =
                rung -> ladder.indexOf(rung) == 0 ? race.reference() : ladder.get(ladder.indexOf(rung) - 1);
        return Table.of(ladder.stream().filter(race.contenders()::contains).toList())
                .words("rung", rung -> rung)
                .figures("mean time", rung -> RaceText.meanTime(race, rung))
                .figures("gain on the rung below", rung -> RaceText.meanSpeedUp(race, rung, below.apply(rung)))
                .figures("speed against " + race.reference(), rung -> RaceText.meanSpeedUp(race, rung));
    }
}
