package org.sweepbench.checker;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.message.BadInputException;

/** Finds the solutions in a folder tree, and tells them from their helpers. */
final class SolutionFiles {
    private SolutionFiles() {}

    /** A file stands for itself. A folder stands for its Java files, less the helpers, which are passed to {@code skipped}. */
    static List<Path> in(Path given, @Nullable String method, Consumer<Path> skipped) {
        if (!Files.isDirectory(given)) {
            return List.of(given);
        }
        List<Path> files;
        try {
            files = FileUtils.listFiles(given.toFile(), null, true).stream()
                    .map(File::toPath)
                    .filter(SolutionFiles::isJava)
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw BadInputException.about(given, Objects.requireNonNull(e.getCause()));
        }
        Map<Path, SourceFile> sources = new HashMap<>();
        files.forEach(file -> tryRead(file).ifPresent(source -> sources.put(file, source)));
        Map<Path, SourceFile> solutions = new HashMap<>(sources);
        solutions.values().removeIf(source -> !source.looksLikeSolution(method));
        List<Path> found = new ArrayList<>();
        for (Path file : files) {
            SourceFile source = sources.get(file);
            if (source != null && !solutions.containsKey(file) && isHelper(file, source, solutions)) {
                skipped.accept(file);
            } else {
                found.add(file);
            }
        }
        return found;
    }

    /** Hidden files are left out, such as the copies that macOS puts in a zip. */
    static boolean isJava(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.endsWith(".java")
                && !name.startsWith(".")
                && !name.endsWith("-info.java")
                && Files.isRegularFile(file);
    }

    static Optional<SourceFile> tryRead(Path file) {
        try {
            return Optional.of(SourceFile.read(file));
        } catch (IOException e) {
            return Optional.empty(); // checking the file itself reports this
        }
    }

    /** A solution uses it, or it uses a solution beside it, as a test or a main class does. Anything else gets its own row. */
    private static boolean isHelper(Path file, SourceFile source, Map<Path, SourceFile> solutions) {
        return solutions.entrySet().stream()
                .anyMatch(solution -> uses(solution.getValue(), source)
                        || (Objects.equals(solution.getKey().getParent(), file.getParent())
                                && uses(source, solution.getValue())));
    }

    private static boolean uses(SourceFile user, SourceFile used) {
        Set<String> own = user.declaredTypes();
        return Collections.disjoint(own, used.declaredTypes())
                && used.declaredTypes().stream().anyMatch(user::mentions);
    }
}
