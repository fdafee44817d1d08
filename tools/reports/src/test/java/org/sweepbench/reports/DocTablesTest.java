package org.sweepbench.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.results.files.Json;

/**
 * Everything that is made from the published run in {@code results/} is current: its report, the playground's timings,
 * and the tables in the docs. The script {@code write-doc-tables} runs this test so that it writes them instead.
 *
 * <p>A doc copies a table from a report by putting these two comments where it should stand:
 *
 * <pre>{@code
 * <!-- table: Time for a click | scanline; bfs-deque | open; sparse | speeds -->
 * <!-- end of table -->
 * }</pre>
 *
 * The parts are the start of the table's caption or heading, the rows, the columns, and the form of its figures. A
 * {@code *} stands for all rows or all columns. The form {@code exact} keeps the intervals. The other two drop them, and
 * put each ratio in words: {@code speeds} where a larger ratio is faster, and {@code times} where it is slower.
 */
class DocTablesTest {
    private static final boolean WRITE = Boolean.getBoolean("sweepbench.writeTables");
    private static final Path ROOT = Path.of("../..");
    private static final Path RUN = ROOT.resolve("results");
    private static final Pattern RATIO =
            Pattern.compile("(level: |unclear: |unconfirmed: )?([\\d.,]+)×( \\([^)]*\\))? (?=$|as fast)");
    private static final Pattern TABLE = Pattern.compile("(?s)(<!-- table: (.*?) -->\n).*?(?=<!-- end of table -->)");
    private static final Pattern CHART_TEXT = Pattern.compile("<text[^>]*>\\s*([^<]+?)\\s*<");

    @Test
    void allThatIsMadeFromThePublishedRunIsCurrent(@TempDir Path scratch) throws IOException {
        Path fresh = WRITE ? RUN : scratch;
        Report report = Report.of(List.of(RUN), Report.View.WHOLE, null, 0, warning -> {})
                .writeTo(fresh, false);
        expect(RUN.resolve("REPORT.md"), Files.readString(fresh.resolve("REPORT.md")));
        // A chart is compared by its labels, since a coordinate may round differently on another processor.
        for (File chart : FileUtils.listFiles(fresh.resolve("charts").toFile(), null, false)) {
            assertThat(labels(RUN.resolve("charts").resolve(chart.getName()))).isEqualTo(labels(chart.toPath()));
        }
        assertThat(labels(RUN.resolve("charts/ladder.svg")))
                .filteredOn(label -> label.startsWith("Rung"))
                .hasSize(7);

        expect(
                RUN.resolve("timings.json"),
                Json.pretty(Timings.of(report.parts().get(0))));
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            for (Path doc : Stream.concat(Stream.of(ROOT.resolve("README.md")), docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList()) {
                expect(
                        doc,
                        TABLE.matcher(Files.readString(doc))
                                .replaceAll(found -> Matcher.quoteReplacement(found.group(1) + table(found.group(2)))));
            }
        }
    }

    private static void expect(Path file, String text) throws IOException {
        if (WRITE) {
            Files.writeString(file, text);
        }
        assertThat(file)
                .as("out of date; run tools/reports/write-doc-tables")
                .usingCharset(UTF_8)
                .hasContent(text);
    }

    /** The table that a comment asks for, without the bold and the marks of noise that only the report explains. */
    private static String table(String comment) {
        String[] parts = comment.split(" \\| ", -1);
        Pattern start = Pattern.compile("(#+ |\\*|<details><summary>)" + Pattern.quote(parts[0]));
        List<List<String>> rows = Uncheck.get(() -> Files.readAllLines(RUN.resolve("REPORT.md"))).stream()
                .dropWhile(line -> !start.matcher(line).lookingAt())
                .dropWhile(line -> !line.startsWith("|"))
                .takeWhile(line -> line.startsWith("|"))
                .map(line ->
                        List.of(line.substring(1).replaceAll("\\*\\*| †", "").split("\\|", -1)))
                .toList();
        assertThat(rows).as(comment).isNotEmpty();
        List<String> header = rows.get(0).subList(0, rows.get(0).size() - 1);
        List<Integer> columns = places(parts[2], header, 1);
        return places(parts[1], rows.stream().map(row -> row.get(0)).toList(), 2).stream()
                .map(row -> columns.stream()
                        .map(column -> inForm(parts[3], rows.get(row).get(column)))
                        .collect(Collectors.joining("|", "|", "|\n")))
                .collect(Collectors.joining("", "\n", "\n"));
    }

    private static String inForm(String form, String cell) {
        assertThat(form).isIn("exact", "speeds", "times");
        if (form.equals("exact")) {
            return cell;
        }
        return RATIO.matcher(cell.replaceAll(" ±\\d+%|, 1×", ""))
                .replaceAll(ratio -> inWords(ratio, form.equals("speeds")) + " ")
                .replace("faster as fast as", "faster than");
    }

    /** Such as "2.7 times slower". A gap of under a fifth gets one more digit. */
    private static String inWords(MatchResult ratio, boolean largerIsFaster) {
        double value = Double.parseDouble(ratio.group(2).replace(",", ""));
        if (ratio.group(1) != null || ratio.group(3) == null) {
            return ratio.group(1) == null ? "–" : ratio.group(1).replace(": ", "");
        }
        double gap = Math.max(value, 1 / value);
        return String.format(Locale.ROOT, gap < 1.2 ? "%.2f" : gap < 9.95 ? "%.1f" : "%,.0f", gap)
                + (value > 1 == largerIsFaster ? " times faster" : " times slower");
    }

    /** The first few places, which hold the table's own titles, and then those of the wanted names. */
    private static List<Integer> places(String wanted, List<String> names, int titles) {
        List<Integer> places = new ArrayList<>(IntStream.range(0, wanted.equals("*") ? names.size() : titles)
                .boxed()
                .toList());
        for (String name : wanted.equals("*") ? new String[0] : wanted.split("; ", -1)) {
            assertThat(names).contains(" " + name + " ");
            places.add(names.indexOf(" " + name + " "));
        }
        return places;
    }

    private static List<String> labels(Path chart) throws IOException {
        return CHART_TEXT
                .matcher(Files.readString(chart))
                .results()
                .map(label -> label.group(1))
                .toList();
    }
}
