package org.sweepbench.reports.sections;

import java.util.List;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.contender.ContenderDescriptor;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.results.Case;
import org.sweepbench.results.Results;
import org.sweepbench.results.Task;

/** What a reader who has never met the project needs first: what is timed, and what the report's names stand for. */
public final class Introduction {
    private Introduction() {}

    public static void addTo(Page page, List<Results> parts) {
        ContenderDescriptor.ALL.forEach(known -> page.explain(known.name(), known.meaning() + "."));
        parts.forEach(part -> explainNames(page, part));
        page.paragraph(
                "In Minesweeper, a click on a 0 reveals every 0 that is connected to it, by a side or by a corner. This report times that one click, as different algorithms make it.");
        page.chart("click", "A click on a 0, and the zeros that it reveals", width -> Page.resource("click.svg"));
    }

    /** Has the page explain each contender and board where it first names it. */
    private static void explainNames(Page page, Results results) {
        for (Case of : results.cases()) {
            if (ContenderDescriptor.of(of.contender()).isEmpty()
                    && !of.task().benchmark().isExperiment()) {
                page.explain(of.contender(), solution(of.contender(), results.ladder()));
            }
            of.task().density().ifPresent(percent -> page.explain(of.shape(), Figures.plain(percent) + "% mines."));
            if (of.task().isOnUserBoard() && !of.shape().equals(Task.USER_BOARD)) {
                page.explain(of.shape(), "a " + Figures.size(of.task()) + " board, from the file of that name.");
            }
        }
    }

    private static String solution(String name, List<String> ladder) {
        String what = ladder.contains(name)
                ? "rung " + (ladder.indexOf(name) + 1) + " of a ladder of solutions"
                : Classic.of(name)
                        .map(classic -> "one way to write " + classic.inWords())
                        .orElse("a solution");
        return what + ", from the Java file of that name.";
    }
}
