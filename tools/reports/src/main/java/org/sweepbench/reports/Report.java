package org.sweepbench.reports;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;
import org.sweepbench.reports.render.Page;
import org.sweepbench.reports.render.Statement;
import org.sweepbench.reports.sections.AdviceSection;
import org.sweepbench.reports.sections.Cautions;
import org.sweepbench.reports.sections.ChangesSection;
import org.sweepbench.reports.sections.ClassicsSection;
import org.sweepbench.reports.sections.Introduction;
import org.sweepbench.reports.sections.MethodSection;
import org.sweepbench.reports.sections.RaceSections;
import org.sweepbench.results.Case;
import org.sweepbench.results.Results;
import org.sweepbench.results.files.ResultsReader;
import org.sweepbench.results.stats.Changes;
import org.sweepbench.results.stats.Race;

/**
 * Puts the sections in order. The same results always give the same bytes.
 *
 * @param parts the results, with a part for each of their {@link Conditions}
 * @param changes since the baseline, if there is one
 */
public record Report(List<Results> parts, @Nullable Changes changes) {

    /** What to make of the results: whom to take the ratios against, and which contenders and shapes to keep. An empty list keeps all. */
    public record View(@Nullable String reference, List<String> contenders, List<String> shapes) {
        public static final View WHOLE = new View(null, List.of(), List.of());

        private List<Results> of(List<Results> parts) {
            return parts.stream()
                    .map(part -> part.only(this::keeps))
                    .filter(part -> !part.cases().isEmpty())
                    .toList();
        }

        private boolean keeps(Case of) {
            return (contenders.isEmpty()
                            || contenders.contains(of.contender())
                            || of.contender().equals(reference))
                    && (shapes.isEmpty() || shapes.contains(of.shape()));
        }
    }

    /** The report of some result files. The threshold, in percent, goes with the baseline.  */
    public static Report of(
            List<Path> files, View view, @Nullable Path baseline, double threshold, Consumer<String> warnings) {
        List<Results> whole = ResultsReader.read(files, view.reference(), warnings);
        requireKnown("--reference", Stream.ofNullable(view.reference()).toList(), whole, Case::contender);
        requireKnown("--strategy", view.contenders(), whole, Case::contender);
        requireKnown("--shape", view.shapes(), whole, Case::shape);
        List<Results> results = view.of(whole);
        BadInputException.require(!results.isEmpty(), "none of those contenders was raced on those shapes");
        if (baseline == null) {
            return new Report(results, null);
        }
        Changes changes = Changes.between(view.of(ResultsReader.read(List.of(baseline), warnings)), results, threshold);
        changes.warnings().forEach(warnings);
        return new Report(results, changes);
    }

    /** With no baseline, it has passed. */
    public Changes.Status status() {
        return changes == null ? Changes.Status.PASSED : changes.status();
    }

    public String csv() {
        return ResultsCsv.of(parts, changes);
    }

    /** Files there that are no report's are written over only with {@code replace}. */
    public Report writeTo(Path folder, boolean replace) {
        new ReportFiles(folder).write(page(), csv(), replace);
        return this;
    }

    /** The main ranking of a run that is under way, for a terminal. */
    public static String preview(Path folder) {
        Race race = Race.main(ResultsReader.read(List.of(folder), warning -> {}).get(0));
        return race.commonTasks().isEmpty() ? "" : "A first ranking, from one round. " + TerminalText.ranking(race);
    }

    private static void requireKnown(
            String option, List<String> names, List<Results> results, Function<Case, String> nameOf) {
        List<String> known = results.stream()
                .flatMap(part -> part.cases().stream())
                .map(nameOf)
                .distinct()
                .toList();
        names.forEach(name -> BadInputException.require(
                known.contains(name),
                option + " " + Text.quote(name) + " is not in these results; choose from " + String.join(", ", known)));
    }

    /** No chart is drawn yet. */
    public Page page() {
        Page page = new Page();
        page.heading(1, ReportFiles.TITLE);
        Introduction.addTo(page, parts);
        gravestCautions().forEach(caution -> caution.addTo(page));
        if (changes != null) {
            ChangesSection.addTo(page, changes);
        }
        for (int i = 0; i < parts.size(); i++) {
            if (parts.size() > 1) {
                Set<String> traits =
                        parts.get(i).conditions().distinctionsAmong(parts).keySet();
                String why = traits.isEmpty()
                        ? "The parts come from files with no run.json, whose machines may differ"
                        : "The parts differ only in " + String.join(" and ", traits);
                page.heading(1, "Part " + (i + 1) + " of " + parts.size() + ": " + title(parts.get(i)));
                page.paragraph(why + ", so no ratio crosses between them.");
                page.suffixCharts("-" + (i + 1));
            }
            addSections(page, parts.get(i));
        }
        return page;
    }

    /** What it comes to, for a terminal. */
    public String text() {
        Stream<String> texts = changes != null
                ? Stream.of(ChangesSection.text(changes))
                : parts.stream().map(part -> TerminalText.of(part, parts.size() > 1 ? title(part) : ""));
        return TerminalText.statements(gravestCautions()) + texts.collect(Collectors.joining());
    }

    private List<Statement> gravestCautions() {
        return parts.stream().flatMap(part -> Cautions.gravest(part).stream()).toList();
    }

    /** What sets a part apart, such as "flags -XX:+UseSerialGC". */
    private String title(Results part) {
        String distinctions = part.conditions().describeAmong(parts);
        return distinctions.isEmpty() ? part.conditions().identifyMachine() : distinctions;
    }

    private static void addSections(Page page, Results results) {
        ClassicsSection.addTo(page, Race.main(results));
        Cautions.others(results).forEach(caution -> caution.addTo(page));
        if (!results.failures().isEmpty()) {
            page.lead(Text.count(results.failures().size(), "case") + " failed.", "The causes are under Failures.");
        }
        page.contents();
        List<Race> races = Race.allOf(results);
        AdviceSection.addTo(page, races);
        races.forEach(race -> RaceSections.addTo(page, race));
        MethodSection.addTo(page, results);
    }
}
