package org.sweepbench.reports;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.reports.render.Chart;
import org.sweepbench.reports.render.Page;

/**
 * A report's files in a folder. One that is there already is known to be Sweepbench's by what it holds, never by its name:
 * a page or table by how it begins, and a chart by its link in such a page.
 */
public record ReportFiles(Path folder) {
    static final String TITLE = "Sweepbench report";
    static final String MARKDOWN = "REPORT.md";
    static final String HTML = "report.html";
    static final String CSV = "results.csv";

    private static final Pattern CHART_NAME = Pattern.compile(
            "(click|classics|spellings|memory|memory-all|trade-off|(shape|size)-[a-z-]+|summary|ladder|shapes|size|(density|opening)-[\\dx]+)(-\\d+)?\\.svg");
    private static final Map<String, Pattern> STARTS = Map.of(
            MARKDOWN, Pattern.compile("# " + TITLE + "\\R"),
            HTML, Pattern.compile("(?s)<!doctype html>.*<title>" + TITLE + "</title>"),
            CSV, Pattern.compile("benchmark,strategy,shape,size,rows,cols,forks,ns_per_op,"));

    /** Every file that some report would write here: the three that all have, and what has a chart's name. */
    public List<Path> possible() {
        return Stream.concat(Stream.of(MARKDOWN, HTML, CSV), charts())
                .map(folder::resolve)
                .toList();
    }

    /** The files that a report has left here. */
    public List<Path> own() {
        String page = isOwn(MARKDOWN) ? markdown() : "";
        return Stream.concat(
                        Stream.of(MARKDOWN, HTML, CSV).filter(this::isOwn),
                        charts().filter(chart -> page.contains("](" + chart + ")")))
                .map(folder::resolve)
                .toList();
    }

    /** For a run to call before it starts, so that it does not end in a refusal. */
    public void requireRoom() {
        OutputFiles.checkOurs(possible().stream(), own());
    }

    /** Writes a report in place of an earlier one. */
    void write(Page page, String csv, boolean replace) {
        Map<String, String> files = new LinkedHashMap<>();
        files.put(MARKDOWN, page.markdown()); // first, since it is what shows the charts to be ours
        page.charts().forEach((name, chart) -> files.put(name, chart.svg(Chart.Width.WIDE)));
        files.put(HTML, page.html());
        files.put(CSV, csv);
        List<Path> own = own();
        List<Path> targets = files.keySet().stream().map(folder::resolve).toList();
        if (!replace) {
            OutputFiles.checkOurs(targets.stream(), own);
        }
        own.stream().filter(file -> !targets.contains(file)).forEach(stale -> FileUtils.deleteQuietly(stale.toFile()));
        files.forEach((name, text) -> OutputFiles.write(folder.resolve(name), text));
    }

    private Stream<String> charts() {
        String[] names = folder.resolve(Page.CHART_FOLDER).toFile().list();
        return Stream.of(Objects.requireNonNullElse(names, new String[0]))
                .filter(CHART_NAME.asMatchPredicate())
                .sorted()
                .map(name -> Page.CHART_FOLDER + name);
    }

    private boolean isOwn(String name) {
        return Objects.requireNonNull(STARTS.get(name))
                .matcher(OutputFiles.startOf(folder.resolve(name)))
                .lookingAt();
    }

    /** Any bytes will do, since only ASCII is looked for. */
    private String markdown() {
        Path file = folder.resolve(MARKDOWN);
        try {
            return Files.readString(file, ISO_8859_1);
        } catch (IOException e) {
            throw BadInputException.about(file, e);
        }
    }
}
