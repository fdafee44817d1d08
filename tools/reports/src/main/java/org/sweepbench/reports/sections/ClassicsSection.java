package org.sweepbench.reports.sections;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.reports.render.Charts;
import org.sweepbench.reports.render.ClassicsCharts;
import org.sweepbench.reports.render.ClassicsCharts.Peak;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Statement;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.Footprint;
import org.sweepbench.results.stats.Lead.Standing;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ranking;

/** The answer to the project's question: how the four classic algorithms rank, in time and in memory, and what breaks. */
public final class ClassicsSection {
    private ClassicsSection() {}

    public static void addTo(Page page, Race race) {
        List<String> classics = oneForEachClassic(race.overall().finishers());
        if (classics.size() < 2) {
            return;
        }
        page.heading(2, "The classic algorithms");
        verdict(race).ifPresent(verdict -> verdict.addTo(page));
        List<Peak> peaks = peaks(race, classics, race.commonTasks());
        if (peaks.size() == classics.size()) {
            List<String> needs = peaks.stream()
                    .map(peak -> classicOf(peak.contender()).inWords() + " needs " + Figures.peak(peak.bytes()))
                    .toList();
            page.lead("In memory,", RaceText.list(needs) + ".");
            page.chart(
                    "classics",
                    "The classics' time and peak memory",
                    width -> ClassicsCharts.timeAndMemory(race, peaks, width));
        } else {
            page.chart("classics", "The classics' speeds", width -> Charts.summary(race, classics, width));
            page.paragraph("These results lack the peak memory of some classic."
                    + (race.results().runs().isEmpty() ? " To get it from benchmarks.jar, also name PeakMemory." : ""));
        }
        List<String> own = race.overall().finishers().stream()
                .filter(name -> Classic.of(name).isPresent() && !Classic.isSpelling(name))
                .toList();
        page.table(
                "The classics. A time is the geometric mean over the boards, and memory is the most on any.",
                MemorySection.withMemory(RankingSection.means(race, own, List.of(race.reference())), race));
        String recursion = (guard(race) + overflow(race)).strip();
        if (!recursion.isEmpty()) {
            page.paragraph(recursion);
        }
    }

    /** The classics in plain words. Each is set against the fastest. */
    public static Optional<Statement> verdict(Race race) {
        Ranking ranking = race.overall();
        List<String> classics = oneForEachClassic(ranking.finishers());
        if (classics.size() < 2) {
            return Optional.empty();
        }
        List<String> leaders = ranking.leaders(classics::contains);
        boolean level = leaders.stream()
                .allMatch(one -> leaders.stream().allMatch(other -> ranking.is(one, Standing.LEVEL, other)));
        String names = RaceText.list(
                leaders.stream().map(name -> classicOf(name).inWords()).toList());
        String lead = leaders.size() == 1
                ? names + " is the fastest classic"
                : level ? names + " are level" : "this run cannot tell which is the fastest of " + names;
        String others = classics.stream()
                .filter(name -> !leaders.contains(name))
                .map(name -> RaceText.capital(classicOf(name).inWords()) + " is "
                        + Figures.inWords(ranking.lead(name, leaders.get(0)).orElseThrow()) + " "
                        + classicOf(leaders.get(0)).inWords() + ".")
                .collect(Collectors.joining(" "));
        return Optional.of(new Statement("On " + RaceText.boards(race) + ", " + lead + ".", others));
    }

    /** Of some contenders, in their order, those that stand for a classic. Recursion goes without its guard, if it was raced so. */
    static List<String> oneForEachClassic(List<String> contenders) {
        List<String> standing = Stream.of(Classic.values())
                .map(classic -> contenders.contains(classic.algorithm()) ? classic.algorithm() : classic.strategy())
                .toList();
        return contenders.stream().filter(standing::contains).toList();
    }

    static Classic classicOf(String contender) {
        return Classic.of(contender).orElseThrow();
    }

    /** The known peaks of some classics, from the lowest. */
    static List<Peak> peaks(Race race, List<String> classics, List<Task> tasks) {
        Function<String, Optional<Double>> peakOf =
                name -> Footprint.of(race.results(), name, tasks).peak();
        List<Peak> peaks = new ArrayList<>();
        for (String name : classics) {
            // Recursion needs the same stack with its guard and without, and a run may have measured only one of them.
            peakOf.apply(name)
                    .or(() -> peakOf.apply(classicOf(name).strategy()))
                    .ifPresent(bytes -> peaks.add(new Peak(name, bytes)));
        }
        peaks.sort(Comparator.comparingDouble(Peak::bytes));
        return peaks;
    }

    private static String guard(Race race) {
        String guarded = Classic.RECURSION.strategy();
        String guard = "the guard that gives it a large enough stack";
        return race.overall()
                .lead(guarded, Contenders.RECURSION_ALONE)
                .map(lead -> "Above, recursion is the algorithm alone. With " + guard + ", it is "
                        + Figures.inWords(lead) + " that. ")
                .orElse(race.contenders().contains(guarded) ? "Here recursion's time includes " + guard + ". " : "");
    }

    private static String overflow(Race race) {
        return race.results()
                .overflowSide()
                .filter(side -> race.contenders().stream().anyMatch(Classic.RECURSION::isRunBy))
                .map(side -> "On a default stack, recursion overflows on an open " + side + "×" + side + " board.")
                .orElse("");
    }
}
