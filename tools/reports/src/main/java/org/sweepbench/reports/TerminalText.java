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
import org.sweepbench.reports.sections.ChoicesSection;
import org.sweepbench.reports.sections.HeadToHeadSection;
import org.sweepbench.reports.sections.JvmSection;
import org.sweepbench.reports.sections.LadderSection;
import org.sweepbench.reports.sections.LargeClickSection;
import org.sweepbench.results.Results;
import org.sweepbench.results.Setting;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ratios;

/** What a report comes to, for a terminal. */
final class TerminalText {
    private TerminalText() {}

    /** One part of a report: its rankings, its advice, and what went wrong. */
    static String of(Results results, String subtitle) {
        Setting setting = results.setting();
        Race main = Race.main(results);
        StringBuilder text = new StringBuilder(asciiLines(Stream.of(setting.describeMachine() + "; " + setting.jvm())));
        text.append(subtitle.isEmpty() ? "" : asciiLines(Stream.of(subtitle))).append('\n');
        if (main.tasks().isEmpty()) {
            Table table = Table.headed(1, "case", "time");
            results.measurements()
                    .forEach(measured -> table.add(measured.of().toString(), Figures.timeWithError(measured)));
            text.append(table.text());
        }
        Race.bySize(results).forEach(sized -> text.append(ranking(sized)));
        Table ladder = LadderSection.table(LadderSection.race(results));
        if (!ladder.isEmpty()) {
            text.append("The ladder:\n" + ladder.text() + "\n");
        }
        JvmSection.verdict(results)
                .ifPresent(
                        verdict -> text.append(JvmSection.table(results).text() + statements(List.of(verdict)) + "\n"));
        return text
                + asciiLines(ChoicesSection.effects(main).stream())
                + statements(AdviceSection.headlines(main))
                + asciiLines(HeadToHeadSection.againstThePeers(main).stream())
                + asciiLines(LargeClickSection.noteOnThreads(main).stream())
                + asciiLines(results.failures().stream().map(failure -> failure.of() + " failed: " + failure.cause()))
                + asciiLines(Ratios.control(results).stream()
                        .map(control -> "Control, the same code twice: " + Figures.ratio(control)))
                + statements(Cautions.others(results));
    }

    static String ranking(Race race) {
        return asciiLines(Stream.of("One click, " + RaceText.boards(race) + ":"))
                + LargeClickSection.ranking(race).text() + "\n";
    }

    static String statements(List<Statement> statements) {
        return asciiLines(statements.stream().map(statement -> (statement.lead() + " " + statement.text()).strip()));
    }
}
