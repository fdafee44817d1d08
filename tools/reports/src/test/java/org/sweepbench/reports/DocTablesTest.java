package org.sweepbench.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.results.Json;
import org.sweepbench.results.Results;

/**
 * Everything that is made from the published runs in {@code results/} is current: their reports, the playground's timings,
 * and the tables in the docs. The script {@code write-doc-tables} runs this test so that it writes them instead.
 *
 * <p>A doc copies a table from a report by putting these two comments where it should stand:
 *
 * <pre>{@code
 * <!-- table: results/REPORT.md | Time for a click | scanline, bfs-deque | open, sparse -->
 * <!-- end of table -->
 * }</pre>
 *
 * The parts are the report, the start of the table's caption or heading, the rows, and the columns. A
 * {@code *} stands for all rows or all columns.
 */
class DocTablesTest {
    private static final boolean WRITE = Boolean.getBoolean("sweepbench.writeTables");
    private static final Path ROOT = Path.of("../..");
    private static final Pattern TABLE = Pattern.compile("(?s)(<!-- table: (.*?) -->\n).*?(?=<!-- end of table -->)");
    private static final Pattern CHART_TEXT = Pattern.compile("<text[^>]*>\\s*([^<]+?)\\s*<");

    @Test
    void allThatIsMadeFromThePublishedRunsIsCurrent(@TempDir Path scratch) throws IOException {
        for (String name : List.of("results", "results/huge", "results/classics", "results/shapes", "results/pages")) {
            Path run = ROOT.resolve(name);
            Path fresh = WRITE ? run : scratch.resolve(name);
            Report.publish(List.of(run), Report.View.WHOLE, null, 0, fresh, false, warning -> {});
            expect(run.resolve("REPORT.md"), Files.readString(fresh.resolve("REPORT.md")));
            // A chart is compared by its labels, since a coordinate may round differently on another processor.
            for (File chart : FileUtils.listFiles(fresh.resolve("charts").toFile(), null, false)) {
                assertThat(labels(run.resolve("charts").resolve(chart.getName())))
                        .isEqualTo(labels(chart.toPath()));
            }
        }
        assertThat(labels(ROOT.resolve("results/charts/ladder.svg")))
                .filteredOn(label -> label.startsWith("Rung"))
                .hasSize(7);

        Results published =
                Results.read(List.of(ROOT.resolve("results")), warning -> {}).get(0);
        expect(ROOT.resolve("results/timings.json"), Json.pretty(Timings.of(published)));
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
        Pattern start = Pattern.compile("(#+ |\\*|<details><summary>)" + Pattern.quote(parts[1]));
        List<List<String>> rows = Uncheck.get(() -> Files.readAllLines(ROOT.resolve(parts[0]))).stream()
                .dropWhile(line -> !start.matcher(line).lookingAt())
                .dropWhile(line -> !line.startsWith("|"))
                .takeWhile(line -> line.startsWith("|"))
                .map(line ->
                        List.of(line.substring(1).replaceAll("\\*\\*| †", "").split("\\|", -1)))
                .toList();
        assertThat(rows).as(comment).isNotEmpty();
        List<String> header = rows.get(0).subList(0, rows.get(0).size() - 1);
        List<Integer> columns = places(parts[3], header, 1);
        return places(parts[2], rows.stream().map(row -> row.get(0)).toList(), 2).stream()
                .map(row -> columns.stream().map(rows.get(row)::get).collect(Collectors.joining("|", "|", "|\n")))
                .collect(Collectors.joining("", "\n", "\n"));
    }

    /** The first few places, which hold the table's own titles, and then those of the wanted names. */
    private static List<Integer> places(String wanted, List<String> names, int titles) {
        List<Integer> places = new ArrayList<>(IntStream.range(0, wanted.equals("*") ? names.size() : titles)
                .boxed()
                .toList());
        for (String name : wanted.equals("*") ? new String[0] : wanted.split(", ", -1)) {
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
