package org.sweepbench.reports.sections;

import java.util.List;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.results.stats.Race;

/** Gives each race its section. */
public final class RaceSections {
    private RaceSections() {}

    public static void addTo(Page page, Race race) {
        switch (race.kind()) {
            case MAIN, CLICKS -> RankingSection.addTo(page, race);
            case SPELLINGS -> new SpellingsSection(race).addTo(page);
            case CLASSICS -> BestCasesSection.addTo(page, race);
            case GRID -> SweepSections.addGrid(page, race);
            case JVMS -> JvmSection.addTo(page, race);
            case LADDER -> LadderSection.addTo(page, race);
            case SIZES -> SweepSections.addSizes(page, race);
            case DENSITIES -> SweepSections.addDensities(page, race);
            case BOARDS -> SweepSections.addBoards(page, race);
            case EVERY_OPENING -> BenchmarkSection.addWholeGames(page, race);
            case BENCHMARK -> BenchmarkSection.addTo(page, race);
        }
    }

    /** Starts a race's section: its heading, what it asks, and whom of the main race it leaves out. */
    static void start(Page page, String heading, String question, Race race) {
        page.heading(2, heading);
        List<String> out = leftOut(race);
        String who = out.isEmpty()
                ? ""
                : out.size() < race.contenders().size()
                        ? " Left out here: " + RaceText.list(out) + "."
                        : " Raced here: only " + RaceText.list(race.contenders()) + ".";
        page.paragraph(question + who);
    }

    static List<String> leftOut(Race race) {
        return Race.main(race.results()).contenders().stream()
                .filter(name -> !race.contenders().contains(name))
                .toList();
    }
}
