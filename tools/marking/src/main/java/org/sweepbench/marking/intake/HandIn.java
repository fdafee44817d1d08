package org.sweepbench.marking.intake;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.solutions.source.Compilation;
import org.sweepbench.solutions.source.Project;
import org.sweepbench.solutions.source.SourceFile;

/**
 * All that one student handed in, unpacked.
 *
 * @param otherNames the files that are not Java
 * @param refusal why it could not be unpacked, or nothing
 */
record HandIn(String path, Project project, List<String> otherNames, String refusal) {
    private static final int MOST_NAMED = 3;

    static HandIn of(String path, List<Item> items, @Nullable String method) {
        try {
            Unpacker unpacked = new Unpacker(items);
            unpacked.sources.forEach(SourceFile::outline);
            return new HandIn(path, new Project(unpacked.sources, method), unpacked.otherNames, "");
        } catch (RuntimeException
                | LinkageError e) { // such as a zip that is packed in a way that needs another library
            return new HandIn(
                    path,
                    new Project(List.of(), method),
                    List.of(),
                    e instanceof BadInputException ? String.valueOf(e.getMessage()) : "cannot be unpacked: " + e);
        }
    }

    /** At least one. Each Java file that gets none is passed to {@code notes}. */
    List<Submission> submissions(Owner owner, Compilation.Helpers helpers, Consumer<String> notes) {
        List<SourceFile> solutions = project.solutions();
        List<SourceFile> checked =
                solutions.isEmpty() ? project.nearestMiss().stream().toList() : solutions;
        if (checked.isEmpty()) {
            return List.of(new Submission.Refused(
                    owner, path, refusal.isEmpty() ? "has no Java file in it" + found() : refusal));
        }
        project.files().stream()
                .filter(file -> !checked.contains(file))
                .forEach(file -> notes.accept("taken as a helper: " + file.path()));
        return checked.stream()
                .flatMap(file -> Submission.of(owner, file, helpers, project.method()).stream())
                .toList();
    }

    private String found() {
        return otherNames.isEmpty()
                ? ""
                : ", but only " + otherNames.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
                        + (otherNames.size() > MOST_NAMED ? " and more" : "")
                        + "; hand in .java files, or a .zip of them";
    }
}
