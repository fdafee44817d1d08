package org.sweepbench.marking.intake;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;
import org.sweepbench.solutions.source.Project;
import org.sweepbench.solutions.source.SourceFile;
import org.sweepbench.solutions.source.Student;

/**
 * A folder or a zip, and all that is in it. An <em>entry</em> is a name at its top.
 *
 * @param prefix what to put before the names of the students in it
 */
record Level(String name, String path, List<Item> items, String prefix) {
    private static final Pattern PROJECT_ENTRY = Pattern.compile("src|pom\\.xml|build\\.xml|build\\.gradle.*");

    static boolean isLooseFile(List<Item> entry) {
        return entry.get(0).names().size() == 1 && !entry.get(0).isFolder();
    }

    /** Its items, by the entry that each lies in. */
    Map<String, List<Item>> entries() {
        return items.stream()
                .collect(Collectors.groupingBy(item -> item.names().get(0), LinkedHashMap::new, Collectors.toList()));
    }

    /** The items that a platform has named after a student. Any file may happen to look like Canvas's, so most must. */
    Map<Student, List<Item>> students() {
        Map<Student, List<Item>> named = new LinkedHashMap<>();
        items.forEach(item -> item.student()
                .ifPresent(student ->
                        named.computeIfAbsent(student, key -> new ArrayList<>()).add(item)));
        Map<String, List<Item>> entries = entries();
        boolean fromAPlatform = named.keySet().stream()
                        .anyMatch(student -> student.platform() != Student.Platform.CANVAS)
                || 2
                                * entries.values().stream()
                                        .filter(entry -> entry.get(0).student().isPresent())
                                        .count()
                        > entries.size();
        return fromAPlatform ? named : Map.of();
    }

    /** It has a build file or a source folder, or one of its folders is a package that another imports. */
    boolean isProject() {
        if (entries().keySet().stream().anyMatch(PROJECT_ENTRY.asMatchPredicate())) {
            return true;
        }
        List<Item> java = items.stream().filter(Item::isJava).toList();
        if (java.stream()
                .anyMatch(item -> item.names().size() > 1
                        && !SourceVersion.isIdentifier(item.names().get(0)))) {
            return false;
        }
        List<SourceFile> files = HandIn.of(path, java, null).project().files();
        return files.stream().map(Project::sourceRoot).distinct().count() == 1
                && files.stream()
                        .anyMatch(user -> files.stream()
                                .anyMatch(helper ->
                                        !helper.folder().equals(user.folder()) && Project.canUse(user, helper)));
    }

    /** It has solutions in several of its own folders or zips, as a section of a class has. */
    boolean isGroup(@Nullable String method) {
        List<List<Item>> folders = entries().values().stream()
                .filter(entry -> !isLooseFile(entry) || entry.get(0).isZip())
                .toList();
        return folders.size() > 1
                && !isProject()
                && folders.stream()
                                .filter(entry -> !HandIn.of(path, entry, method)
                                        .project()
                                        .solutions()
                                        .isEmpty())
                                .limit(2)
                                .count()
                        == 2;
    }

    Level inside(String entry, List<Item> within, String innerPrefix) {
        return new Level(
                entry,
                pathOf(entry),
                within.stream()
                        .filter(item -> item.names().size() > 1)
                        .map(Item::inside)
                        .toList(),
                innerPrefix);
    }

    String pathOf(String entry) {
        return path + "/" + entry;
    }
}
