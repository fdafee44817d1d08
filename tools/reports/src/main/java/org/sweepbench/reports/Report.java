package org.sweepbench.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.files.OutputFiles;
import org.sweepbench.boards.message.BadInputException;
import org.sweepbench.boards.message.Text;
import org.sweepbench.results.Case;
import org.sweepbench.results.Results;
import org.sweepbench.results.Setting;
import org.sweepbench.results.stats.Changes;
import org.sweepbench.results.stats.Race;
import org.sweepbench.results.stats.Ratios;

/** Puts the sections in order, and writes the files. The same results always give the same bytes. */
public final class Report {
    private static final String MARKDOWN = "REPORT.md";
    private static final String HTML = "report.html";
    private static final String CSV = "results.csv";

    private static final Pattern OWN_CHART = Pattern.compile(
            "(classics|shape-[a-z-]+|summary|ladder|shapes|size|(density|opening)-[\\dx]+)(-\\d+)?\\.svg");

    /** What a report comes to, for a terminal. */
    public record Summary(String text, boolean regressed) {}

    private Report() {}

    /** Reads result files, and writes their report into a folder. The threshold, in percent, goes with the baseline. */
    public static Summary publish(
            List<Path> files,
            @Nullable String reference,
            @Nullable Path baseline,
            double threshold,
            Path folder,
            Consumer<String> warnings) {
        List<Results> results = Results.read(files, reference, warnings);
        List<String> contenders = results.stream()
                .flatMap(part -> part.cases().stream())
                .map(Case::contender)
                .distinct()
                .toList();
        if (reference != null && !contenders.contains(reference)) {
            throw new BadInputException("--reference " + Text.quote(reference)
                    + " is not in these results; choose from " + String.join(", ", contenders));
        }
        Changes changes = baseline == null
                ? null
                : Changes.between(Results.read(List.of(baseline), warnings), results, threshold);
        write(results, changes, folder);
        String controls = results.stream()
                .flatMap(part -> Cautions.failedControl(part).stream())
                .map(Report::text)
                .collect(Collectors.joining());
        if (changes == null) {
            return new Summary(controls + text(results), false);
        }
        changes.warnings().forEach(warnings);
        return new Summary(controls + ChangesSection.text(changes), changes.hasRegression());
    }

    /** The files in a folder that a report would replace or remove. */
    public static List<Path> filesIn(Path folder) {
        return Stream.concat(Stream.of(MARKDOWN, HTML, CSV), chartsIn(folder))
                .map(folder::resolve)
                .toList();
    }

    private static void write(List<Results> settings, @Nullable Changes changes, Path folder) {
        Page page = new Page();
        page.heading(1, "Sweepbench report");
        settings.forEach(
                part -> Cautions.failedControl(part).ifPresent(control -> page.lead(control.lead(), control.text())));
        if (changes != null) {
            ChangesSection.addTo(page, changes);
        }
        for (int i = 0; i < settings.size(); i++) {
            if (settings.size() > 1) {
                Map<String, String> distinctions = distinctions(settings.get(i), settings);
                page.heading(1, "Part " + (i + 1) + " of " + settings.size() + ": " + title(settings.get(i), settings));
                page.paragraph((distinctions.isEmpty()
                                ? "The parts come from files with no run.json, whose machines may differ"
                                : "The parts differ only in " + String.join(" and ", distinctions.keySet()))
                        + ", so no ratio crosses between them.");
                page.suffixCharts("-" + (i + 1));
            }
            addSections(page, settings.get(i));
        }
        Map<String, String> pictures = page.finish();
        pictures.forEach((file, svg) -> OutputFiles.write(folder.resolve(file), svg));
        OutputFiles.write(folder.resolve(MARKDOWN), page.markdown());
        OutputFiles.write(folder.resolve(HTML), out -> out.write(page.html().getBytes(UTF_8)));
        OutputFiles.write(folder.resolve(CSV), ResultsCsv.of(settings, changes));
        chartsIn(folder)
                .filter(chart -> !pictures.containsKey(chart))
                .forEach(stale -> FileUtils.deleteQuietly(folder.resolve(stale).toFile()));
    }

    /** The ranking, for a terminal. */
    private static String text(List<Results> settings) {
        StringBuilder text = new StringBuilder();
        for (Results results : settings) {
            Race race = Race.main(results);
            Setting setting = results.setting();
            text.append(Text.oneLine(setting.describeMachine() + "; " + setting.jvm()))
                    .append('\n');
            text.append(
                    settings.size() > 1 ? Text.oneLine("The part with " + title(results, settings)) + "\n\n" : "\n");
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
            Table ladder = LadderSection.table(LadderSection.race(results));
            if (!ladder.isEmpty()) {
                text.append("The ladder:\n" + ladder.text() + "\n");
            }
            results.failures()
                    .forEach(failure -> text.append(Text.oneLine(failure.of() + " failed: " + failure.cause()))
                            .append('\n'));
            Ratios.control(results)
                    .ifPresent(control -> text.append(
                            "Control, the same code twice: " + Figures.ascii(Figures.ratio(control)) + "\n"));
            Cautions.others(results).forEach(caution -> text.append(text(caution)));
        }
        return text.toString();
    }

    private static String text(Cautions.Caution caution) {
        return Figures.ascii(caution.lead() + " " + caution.text()) + "\n";
    }

    private static Map<String, String> distinctions(Results part, List<Results> all) {
        return part.setting()
                .distinctionsAmong(all.stream().map(Results::setting).toList());
    }

    /** What sets a part apart, such as "flags -XX:+UseSerialGC". */
    private static String title(Results part, List<Results> all) {
        Map<String, String> distinctions = distinctions(part, all);
        return distinctions.isEmpty()
                ? part.setting().identifyMachine()
                : distinctions.entrySet().stream()
                        .map(trait -> trait.getKey() + " " + trait.getValue())
                        .collect(Collectors.joining("; "));
    }

    /** The charts that a report has left in the folder. Other files there are left alone. */
    private static Stream<String> chartsIn(Path folder) {
        String[] names = folder.resolve(Page.CHART_FOLDER).toFile().list();
        return Stream.of(Objects.requireNonNullElse(names, new String[0]))
                .filter(OWN_CHART.asMatchPredicate())
                .map(name -> Page.CHART_FOLDER + name);
    }

    private static void addSections(Page page, Results results) {
        Race race = Race.main(results);
        ClassicsSection.addTo(page, race);
        Cautions.others(results).forEach(caution -> page.lead(caution.lead(), caution.text()));
        if (!results.failures().isEmpty()) {
            page.lead(Text.count(results.failures().size(), "case") + " failed.", "The causes are under Failures.");
        }
        page.contents();
        AdviceSection.addTo(page, race);
        if (!race.commonTasks().isEmpty()) {
            HeadToHeadSection.addTo(page, race);
            LadderSection.addTo(page, race);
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
