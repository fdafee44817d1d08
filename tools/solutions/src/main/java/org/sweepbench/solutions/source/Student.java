package org.sweepbench.solutions.source;

import java.util.Collection;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A student, as a course platform writes them at the start of a file's or a folder's name.
 *
 * @param id tells apart two students with one name
 */
public record Student(String name, String id) {
    /** Moodle's "Ann Lee_17_assignsubmission_file" is a folder, or is followed by a file's own name. */
    private static final Pattern MOODLE = Pattern.compile("(?s)(?<name>.+?)(?:_(?<id>\\d+))?_assignsubmission_.*");

    /** Canvas's "leeann_LATE_17_9001_Solution.java" has the student's number and the file's. */
    private static final Pattern CANVAS = Pattern.compile(
            "(?s)(?:LATE_)?(?<name>\\p{L}[\\p{L}\\p{M}\\d_-]*?)(?:_(?i:late))?_(?<id>\\d+|(?<=^anon_|_anon_)\\w{5})_(?:\\d{3,}_.+|(?:text|link)\\.html)");

    public static Optional<Student> of(String entry, boolean isFolder) {
        return (isFolder ? Stream.of(MOODLE) : Stream.of(MOODLE, CANVAS))
                .map(pattern -> pattern.matcher(entry))
                .filter(Matcher::matches)
                .findFirst()
                .map(match -> new Student(match.group("name"), Objects.toString(match.group("id"), "")));
    }

    public static boolean isFromMoodle(String entry) {
        return MOODLE.matcher(entry).matches();
    }

    public String nameAmong(Collection<Student> all) {
        return all.stream().anyMatch(other -> other.name.equals(name) && !other.equals(this))
                ? name + " (" + id + ")"
                : name;
    }
}
