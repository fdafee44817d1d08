package org.sweepbench.reports.sections;

import java.util.List;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.results.stats.Race;

/** The races that a full run has beside its main one: a user's boards, and the fastest fills alone at a larger size. */
public final class FurtherRaceSections {
    private FurtherRaceSections() {}

    public static void addTo(Page page, Race main) {
        for (Race race : races(main)) {
            page.heading(2, "One click, " + RaceText.boards(race));
            HeadToHeadSection.addTable(page, race);
            LargeClickSection.noteOnThreads(race).ifPresent(page::paragraph);
            LargeClickSection.addTimes(page, race);
        }
    }

    /** Where the reference ran every shape at another size too, that is a sweep of size, and no race of its own. */
    static List<Race> races(Race main) {
        return Race.bySize(main.results()).stream()
                .skip(1)
                .filter(race -> !hasEveryShape(race, main.reference(), main))
                .map(race -> race.where(of -> of.task().isOnUserBoard() || hasEveryShape(race, of.contender(), main)))
                .filter(race ->
                        race.contenders().size() > 1 && !race.commonTasks().isEmpty())
                .toList();
    }

    private static boolean hasEveryShape(Race race, String contender, Race main) {
        return main.tasks().stream()
                .allMatch(wanted -> race.tasks().stream()
                        .anyMatch(task -> task.shape().equals(wanted.shape())
                                && race.at(contender, task).isPresent()));
    }
}
