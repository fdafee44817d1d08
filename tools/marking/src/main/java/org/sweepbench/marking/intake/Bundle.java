package org.sweepbench.marking.intake;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.solutions.source.Project;
import org.sweepbench.solutions.source.SourceFile;
import org.sweepbench.solutions.source.Student;

/** A folder or a zip, and all that is in it. */
record Bundle(String name, String path, List<Item> items) {
    /** A name at the top of a bundle, with all that lies under it. */
    record Entry(String name, String path, List<Item> items) {
        boolean isFolder() {
            return items.stream()
                    .anyMatch(item -> item.isFolder() || item.names().size() > 1);
        }

        boolean isZip() {
            return !isFolder() && Item.isZip(name);
        }

        boolean holdsCode() {
            return items.stream().anyMatch(item -> item.isJava() || item.isZip());
        }

        boolean leavesItsFolder() {
            return items.stream().allMatch(Item::leavesItsFolder);
        }

        /** What is in this folder or zip. */
        Bundle open(String name) throws IOException {
            return new Bundle(name, path, isZip() ? Unpacker.open(items.get(0)) : inside());
        }

        private List<Item> inside() {
            return items.stream()
                    .filter(item -> item.names().size() > 1)
                    .map(Item::inside)
                    .toList();
        }

        private boolean hasSolution(@Nullable String method) {
            return !HandIn.of(path, items, method).project().solutions().isEmpty();
        }
    }

    List<Entry> entries() {
        Map<String, List<Item>> byName = items.stream()
                .collect(Collectors.groupingBy(item -> item.names().get(0), LinkedHashMap::new, Collectors.toList()));
        return byName.entrySet().stream()
                .map(entry -> new Entry(entry.getKey(), path + "/" + entry.getKey(), entry.getValue()))
                .toList();
    }

    /** The entries that a platform has named after a student. Any file may happen to look like Canvas's, so most of the work must. */
    Map<Student, List<Entry>> students() {
        List<Entry> entries = entries();
        Map<Student, List<Entry>> named = new LinkedHashMap<>();
        entries.forEach(entry -> Student.of(entry.name(), entry.isFolder())
                .ifPresent(student ->
                        named.computeIfAbsent(student, key -> new ArrayList<>()).add(entry)));
        List<Entry> claimed = named.values().stream().flatMap(List::stream).toList();
        boolean fromAPlatform = named.keySet().stream().anyMatch(Student::isCertain)
                || 2L * claimed.size()
                        > entries.stream()
                                .filter(entry -> claimed.contains(entry) || entry.holdsCode())
                                .count();
        return fromAPlatform ? named : Map.of();
    }

    /** It has a source folder and no class's solutions beside that, or one of its folders is a package that another uses. */
    boolean isProject(@Nullable String method) {
        if (items.stream().anyMatch(item -> item.names().get(0).equals("src"))) {
            return !haveSeveralSolutions(
                    entries().stream().filter(entry -> !entry.name().equals("src")), method);
        }
        List<SourceFile> files = javaFiles();
        return shareASourceRoot(files)
                && files.stream()
                        .anyMatch(user -> files.stream()
                                .anyMatch(helper -> !helper.folder().equals(user.folder())
                                        && Project.canUse(user, helper)
                                        && user.outline().uses(helper.outline())));
    }

    /** It holds several students, as a section of a class does. A folder that is all alone in it is looked into. */
    boolean isGroup(@Nullable String method) {
        List<Entry> entries = entries();
        if (entries.size() == 1 && entries.get(0).isFolder() && !isProject(method)) {
            return !shareASourceRoot(javaFiles())
                    && new Bundle(name, path, entries.get(0).inside()).isGroup(method);
        }
        return students().size() > 1
                || (haveSeveralSolutions(entries.stream().filter(entry -> entry.isFolder() || entry.isZip()), method)
                        && !isProject(method));
    }

    private List<SourceFile> javaFiles() {
        return HandIn.of(path, items.stream().filter(Item::isJava).toList(), null)
                .project()
                .files();
    }

    private static boolean shareASourceRoot(List<SourceFile> files) {
        return files.stream().map(Project::sourceRoot).distinct().count() == 1;
    }

    private static boolean haveSeveralSolutions(Stream<Entry> entries, @Nullable String method) {
        return entries.filter(entry -> entry.hasSolution(method)).limit(2).count() == 2;
    }
}
