package org.sweepbench.reports;

import static org.sweepbench.reports.render.Figures.asciiLines;

import java.util.List;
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
import org.sweepbench.results.Case;
import org.sweepbench.results.Conditions;
import org.sweepbench.results.Results;
import org.sweepbench.results.RunLog;
import org.sweepbench.results.stats.Judge;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ratios;

/** What a report comes to, for a terminal. */
final class TerminalText {
    private TerminalText() {}

    /** One part of a report: its rankings, its advice, and what went wrong. */
    static String of(Results results, String title) {
        Conditions conditions = results.conditions();
        List<Race> races = Race.allOf(results);
        Race main = Race.main(results);
        StringBuilder text =
                new StringBuilder(asciiLines(Stream.of(conditions.describeMachine() + "; " + conditions.jvm())));
        text.append(title.isEmpty() ? "" : asciiLines(Stream.of("The part with " + title)))
                .append('\n');
        if (main.commonTasks().isEmpty()) {
            List<Case> finished = Case.where(results.cases(), of -> !results.failed(of));
            text.append(Table.of(finished)
                    .words("case", Case::toString)
                    .figures("result", of -> result(results, of))
                    .text());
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

    /** A case's time, or else its peak. */
    private static String result(Results results, Case of) {
        long peak = results.counts(of).map(RunLog.Counts::peakBytes).orElse(0L);
        return results.measurement(of).map(Figures::timeWithError).orElse("peak " + Figures.peak((double) peak));
    }

    private static String of(Race race) {
        return switch (race.kind()) {
            case MAIN, CLICKS -> race.commonTasks().isEmpty() ? "" : ranking(race);
            case LADDER ->
                LadderSection.table(race).isEmpty()
                        ? ""
                        : "The ladder:\n" + LadderSection.table(race).text() + "\n";
            case JVMS -> judged(JvmSection.table(race.byJvm()), JvmSection.verdict(race.byJvm()));
            case SPELLINGS -> {
                SpellingsSection section = new SpellingsSection(race);
                yield "From the fastest spelling to the slowest:\n" + judged(section.ranges(), section.verdict());
            }
            default -> "";
        };
    }

    private static String judged(Table<?> table, Statement verdict) {
        return table.text() + statements(List.of(verdict)) + "\n";
    }

    static String ranking(Race race) {
        return asciiLines(Stream.of("One click, " + RaceText.boards(race) + ":"))
                + RankingSection.ranking(race).text() + "\n";
    }

    static String statements(List<Statement> statements) {
        return asciiLines(statements.stream().map(statement -> (statement.lead() + " " + statement.text()).strip()));
    }
}
