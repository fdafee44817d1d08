package org.sweepbench.reports.sections;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Classic;
import org.sweepbench.reports.render.ClassicsCharts;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Statement;
import org.sweepbench.reports.render.Table;
import org.sweepbench.results.stats.Lead.Standing;
import org.sweepbench.results.stats.Race;

/** Each algorithm as the range of its spellings, and the ranking that is left once each is at its best. */
public final class SpellingsSection {
    private final Race race;
    private final List<Race> jvms; // those on which any spelling finished
    private final List<Classic> classics; // those that have a time, with the fastest on the first JVM first

    public SpellingsSection(Race race) {
        this.race = race;
        jvms = race.byJvm().stream()
                .filter(one -> !one.overall().finishers().isEmpty())
                .toList();
        classics = jvms.stream()
                .flatMap(one -> one.overall().finishers().stream())
                .map(ClassicsSection::classicOf)
                .distinct()
                .toList();
    }

    void addTo(Page page) {
        RaceSections.start(
                page,
                "Algorithms, and their spellings",
                "A spelling is one of the plain ways to write an algorithm. This section times several of each, the engine's own among them, on "
                        + RaceText.boards(jvms.isEmpty() ? race : jvms.get(0)) + ".",
                race);
        if (jvms.isEmpty()) {
            return;
        }
        verdict().addTo(page);
        page.chart(
                "spellings",
                "Each algorithm, from its fastest spelling to its slowest",
                width -> ClassicsCharts.ranges(jvms, classics, width));
        page.table("Each algorithm's range of mean times.", ranges());
        List<String> names = jvms.get(0).ranked().stream()
                .sorted(Comparator.comparing(ClassicsSection::classicOf))
                .toList();
        page.table(
                "Each spelling's mean time, and its speed against the fastest spelling of its algorithm.",
                Table.named(names).figures(jvms, RaceText::jvm, SpellingsSection::againstTheBest));
    }

    /** One algorithm ranks above another only if its best spelling is ahead of the other's best on every JVM. */
    public Statement verdict() {
        if (classics.size() < 2) {
            return new Statement("Only one algorithm has a time, so there is no ranking.", "");
        }
        List<String> sentences = new ArrayList<>();
        List<String> unranked = new ArrayList<>();
        for (Classic one : classics) {
            List<String> behind = classics.stream()
                    .filter(other -> isAhead(one, other))
                    .map(Classic::inWords)
                    .toList();
            if (!behind.isEmpty()) {
                sentences.add(RaceText.capital(one.inWords()) + " is ahead of " + RaceText.list(behind) + ".");
            }
            classics.subList(classics.indexOf(one) + 1, classics.size()).stream()
                    .filter(other -> !isAhead(one, other) && !isAhead(other, one))
                    .forEach(other -> unranked.add(one.inWords() + " against " + other.inWords()));
        }
        if (!unranked.isEmpty()) {
            sentences.add("The run does not rank " + String.join(", or ", unranked) + ".");
        }
        String all = jvms.size() == 2 ? "both JVMs" : "all " + jvms.size() + " JVMs";
        String where = jvms.size() == 1 ? "the one JVM that was raced" : all;
        return new Statement("With each at its best, on " + where + ":", String.join(" ", sentences));
    }

    public Table<?> ranges() {
        return Table.of(classics).words("", Classic::inWords).figures(jvms, RaceText::jvm, SpellingsSection::range);
    }

    private static String range(Classic classic, Race jvm) {
        List<String> times = spellings(jvm, classic)
                .map(name -> RaceText.meanTime(jvm, name))
                .toList();
        return times.size() < 2 ? String.join("", times) : times.get(0) + " to " + times.get(times.size() - 1);
    }

    private static String againstTheBest(String name, Race jvm) {
        String best = best(jvm, ClassicsSection.classicOf(name)).orElse(name);
        return RaceText.meanTimeAndSpeed(jvm, name, best);
    }

    private boolean isAhead(Classic one, Classic other) {
        return jvms.stream()
                .allMatch(jvm -> best(jvm, one)
                        .flatMap(ours ->
                                best(jvm, other).filter(theirs -> jvm.overall().is(ours, Standing.AHEAD, theirs)))
                        .isPresent());
    }

    private static Optional<String> best(Race jvm, Classic classic) {
        return spellings(jvm, classic).findFirst();
    }

    /** Those that finished, fastest first. */
    private static Stream<String> spellings(Race jvm, Classic classic) {
        return jvm.overall().finishers().stream().filter(name -> ClassicsSection.classicOf(name) == classic);
    }
}
