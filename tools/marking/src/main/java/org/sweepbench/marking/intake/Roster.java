package org.sweepbench.marking.intake;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.solutions.source.EntryNames;
import org.sweepbench.solutions.source.Project;
import org.sweepbench.solutions.source.SourceFile;
import org.sweepbench.solutions.source.Student;

/** Sorts what a folder or a zip holds into students. Each entry at its top is one, unless all of it is one project. */
final class Roster {
    private static final Pattern BUILD_FOLDER = Pattern.compile("out|bin|target|build|classes|lib");
    private static final Pattern COURSE_FILE =
            Pattern.compile("(?i)(readme|licen[cs]e).*|.*\\.(md|csv|xlsx|json|xml|ya?ml|iml)");
    private static final String CLASSROOM_SUFFIX = "-submissions";

    private final @Nullable String method;
    private final Consumer<String> notes;
    private final List<Submission> submissions = new ArrayList<>();

    Roster(@Nullable String method, Consumer<String> notes) {
        this.method = method;
        this.notes = notes;
    }

    List<Submission> submissions() {
        return submissions;
    }

    void add(List<Submission> more) {
        submissions.addAll(more);
    }

    void addStudent(String student, HandIn handIn) {
        add(handIn.submissions(student, handIn.project(), notes));
    }

    void addClass(Level level) {
        addClass(level, 0);
    }

    void addStudentOrGroup(String name, Level level) {
        if (!level.students().isEmpty()) {
            addClass(level, 1);
        } else if (level.isGroup(method)) {
            addClass(new Level(level.name(), level.path(), level.items(), name + "/"), 1);
        } else {
            addStudent(name, HandIn.of(level.path(), level.items(), method));
        }
    }

    private void addClass(Level level, int zipDepth) {
        Map<String, List<Item>> entries = level.entries();
        Map<Student, List<Item>> named = level.students();
        if (named.isEmpty() && (entries.isEmpty() || level.isProject())) {
            addStudent(level.name(), HandIn.of(level.path(), level.items(), method));
            return;
        }
        named.forEach((student, items) -> addStudent(
                level.prefix() + student.nameAmong(named.keySet()),
                HandIn.of(level.pathOf(items.get(0).names().get(0)), items, method)));
        named.values().stream()
                .flatMap(List::stream)
                .forEach(item -> entries.remove(item.names().get(0)));
        for (String entry : List.copyOf(entries.keySet())) {
            if (isNobodysWork(entry, entries)) {
                entries.remove(entry);
                notes.accept("left out, as no student's work: " + level.pathOf(entry));
            }
        }
        boolean isWrapper = named.isEmpty()
                && entries.keySet().stream()
                                .filter(entry -> !entry.matches("|\\.\\.|[A-Za-z]:"))
                                .count()
                        == 1;
        List<Item> loose = new ArrayList<>();
        entries.forEach((entry, items) -> {
            Item first = items.get(0);
            String name = level.prefix()
                    + withoutAssignment(
                            first.isZip() && Level.isLooseFile(items) ? EntryNames.stemOf(entry) : entry, level.name());
            if (items.stream().allMatch(Item::leavesItsFolder)) {
                addStudent(name.isEmpty() ? level.name() : name, HandIn.of(first.path(), items, method));
            } else if (!Level.isLooseFile(items) && isWrapper) {
                addClass(level.inside(entry, items, level.prefix()), zipDepth);
            } else if (!Level.isLooseFile(items)) {
                addStudentOrGroup(name, level.inside(entry, items, ""));
            } else if (!first.isZip()) {
                loose.add(first);
            } else if (isWrapper && zipDepth < 1) {
                addZippedClass(name, first, level.prefix());
            } else {
                addStudent(name, HandIn.of(first.path(), items, method));
            }
        });
        addLooseFiles(level, loose, named.isEmpty() && loose.size() == entries.size());
    }

    /** A zip that is alone at the top may be the class's own. If it is one student's, the limits for a student hold. */
    private void addZippedClass(String name, Item zip, String prefix) {
        try {
            addStudentOrGroup(name, new Level(name, zip.path(), Unpacker.open(zip), prefix));
        } catch (IOException e) {
            add(List.of(new Submission.Refused(name, zip.path(), BadInputException.describe(e))));
        }
    }

    /**
     * Files side by side are each a student's, and share only a helper that is named after its class. But a lone solution
     * among such files, which it uses or which use it, is one student's work.
     */
    private void addLooseFiles(Level level, List<Item> loose, boolean alone) {
        List<HandIn> handIns = loose.stream()
                .map(item -> HandIn.of(item.path(), List.of(item), method))
                .toList();
        Project all = new Project(
                handIns.stream()
                        .flatMap(handIn -> handIn.project().files().stream())
                        .toList(),
                method);
        List<SourceFile> solutions = all.solutions();
        Predicate<SourceFile> isRelated = file -> solutions.stream()
                .anyMatch(solution -> file.outline().uses(solution.outline())
                        || all.files().stream().anyMatch(user -> user.outline().uses(file.outline())));
        boolean oneStudent = solutions.size() == 1
                && all.files().stream()
                        .allMatch(file -> solutions.contains(file)
                                ? isNamedAfterItsClass(file) || loose.stream().allMatch(Item::isJava)
                                : isRelated.test(file) && isNamedAfterItsClass(file));
        if (alone && (loose.isEmpty() || oneStudent)) {
            addStudent(
                    level.prefix().isEmpty() ? level.name() : level.prefix() + level.name(),
                    HandIn.of(level.path(), loose, method));
            return;
        }
        Project shared = new Project(
                all.files().stream()
                        .filter(file -> !solutions.contains(file) && isNamedAfterItsClass(file) && isRelated.test(file))
                        .toList(),
                method);
        shared.files().forEach(file -> notes.accept("taken as a helper: " + file.path()));
        for (HandIn handIn : handIns) {
            if (Collections.disjoint(handIn.project().files(), shared.files())) {
                add(handIn.submissions(level.prefix() + EntryNames.stemOf(handIn.path()), shared, notes));
            }
        }
    }

    /** A course's own file, or what a build has left beside Java files. */
    private static boolean isNobodysWork(String entry, Map<String, List<Item>> entries) {
        List<Item> items = Objects.requireNonNull(entries.get(entry));
        if (Level.isLooseFile(items)) {
            return COURSE_FILE.matcher(entry).matches()
                    || (entry.endsWith(".class")
                            && (entry.contains("$") || entries.containsKey(EntryNames.stemOf(entry) + ".java")));
        }
        return BUILD_FOLDER.matcher(entry).matches()
                && items.stream().noneMatch(item -> item.isJava() || item.isZip())
                && entries.keySet().stream().anyMatch(other -> other.endsWith(".java"));
    }

    private static boolean isNamedAfterItsClass(SourceFile file) {
        return file.outline().typeNames().stream().anyMatch(type -> Project.isNamedAfter(file, type));
    }

    /** GitHub Classroom clones the repository "mines-ann" into the folder "mines-submissions". */
    private static String withoutAssignment(String entry, String folder) {
        String assignment = folder.endsWith(CLASSROOM_SUFFIX)
                ? folder.substring(0, folder.length() - CLASSROOM_SUFFIX.length()) + "-"
                : "";
        return entry.startsWith(assignment) ? entry.substring(assignment.length()) : entry;
    }
}
