package org.sweepbench.marking.intake;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepbench.marking.intake.Bundle.Entry;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.solutions.source.EntryNames;
import org.sweepbench.solutions.source.Project;
import org.sweepbench.solutions.source.SourceFile;
import org.sweepbench.solutions.source.Student;

/** Sorts what a folder or a zip holds into students. Each entry goes to one student, or else is named in a note. */
final class Roster {
    private static final Pattern BUILD_FOLDER = Pattern.compile("out|bin|target|build|classes|lib|gradle");
    private static final Pattern BUILD_FILE =
            Pattern.compile("(pom|build)\\.xml|\\w+\\.gradle.*|gradle(w.*|\\.properties)|mvnw.*|Makefile");
    private static final Pattern COURSE_FILE =
            Pattern.compile("(?i)(readme|licen[cs]e)(\\.\\w+)?|.*\\.(md|csv|xlsx|json|xml|ya?ml|iml)");
    private static final String CLASSROOM_SUFFIX = "-submissions";

    final List<Submission> submissions = new ArrayList<>();
    private final @Nullable String method;
    private final Consumer<String> notes;

    Roster(@Nullable String method, Consumer<String> notes) {
        this.method = method;
        this.notes = notes;
    }

    void addStudent(Owner owner, String path, List<Item> items) {
        HandIn handIn = HandIn.of(path, items, method);
        submissions.addAll(handIn.submissions(owner, handIn.project(), notes));
    }

    /** The students of a group have its name before theirs, unless a platform has named them. */
    void addStudentOrGroup(Bundle bundle) {
        if (bundle.isGroup(method) || bundle.students().keySet().stream().anyMatch(Student::isCertain)) {
            addClass(bundle, bundle.name() + "/");
        } else {
            addStudent(new Owner(bundle.name()), bundle.path(), bundle.items());
        }
    }

    void addClass(Bundle bundle, String prefix) {
        Map<Student, List<Entry>> named = bundle.students();
        List<Entry> all = bundle.entries();
        if (named.isEmpty() && (all.isEmpty() || bundle.isProject(method))) {
            addStudent(new Owner(bundle.name()), bundle.path(), bundle.items());
            return;
        }
        List<Entry> rest = new ArrayList<>(all);
        named.forEach((student, entries) -> {
            rest.removeAll(entries);
            addStudent(Owner.of(student, named.keySet()), entries.get(0).path(), itemsOf(entries));
        });
        List<Entry> nobodys =
                rest.stream().filter(entry -> isNobodysWork(entry, all)).toList();
        rest.removeAll(nobodys);
        nobodys.forEach(this::leaveOut);

        boolean alone = named.isEmpty()
                && rest.stream().filter(entry -> !entry.leavesItsFolder()).count() == 1;
        List<Entry> loose = new ArrayList<>();
        for (Entry entry : rest) {
            String stem = entry.isZip() ? EntryNames.stemOf(entry.name()) : entry.name();
            String name = prefix + withoutAssignment(stem.isEmpty() ? bundle.name() : stem, bundle.name());
            if (entry.isFolder() || entry.isZip()) {
                addFolderOrZip(entry, name, prefix, alone);
            } else {
                loose.add(entry);
            }
        }
        addLooseFiles(bundle, loose, prefix, named.isEmpty() && loose.size() == rest.size());
    }

    /** One that is {@code alone} in a class may be the class itself, to which the limits for one student do not apply. */
    private void addFolderOrZip(Entry entry, String name, String prefix, boolean alone) {
        boolean mayBeAClass = entry.isZip()
                ? (alone && prefix.isEmpty())
                        || HandIn.of(entry.path(), entry.items(), method)
                                .refusal()
                                .isEmpty()
                : !entry.leavesItsFolder();
        try {
            if (!mayBeAClass || (entry.isZip() && entry.items().size() > 1)) {
                addStudent(new Owner(name), entry.path(), entry.items());
            } else if (alone && entry.isFolder()) {
                addClass(entry.open(name), prefix);
            } else {
                addStudentOrGroup(entry.open(name));
            }
        } catch (IOException e) {
            submissions.add(new Submission.Refused(new Owner(name), entry.path(), BadInputException.describe(e)));
        }
    }

    /**
     * Files side by side are each a student's, but for the helpers that their solutions use. If they are {@code alone}, and
     * the Java is one solution with the files around it, they are one student's.
     */
    private void addLooseFiles(Bundle bundle, List<Entry> loose, String prefix, boolean alone) {
        List<HandIn> handIns = loose.stream()
                .map(entry -> HandIn.of(entry.path(), entry.items(), method))
                .toList();
        Project all = new Project(
                handIns.stream()
                        .flatMap(handIn -> handIn.project().files().stream())
                        .toList(),
                method);
        List<Entry> java =
                loose.stream().filter(entry -> SourceFile.isJava(entry.name())).toList();
        if (alone
                && (loose.isEmpty()
                        || (java.size() == all.files().size() && all.isOneProgram(java.size() == loose.size())))) {
            loose.stream().filter(entry -> !java.contains(entry)).forEach(this::leaveOut);
            addStudent(new Owner(bundle.name()), bundle.path(), itemsOf(java));
            return;
        }
        Project shared = new Project(all.helpersOf(all.solutions()), method);
        shared.files().forEach(file -> notes.accept("taken as a helper: " + file.path()));
        for (HandIn handIn : handIns) {
            if (Collections.disjoint(handIn.project().files(), shared.files())) {
                submissions.addAll(
                        handIn.submissions(new Owner(prefix + EntryNames.stemOf(handIn.path())), shared, notes));
            }
        }
    }

    private void leaveOut(Entry entry) {
        notes.accept("left out, as no student's work: " + entry.path());
    }

    private static List<Item> itemsOf(List<Entry> entries) {
        return entries.stream().flatMap(entry -> entry.items().stream()).toList();
    }

    /** A course's own file, a build file, or what a build has left. Nothing that holds Java is. */
    private static boolean isNobodysWork(Entry entry, List<Entry> all) {
        String name = entry.name();
        if (entry.holdsCode()) {
            return false;
        }
        List<String> beside = all.stream().map(Entry::name).toList();
        return entry.isFolder()
                ? BUILD_FOLDER.matcher(name).matches()
                        && beside.stream()
                                .anyMatch(BUILD_FILE.asMatchPredicate().or(SourceFile::isJava))
                : COURSE_FILE.matcher(name).matches()
                        || BUILD_FILE.matcher(name).matches()
                        || (name.endsWith(".class")
                                && (name.contains("$") || beside.contains(EntryNames.stemOf(name) + ".java")));
    }

    /** GitHub Classroom clones the repository "mines-ann" into the folder "mines-submissions". */
    private static String withoutAssignment(String entry, String folder) {
        String assignment = folder.endsWith(CLASSROOM_SUFFIX)
                ? EntryNames.nameOf(folder.substring(0, folder.length() - CLASSROOM_SUFFIX.length())) + "-"
                : "";
        return entry.startsWith(assignment) ? entry.substring(assignment.length()) : entry;
    }
}
