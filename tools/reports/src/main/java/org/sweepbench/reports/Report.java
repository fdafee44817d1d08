package org.sweepbench.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.files.OutputFiles;
import org.sweepbench.boards.message.Text;
import org.sweepbench.results.Results;
import org.sweepbench.results.Setting;
import org.sweepbench.results.stats.Changes;
import org.sweepbench.results.stats.Race;

/** Puts the sections in order, and writes the files. The same results always give the same bytes. */
public final class Report {
    private static final String PROVISIONAL =
            "Some cases ran in one fork, which cannot tell a difference from noise. Use --forks 3 or more for intervals.";
    private static final Pattern OWN_CHART =
            Pattern.compile("(summary|shapes|size|(density|opening)-[\\dx]+)(-\\d+)?\\.svg");

    /** What a report comes to, for a terminal. */
    public record Summary(String text, boolean regressed) {}

    private Report() {}

    /** Reads result files, and writes their report into a folder. The threshold, in percent, goes with the baseline. */
    public static Summary publish(
            List<Path> files, @Nullable Path baseline, double threshold, Path folder, Consumer<String> warnings) {
        List<Results> results = Results.read(files, warnings);
        Changes changes = baseline == null
                ? null
                : Changes.between(Results.read(List.of(baseline), warnings), results, threshold);
        write(results, changes, folder);
        if (changes == null) {
            return new Summary(text(results), false);
        }
        changes.warnings().forEach(warnings);
        return new Summary(ChangesSection.text(changes), changes.hasRegression());
    }

    private static void write(List<Results> settings, @Nullable Changes changes, Path folder) {
        Page page = new Page();
        page.heading(1, "Sweepbench report");
        if (changes != null) {
            ChangesSection.addTo(page, changes);
        }
        for (int i = 0; i < settings.size(); i++) {
            if (settings.size() > 1) {
                Setting setting = settings.get(i).setting();
                page.heading(
                        1,
                        "Part " + (i + 1) + " of " + settings.size() + ": " + setting.identifyMachine() + ", "
                                + setting.jvm());
                page.paragraph(
                        "The parts differ in machine, JVM, flags, commit, seed, or your own board or solutions, so no ratio crosses between them.");
                page.suffixCharts("-" + (i + 1));
            }
            addSections(page, settings.get(i));
        }
        page.charts().forEach((file, svg) -> OutputFiles.write(folder.resolve(file), svg));
        OutputFiles.write(folder.resolve("REPORT.md"), page.markdown());
        OutputFiles.write(
                folder.resolve("report.html"), out -> out.write(page.html().getBytes(UTF_8)));
        OutputFiles.write(folder.resolve("results.csv"), ResultsCsv.of(settings, changes));
        removeStaleCharts(folder, page.charts().keySet());
    }

    /** The ranking, for a terminal. */
    private static String text(List<Results> settings) {
        StringBuilder text = new StringBuilder();
        for (Results results : settings) {
            Race race = Race.main(results);
            text.append(Text.oneLine((settings.size() > 1
                                    ? results.setting().identifyMachine()
                                    : results.setting().describeMachine())
                            + "; " + results.setting().jvm()))
                    .append("\n\n");
            if (race.tasks().isEmpty()) {
                Table table = Table.headed(1, "case", "time");
                results.measurements()
                        .forEach(measured -> table.add(measured.of().toString(), Figures.timeWithError(measured)));
                text.append(table.text());
            }
            for (Race sized : Race.bySize(results)) {
                text.append(Figures.ascii("One click, " + Text.oneLine(RaceText.boards(sized))) + ":\n"
                        + LargeClickSection.ranking(sized).text() + "\n");
            }
            results.failures()
                    .forEach(failure -> text.append(Text.oneLine(failure.of() + " failed: " + failure.cause()))
                            .append('\n'));
            text.append(results.isProvisional() ? "Provisional. " + PROVISIONAL + "\n" : "");
        }
        return text.toString();
    }

    /** The summary table in Markdown, which the README repeats. */
    public static String headline(Results results) {
        return Page.markdown(LargeClickSection.summary(Race.main(results)));
    }

    /** An earlier report in the folder may have had charts that this one lacks. Other files are left alone. */
    private static void removeStaleCharts(Path folder, Set<String> current) {
        String[] names = folder.resolve(Page.CHART_FOLDER).toFile().list();
        for (String name : Objects.requireNonNullElse(names, new String[0])) {
            if (OWN_CHART.matcher(name).matches() && !current.contains(Page.CHART_FOLDER + name)) {
                FileUtils.deleteQuietly(folder.resolve(Page.CHART_FOLDER + name).toFile());
            }
        }
    }

    private static void addSections(Page page, Results results) {
        Race race = Race.main(results);
        AnswerSection.addTo(page, race);
        if (results.isProvisional()) {
            page.lead("Provisional.", PROVISIONAL);
        }
        if (results.facts().stream().anyMatch(facts -> !facts.complete())) {
            page.lead("Interrupted.", "The run did not reach all its cases.");
        }
        if (!results.failures().isEmpty()) {
            page.lead(Text.count(results.failures().size(), "case") + " failed.", "The causes are under Failures.");
        }
        if (!race.commonTasks().isEmpty()) {
            LargeClickSection.addTo(page, race);
        }
        SweepSections.addTo(page, race);
        RepeatedClickSections.addTo(page, results);
        SpecialSections.addTo(page, results);
        if (!race.commonTasks().isEmpty()) {
            MemorySection.addTo(page, race);
        }
        MethodSection.addTo(page, results);
    }
}
