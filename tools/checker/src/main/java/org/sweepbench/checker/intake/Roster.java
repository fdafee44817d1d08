package org.sweepbench.checker.intake;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.message.BadInputException;
import org.sweepbench.checker.source.SourceFile;

/** Sorts what a folder or a zip holds into students. Each entry at its top is one, unless all of it is one project. */
final class Roster {
    private static final Pattern PROJECT_ENTRY = Pattern.compile("src|pom\\.xml|build\\.xml|build\\.gradle.*");
    private static final Pattern COURSE_FILE =
            Pattern.compile("(?i)(readme|licen[cs]e).*|.*\\.(md|csv|xlsx|json|xml|ya?ml|iml)");
    private static final String CLASSROOM_SUFFIX = "-submissions";

    private final @Nullable String method;
    private final Consumer<String> notes;
    private final List<Submission> submissions = new ArrayList<>();

    /**
     * A folder or a zip, and all that is in it.
     *
     * @param prefix what to put before the names of the students in it
     */
    record Level(String name, String path, List<Item> items, String prefix) {
        /** Its items, by the entry at the top that each lies in. */
        Map<String, List<Item>> entries() {
            return items.stream()
                    .collect(Collectors.groupingBy(
                            item -> item.names().get(0), LinkedHashMap::new, Collectors.toList()));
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
            return path.isEmpty() ? entry : path + "/" + entry;
        }
    }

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

    /** A folder that is one student's, unless it has solutions in several of its own folders, as a section of a class has. */
    void addStudentOrGroup(String name, Level level) {
        HandIn handIn = HandIn.of(level.path(), level.items(), method);
        long foldersWithSolutions = level.entries().keySet().stream()
                .filter(entry -> handIn.project().solutions().stream()
                        .anyMatch(file ->
                                file.folder().startsWith(level.pathOf(entry).replace('\\', '/') + "/")))
                .limit(2)
                .count();
        if (level.items().stream().anyMatch(item -> Student.of(item).isPresent())) {
            addClass(level);
        } else if (foldersWithSolutions > 1 && !isProject(level)) {
            addClass(new Level(level.name(), level.path(), level.items(), name + "/"));
        } else {
            addStudent(name, handIn);
        }
    }

    private void addClass(Level level, int zipDepth) {
        Map<String, List<Item>> entries = level.entries();
        Map<Student, List<Item>> named = new LinkedHashMap<>();
        level.items()
                .forEach(item -> Student.of(item)
                        .ifPresent(student -> named.computeIfAbsent(student, key -> new ArrayList<>())
                                .add(item)));
        if (named.isEmpty() && (entries.isEmpty() || isProject(level))) {
            addStudent(level.name(), HandIn.of(level.path(), level.items(), method));
            return;
        }
        named.forEach((student, items) -> addStudent(
                level.prefix() + student.nameAmong(named.keySet()),
                HandIn.of(level.pathOf(items.get(0).names().get(0)), items, method)));
        entries.values().removeIf(items -> Student.of(items.get(0)).isPresent());
        entries.values()
                .removeIf(items -> isLooseFile(items)
                        && COURSE_FILE.matcher(items.get(0).name()).matches()
                        && leaveOut(items.get(0)));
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
                            first.isZip() && isLooseFile(items) ? FilenameUtils.getBaseName(entry) : entry,
                            level.name());
            if (items.stream().allMatch(Item::leavesItsFolder)) {
                addStudent(name.isEmpty() ? level.name() : name, HandIn.of(first.path(), items, method));
            } else if (!isLooseFile(items) && isWrapper) {
                addClass(level.inside(entry, items, level.prefix()), zipDepth);
            } else if (!isLooseFile(items)) {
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
            List<Item> items = Unpacker.open(zip);
            Level level = new Level(name, zip.path(), items, prefix);
            if (items.stream().anyMatch(item -> Student.of(item).isPresent())) {
                addClass(level, 1);
            } else {
                addStudentOrGroup(name, level);
            }
        } catch (IOException e) {
            add(List.of(new Submission.Refused(name, zip.path(), BadInputException.describe(e))));
        }
    }

    /**
     * Files side by side are each a student's, and share only a helper that is named after its class. But a lone solution
     * among files that it uses, or that use it, is one student's work.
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
                                : isRelated.test(file) && !file.outline().hasSyntaxError());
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
                add(handIn.submissions(level.prefix() + FilenameUtils.getBaseName(handIn.path()), shared, notes));
            }
        }
    }

    /** It has a build file or a source folder, or one of its folders is a package that another imports. */
    private boolean isProject(Level level) {
        Set<String> entries = level.entries().keySet();
        if (entries.stream().anyMatch(PROJECT_ENTRY.asMatchPredicate())) {
            return true;
        }
        List<Item> java = level.items().stream().filter(Item::isJava).toList();
        if (java.stream()
                .anyMatch(item -> item.names().size() > 1
                        && !SourceVersion.isIdentifier(item.names().get(0)))) {
            return false;
        }
        List<SourceFile> files = HandIn.of(level.path(), java, method).project().files();
        return files.stream().map(Project::sourceRoot).distinct().count() == 1
                && files.stream()
                        .anyMatch(user -> files.stream()
                                .anyMatch(helper ->
                                        !helper.folder().equals(user.folder()) && Project.canUse(user, helper)));
    }

    private boolean leaveOut(Item item) {
        notes.accept("left out, as no student's work: " + item.path());
        return true;
    }

    private static boolean isLooseFile(List<Item> entry) {
        return entry.get(0).names().size() == 1 && !entry.get(0).isFolder();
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
