package org.sweepbench.solutions.source;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A student, as a course platform writes them at the start of a file's or a folder's name.
 *
 * @param name on Blackboard, this starts with the assignment's name
 * @param id tells apart two students with one name, or two attempts by one student
 */
public record Student(Platform platform, String name, String id) {
    /** The platforms, each with the form of its names. */
    @SuppressWarnings("ImmutableEnumChecker") // a Pattern is immutable
    public enum Platform {
        /** "Ann Lee_17_assignsubmission_file" is a folder, or is followed by a file's own name. */
        MOODLE("(?<name>.+?)(?:_(?<id>\\d+))?_assignsubmission_.*"),
        /** "Mines_aroe_attempt_2026-10-01-10-00-00_Cell.java" has the assignment, the user and the time. A receipt ends in ".txt". */
        BLACKBOARD("(?<name>.+?_.+?)_\\p{L}+_(?<id>\\d{4}(?:-\\d\\d){5})[_.].+"),
        /** "leeann_LATE_17_9001_Solution.java" has the student's number and the file's. */
        CANVAS(
                "(?:LATE_)?(?<name>[\\p{Alnum}\\P{ASCII}][\\w\\P{ASCII}-]*?)(?:_(?i:late))?_(?<id>\\d+|(?<=^anon_|_anon_)\\w{5})_(?:\\d{3,}_.+|(?:text|link)\\.html)");

        private final Pattern form;

        Platform(String form) {
            this.form = Pattern.compile(form, Pattern.DOTALL);
        }
    }

    /** Only Moodle names folders. Blackboard's word for an attempt depends on the language, and without it a time alone proves less than Canvas's numbers. */
    public static Optional<Student> of(String entry, boolean isFolder) {
        List<Platform> likeliestFirst = entry.contains("_attempt_")
                ? List.of(Platform.MOODLE, Platform.BLACKBOARD, Platform.CANVAS)
                : List.of(Platform.MOODLE, Platform.CANVAS, Platform.BLACKBOARD);
        for (Platform platform : isFolder ? List.of(Platform.MOODLE) : likeliestFirst) {
            Matcher match = platform.form.matcher(entry);
            if (match.matches()) {
                return Optional.of(new Student(platform, match.group("name"), Objects.toString(match.group("id"), "")));
            }
        }
        return Optional.empty();
    }

    /** What to call this student, in a class of all these. */
    public String nameAmong(Collection<Student> all) {
        String shown = platform == Platform.BLACKBOARD ? withoutAssignment(all) : name;
        return all.stream().anyMatch(other -> other.name.equals(name) && !other.equals(this))
                ? shown + " (" + id + ")"
                : shown;
    }

    /** What the platform's gradebook knows this student by. It has nothing to match Canvas's anonymous names. */
    public String gradebookIdAmong(Collection<Student> all) {
        boolean isAnonymous = platform == Platform.CANVAS && name.matches("(.*_)?anon");
        return platform == Platform.BLACKBOARD ? withoutAssignment(all) : isAnonymous ? "" : id;
    }

    /** A name such as "lab_3_2024_report.pdf" may have Canvas's form by chance. */
    public boolean isCertain() {
        return platform != Platform.CANVAS;
    }

    /** Both an assignment and a user may have underscores in their names, so the assignment is what the whole class shares. */
    private String withoutAssignment(Collection<Student> all) {
        for (int end = name.lastIndexOf('_'); end >= 0; end = name.lastIndexOf('_', end - 1)) {
            String assignment = name.substring(0, end + 1);
            if (all.stream().allMatch(other -> other.platform != platform || other.name.startsWith(assignment))) {
                return name.substring(end + 1);
            }
        }
        return name;
    }
}
