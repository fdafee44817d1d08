package org.sweepbench.marking.intake;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;

/** Every entry of a download is in exactly one student's row, or is named as left out. */
class WholeClassProperties {
    private static final String SOLUTION = "class Solution { int[][] click(int[][] f, int r, int c) { return f; } }";

    /** Names that differ only outside ASCII, for each encoding. */
    private static final Map<String, List<String>> NAMES = Map.of(
            "UTF-8", List.of("Zoë", "Zoé", "李明", "王明", "Ann", "Ana"),
            "IBM437", List.of("Peña", "Peça", "Pöl", "Pül", "Ann", "Ana"),
            "IBM866", List.of("Иван", "Олег", "Анна", "Инна", "Ann", "Ana"),
            "GBK", List.of("李明", "王明", "张伟", "王伟", "Ann", "Ana"));

    /** How a download names an entry, from the student's name, their number and their file's name. */
    enum Layout {
        MOODLE("%s_%d_assignsubmission_file/%s"),
        MOODLE_FLAT("%s_%d_assignsubmission_file_%s"),
        CANVAS("%s_%d_9001_%s"),
        BLACKBOARD("Lab_3_%s%d_attempt_2026-10-01-10-00-00_%s"),
        FOLDERS("%s/%3$s"),
        LOOSE("%s.%4$s");

        private final String form;

        Layout(String form) {
            this.form = form;
        }
    }

    /** What a student hands in. A "%s" stands for their name. */
    enum Work {
        RIGHT_FILE("Solution.java", SOLUTION),
        BROKEN_FILE("Solution.java", "class Solution { int[][] click("),
        ONLY_A_MAIN("Main.java", "class %s { public static void main(String[] args) { new Solution(); } }"),
        ESSAY("essay.pdf", "PDF"),
        ZIPPED_PROJECT("work.zip", SOLUTION),
        BROKEN_ZIP("work.zip", "cut short");

        private final String file;
        private final String text;

        Work(String file, String text) {
            this.file = file;
            this.text = text;
        }
    }

    @Provide
    Arbitrary<String> encodings() {
        return Arbitraries.of(NAMES.keySet().stream().sorted().toList());
    }

    @Provide
    Arbitrary<Set<String>> strays() {
        return Arbitraries.subsetOf("README.md", "pom.xml", "build.gradle", "marks.csv", "mvnw");
    }

    @Property(tries = 60, seed = "36")
    void eachStudentHasOneRowAndEveryOtherEntryIsNamed(
            @ForAll Layout layout,
            @ForAll("encodings") String encoding,
            @ForAll @Size(min = 2, max = 6) List<Work> works,
            @ForAll("strays") Set<String> strays,
            @ForAll boolean inAFolder)
            throws IOException {
        String top = inAFolder ? "download/" : "";
        Map<String, Object> entries = new LinkedHashMap<>();
        for (int student = 0; student < works.size(); student++) {
            String name = NAMES.get(encoding).get(student);
            Work work = works.get(student);
            entries.put(
                    top + layout.form.formatted(name, 10 + student, work.file, work.file.replaceFirst(".*\\.", "")),
                    work == Work.ZIPPED_PROJECT
                            ? Downloads.zip("work/pom.xml", "", "work/src/Solution.java", work.text)
                            : work.text.formatted(name));
        }
        strays.forEach(stray -> entries.put(top + stray, ""));

        List<String> notes = new ArrayList<>();
        List<Submission> rows = rowsOf(entries, Charset.forName(encoding), notes);

        assertThat(rows)
                .extracting(row -> row.owner().name())
                .hasSameSizeAs(works)
                .doesNotHaveDuplicates();
        assertThat(rows).extracting(Submission::path).doesNotHaveDuplicates();
        assertThat(notes).hasSameSizeAs(strays).allMatch(note -> note.startsWith("left out"));
        strays.forEach(stray -> assertThat(notes).anyMatch(note -> note.endsWith("/" + stray)));
        for (Submission row : rows) {
            Owner owner = row.owner();
            assertThat(row.path()).contains(owner.name());
            switch (layout) {
                case FOLDERS, LOOSE -> assertThat(owner.id()).isEmpty();
                case BLACKBOARD -> assertThat(row.path()).contains("Lab_3_" + owner.id() + "_attempt");
                default -> assertThat(row.path()).contains(owner.name() + "_" + owner.id() + "_");
            }
        }
    }

    private static List<Submission> rowsOf(Map<String, Object> entries, Charset names, List<String> notes)
            throws IOException {
        Object[] namesAndContents = entries.entrySet().stream()
                .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                .toArray();
        return Downloads.submissions(Downloads.zipWithNamesIn(names, namesAndContents), notes::add);
    }
}
