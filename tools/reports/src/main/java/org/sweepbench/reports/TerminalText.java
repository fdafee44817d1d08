package org.sweepbench.reports;

import static org.sweepbench.reports.render.Figures.asciiLines;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.sweepbench.reports.render.Figures;
import org.sweepbench.reports.render.RaceText;
import org.sweepbench.reports.render.Statement;
import org.sweepbench.reports.render.Table;
import org.sweepbench.reports.sections.AdviceSection;
import org.sweepbench.reports.sections.Cautions;
import org.sweepbench.reports.sections.ClassicsSection;
import org.sweepbench.reports.sections.HeadToHeadSection;
import org.sweepbench.reports.sections.JvmSection;
import org.sweepbench.reports.sections.LadderSection;
import org.sweepbench.reports.sections.RankingSection;
import org.sweepbench.reports.sections.SpellingsSection;
import org.sweepbench.results.Conditions;
import org.sweepbench.results.Results;
import org.sweepbench.results.stats.Judge;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ratios;

/** What a report comes to, for a terminal. */
final class TerminalText {
    private TerminalText() {}

    /** One part of a report: its rankings, its advice, and what went wrong. */
    static String of(Results results, String subtitle) {
        Conditions conditions = results.conditions();
        List<Race> races = Race.allOf(results);
        Race main = Race.main(results);
        StringBuilder text =
                new StringBuilder(asciiLines(Stream.of(conditions.describeMachine() + "; " + conditions.jvm())));
        text.append(subtitle.isEmpty() ? "" : asciiLines(Stream.of(subtitle))).append('\n');
        if (main.commonTasks().isEmpty()) {
            Table table = Table.headed(1, "case", "result");
            results.measurements()
                    .forEach(measured -> table.add(measured.of().toString(), Figures.timeWithError(measured)));
            results.counted().values().stream()
                    .filter(counts -> results.measurement(counts.of()).isEmpty())
                    .forEach(counts -> table.add(
                            counts.of().toString(),
                            "peak " + Figures.peak(Objects.requireNonNullElse(counts.peakBytes(), 0L))));
            text.append(table.text());
        }
        races.forEach(race -> text.append(of(race)));
        return text
                + statements(ClassicsSection.verdict(main).stream().toList())
                + statements(AdviceSection.headlines(races))
                + asciiLines(HeadToHeadSection.againstThePeers(main).stream())
                + asciiLines(RankingSection.noteOnThreads(main).stream())
                + asciiLines(results.failures().stream().map(failure -> failure.of() + " failed: " + failure.cause()))
                + asciiLines(Ratios.control(results).stream()
                        .map(control -> "Control, the same code twice: " + Figures.ratio(Judge.alone(control))))
                + statements(Cautions.others(results));
    }

    private static String of(Race race) {
        return switch (race.kind()) {
            case MAIN, CLICKS -> race.commonTasks().isEmpty() ? "" : ranking(race);
            case LADDER ->
                LadderSection.table(race).isEmpty()
                        ? ""
                        : "The ladder:\n" + LadderSection.table(race).text() + "\n";
            case JVMS -> JvmSection.table(race).text() + statements(List.of(JvmSection.verdict(race))) + "\n";
            case SPELLINGS ->
                "From the fastest spelling to the slowest:\n"
                        + SpellingsSection.ranges(race).text() + statements(List.of(SpellingsSection.verdict(race)))
                        + "\n";
            default -> "";
        };
    }

    static String ranking(Race race) {
        return asciiLines(Stream.of("One click, " + RaceText.boards(race) + ":"))
                + RankingSection.ranking(race).text() + "\n";
    }

    static String statements(List<Statement> statements) {
        return asciiLines(statements.stream().map(statement -> (statement.lead() + " " + statement.text()).strip()));
    }
}
