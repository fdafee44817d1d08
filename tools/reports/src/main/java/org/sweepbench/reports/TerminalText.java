package org.sweepbench.reports;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sweepbench.platform.message.Text;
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
        StringBuilder text = new StringBuilder(lines(Stream.of(setting.describeMachine() + "; " + setting.jvm())));
        text.append(subtitle.isEmpty() ? "" : lines(Stream.of(subtitle))).append('\n');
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
        return text
                + statements(AdviceSection.headlines(main))
                + lines(LargeClickSection.noteOnThreads(main).stream())
                + lines(results.failures().stream().map(failure -> failure.of() + " failed: " + failure.cause()))
                + lines(Ratios.control(results).stream()
                        .map(control -> "Control, the same code twice: " + Figures.ratio(control)))
                + statements(Cautions.others(results));
    }

    static String ranking(Race race) {
        return lines(Stream.of("One click, " + RaceText.boards(race) + ":"))
                + LargeClickSection.ranking(race).text() + "\n";
    }

    static String statements(List<Statement> statements) {
        return lines(statements.stream().map(statement -> (statement.lead() + " " + statement.text()).strip()));
    }

    static String lines(Stream<String> lines) {
        return lines.map(line -> Figures.ascii(Text.oneLine(line)) + "\n").collect(Collectors.joining());
    }
}
